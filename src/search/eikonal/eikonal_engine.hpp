// The engine for lines at any angle where no exact method applies: for fields, on costs, in volumes, and on rows of
// unequal size.
#pragma once

#include "search/eikonal/fine_line.hpp"
#include "search/graph/graph_engine.hpp"

namespace mazepath::detail::search::eikonal {

/// Its cells and their components are those of the graph engine, whose steps are those of eight or 26 moves.
class EikonalEngine final : public graph::GraphEngine {
public:
    using GraphEngine::GraphEngine;

    [[nodiscard]] Algorithm algorithm_for(Algorithm /*wanted*/) const override { return Algorithm::dijkstra; }
    [[nodiscard]] Trace find_path(const Problem& problem, const Control& control) override;
    [[nodiscard]] Field field(const Problem& problem, const Control& control) override;
    [[nodiscard]] std::vector<ReachedCell> reach(const Problem& problem, const Control& control) override;
    [[nodiscard]] std::vector<double> distances(const Problem& problem, const Control& control) override;
    [[nodiscard]] bool is_walkable(std::span<const Point> path) override;
    /// The vertices must lie on the map.
    [[nodiscard]] bool is_line_walkable(std::span<const Vertex> line);

private:
    std::optional<Place> spread_toward(std::span<const Place> starts, std::span<const Place> goals, double max_cost,
                                       ExpansionBudget& budget);
    [[nodiscard]] FineLine line_to(Place goal, const Problem& ends, const ExpansionBudget& budget,
                                   const Control& control);

    // The costs of the last wave toward goals.
    std::unique_ptr<sweep::TileStore> field_;
};

}  // namespace mazepath::detail::search::eikonal
