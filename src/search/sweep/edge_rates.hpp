// What a step pays for each unit of the cells' costs, where that differs from edge to edge: on hexagons, on rows of
// unequal size, on slopes and under arrows.
#pragma once

#include <optional>
#include <vector>

#include "search/graph/edge_costs.hpp"
#include "search/sweep/block.hpp"

namespace mazepath::detail::search::sweep {

/// All the steps with one offset.
struct Edges {
    Place offset;
    /// The step in each of the stencil's tables, or null where a table lacks it.
    std::vector<const graph::Step*> by_table;
    /// One of those steps, for what they all share.
    const graph::Step* step;
    /// The flow code of a cell that is entered by such a step.
    std::uint8_t flow;
    /// The cells that the step crosses, and those that it passes between, as seen from the cell that it enters.
    std::vector<Place> crossed{};
    std::vector<Place> beside{};
    /// The rate of the step into each cell of a block, or NaN if it is forbidden. If there is none, it is `step->rate`.
    std::optional<Block> rates{};
};

/// By their flow codes, the highest first. They have no `rates`.
[[nodiscard]] std::vector<Edges> list_edges(const graph::Stencil& stencil);

/// It serves square blocks.
class EdgeRates {
public:
    /// The graph must outlive this object.
    explicit EdgeRates(const graph::GridGraph& graph);

    /// Sets the rates for the block that begins at this cell. Returns false if they are as they were.
    bool update(Place origin, Processor processor);

    [[nodiscard]] const std::vector<Edges>& edges() const { return edges_; }

private:
    template <class Visit>
    void each_row(const Edges& edges, Visit visit) const;
    void set_unpaced(Edges& edges) const;
    void set_paced(Edges& edges, Block& reverse) const;
    void bar_arrows();
    void load_heights();
    void bar_steep_steps(Edges& edges) const;

    const graph::GridGraph& graph_;
    graph::Slopes slopes_;
    std::vector<Edges> edges_;
    Place origin_{};
    bool is_set_ = false;
    Block heights_{square, 0};
    // Takes the paces of the reverse of a step that has none.
    Block unused_{square, NAN};
};

}  // namespace mazepath::detail::search::sweep
