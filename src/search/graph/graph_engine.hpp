// The engine for any rules: a search over the states of an agent on a graph.
#pragma once

#include <memory>
#include <vector>

#include "search/engine.hpp"
#include "search/graph/labelled_cells.hpp"
#include "search/graph/link_router.hpp"
#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search::graph {

/// A problem has stops only if the agent is stateful, or if it names its algorithm.
class GraphEngine : public Engine {
public:
    class Slices;

    /// The rules must outlive the engine.
    GraphEngine(const MapRef& map, const AgentRules& rules);

    [[nodiscard]] const Bits& usable() override;
    [[nodiscard]] Algorithm algorithm_for(Algorithm wanted) const override;
    [[nodiscard]] Trace find_path(const Problem& problem, const Control& control) override;
    [[nodiscard]] Field field(const Problem& problem, const Control& control) override;
    [[nodiscard]] Field corridor(const Problem& problem, const Control& control) override;
    [[nodiscard]] std::vector<ReachedCell> reach(const Problem& problem, const Control& control) override;
    [[nodiscard]] bool is_walkable(std::span<const Point> path) override;
    [[nodiscard]] std::int64_t count_components() override;

protected:
    /// The forward graph, with the map's latest edits.
    [[nodiscard]] GridGraph& graph() { return side(Travel::forward).graph; }
    [[nodiscard]] std::vector<Place> folded(std::span<const Point> points) const {
        return to_places(points, map_.frame);
    }

private:
    // One direction of travel.
    struct Side {
        GridGraph graph;
        Scratch scratch{};
    };

    [[nodiscard]] Side& side(Travel travel);
    [[nodiscard]] Task path_task(const Problem& problem);
    [[nodiscard]] std::optional<GraphPath> search_states(Task& task, bool is_free_to_choose, ExpansionBudget& budget,
                                                         Result& result);
    [[nodiscard]] std::optional<GraphPath> path_from_both_ends(const Task& task, ExpansionBudget& budget);
    [[nodiscard]] std::optional<GraphPath> nearest_path(const Task& task, std::span<const Place> goals,
                                                        ExpansionBudget& budget, Result& result);
    [[nodiscard]] bool is_worth_sweeping(const Task& task) const;
    [[nodiscard]] std::optional<GraphPath> path_by_sweep(const Task& task, ExpansionBudget& budget, Result& result);
    [[nodiscard]] Task field_task(const Problem& problem, Travel travel) const;
    void label_all(Side& from, const Task& task, ExpansionBudget& budget);

    Side forward_;
    std::unique_ptr<Side> backward_;
    GridGraph& graph_ = forward_.graph;
    DistanceBound distance_bound_;
    FloorSolvers floors_;
    std::optional<sweep::TileStore> tiles_;
};

}  // namespace mazepath::detail::search::graph
