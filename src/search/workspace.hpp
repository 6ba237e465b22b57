// A terrain and the scratch memory of every algorithm on it, each made when it is first needed.
#pragma once

#include <optional>

#include "mazepath/algorithm.hpp"
#include "search/flood/flood.hpp"
#include "search/flood/lattice.hpp"
#include "search/flood/rectangles.hpp"
#include "search/handover.hpp"
#include "search/jps/jps.hpp"
#include "search/state/cell_labels.hpp"
#include "search/state/components.hpp"
#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search {

class Workspace {
public:
    Workspace(const Grid& grid, const GridRules& rules, Processor processor = best_processor(),
              Travel travel = Travel::forward);

    /// Applies the grid's latest edits. False if they are not all known, and the workspace must be made anew.
    [[nodiscard]] bool catch_up();

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] Processor processor() const { return processor_; }
    /// The goals that `run` must be given.
    [[nodiscard]] Goals& goals() { return goals_; }
    [[nodiscard]] CellLabels& labels() { return made(labels_, terrain_.usable()); }
    [[nodiscard]] CellLabels& spare_labels() { return made(spare_labels_, terrain_.usable()); }
    [[nodiscard]] Components& components() { return made(components_, terrain_); }
    /// The terrain as a graph, whose lengths are multiples of `StepLengths::scale`.
    [[nodiscard]] graph::GridGraph& graph();

    /// Runs the tile sweep alone. Returns nothing if it gives up.
    [[nodiscard]] std::optional<Polyline> run_sweep(const Search& search);

    /// Notes that a search from these starts ran out of cells. Exploring their components is left to the next query, so
    /// that a solver that is used once never pays for it.
    void note_failure(std::span<const Point> starts);
    /// True only if earlier failures show that no goal can be reached.
    [[nodiscard]] bool are_disconnected(std::span<const Point> starts, std::span<const Point> goals,
                                        const ExpansionBudget& budget);

    /// Runs an algorithm that supports the terrain. If another algorithm takes over, `algorithm` is changed to name it.
    [[nodiscard]] Polyline run(const Search& search, Algorithm& algorithm, bool replaceable);

    /// The landmarks of the grid under these rules, or null.
    const Landmarks* landmarks = nullptr;
    /// With thin walls, a path must not end in a doorway.
    bool has_thin_walls = false;

private:
    template <class Part, class... Arguments>
    static Part& made(std::optional<Part>& part, const Arguments&... arguments) {
        return part ? *part : part.emplace(arguments...);
    }

    [[nodiscard]] Polyline run_as_named(const Search& search, Algorithm algorithm);
    [[nodiscard]] std::optional<Polyline> take_over(FastPath next, Search search, Algorithm& algorithm,
                                                    bool replaceable, Handover& handover);

    Terrain terrain_;
    Processor processor_;
    Travel travel_;
    Goals goals_;
    std::optional<CellLabels> labels_;
    std::optional<CellLabels> spare_labels_;
    std::optional<flood::Flood> flood_;
    std::optional<flood::Lattice> lattice_;
    std::optional<flood::Rectangles> rectangles_;
    std::optional<jps::Jps> jps_;
    std::optional<AgentRules> graph_rules_;
    std::optional<graph::GridGraph> graph_;
    std::optional<sweep::TileStore> tiles_;
    std::optional<Components> components_;
    std::vector<Point> unexplored_;
    unsigned failures_ = 0;
    unsigned failures_to_ignore_ = 0;
};

}  // namespace mazepath::detail::search
