// Makes the costs within one block as low as its own cells allow.
#pragma once

#include <memory>

#include "search/graph/grid_graph.hpp"
#include "search/sweep/block.hpp"

namespace mazepath::detail::search::sweep {

/// One thread's part of a sweep.
class Relaxer {
public:
    struct Outcome {
        Lines lowered{};
        /// The time of the whole visit, in units of the time that Dijkstra's algorithm takes for a cell.
        std::int32_t work = 0;
    };

    Relaxer(const Relaxer&) = delete;
    Relaxer& operator=(const Relaxer&) = delete;
    virtual ~Relaxer() = default;

    /// Loads the block whose first cell is `origin`, which may be off the map.
    virtual void load(Place origin);
    /// `lowered` has the cells from which steps have not yet been taken.
    virtual Outcome relax(Lines lowered) = 0;
    /// Gives each cell in the rows of `wanted` the lowest flow code of a step that accounts for its cost, or else
    /// `Field::no_flow`. An unreached cell may get any code.
    virtual void find_flow(Lines wanted, Block& flow) const = 0;

    /// The caller fills this with the costs of reaching the block's cells.
    Block costs;

protected:
    /// The graph must outlive the relaxer.
    Relaxer(const graph::GridGraph& graph, const Shape& shape, Processor processor)
        : costs(shape, HUGE_VAL), graph_(graph), processor_(processor), cells_(shape, NAN) {}

    const graph::GridGraph& graph_;
    const Processor processor_;
    /// The cells' own costs, and NaN for each wall.
    Block cells_;
    bool has_walls_ = false;
};

/// For steps within a floor, for steps in a volume, and for lines at any angle.
[[nodiscard]] std::unique_ptr<Relaxer> make_square_relaxer(const graph::GridGraph& graph, Processor processor);
[[nodiscard]] std::unique_ptr<Relaxer> make_cube_relaxer(const graph::GridGraph& graph, Processor processor);
[[nodiscard]] std::unique_ptr<Relaxer> make_eikonal_relaxer(const graph::GridGraph& graph, Processor processor);

}  // namespace mazepath::detail::search::sweep
