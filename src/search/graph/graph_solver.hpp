// The general engine's door: answers in the user's places and costs, under any rules.
#pragma once

#include <memory>
#include <vector>

#include "search/graph/labelled_cells.hpp"
#include "search/graph/link_router.hpp"

namespace mazepath::detail::search::graph {

/// Each function keeps the contract of its namesake in `MapSolver`. A query's ends must be given, and on the map, and
/// it has stops only if the walker carries something. The places in an error are points of the grid.
class GraphSolver {
public:
    class Slices;

    /// Both must outlive it.
    GraphSolver(const Map& map, const Movement& movement);
    GraphSolver(const GraphSolver&) = delete;
    GraphSolver& operator=(const GraphSolver&) = delete;
    ~GraphSolver() = default;

    /// Throws for an option that it cannot serve. Returns the algorithm that it would run.
    Algorithm check_options(const MapQuery& query) const;

    /// Records the search's events in `trace`, unless that is null.
    [[nodiscard]] MapResult find_path(const MapQuery& query, const Control& control, MapTrace* trace = nullptr,
                                      std::size_t max_events = 0);
    /// Without starts, these two go toward the goals.
    [[nodiscard]] Field field(const MapQuery& query, const Control& control);
    [[nodiscard]] std::vector<MapReachedCell> reach(const MapQuery& query, const Control& control);
    [[nodiscard]] bool is_walkable(std::span<const Place> path);
    [[nodiscard]] bool is_usable(Place place);
    [[nodiscard]] std::int64_t count_regions();

private:
    // One direction of travel.
    struct Side {
        GridGraph graph;
        Scratch scratch{};
    };

    [[nodiscard]] Side& side(Travel travel);
    [[nodiscard]] Place checked_end(std::string_view what, Place end) const;
    [[nodiscard]] Task task_from(std::string_view what, std::span<const Place> ends, double max_cost);
    [[nodiscard]] Task path_task(const MapQuery& query);
    [[nodiscard]] std::optional<GraphPath> search_states(Task& task, bool is_free_to_choose, ExpansionBudget& budget,
                                                         MapResult& result);
    [[nodiscard]] std::optional<GraphPath> path_from_both_ends(const Task& task, ExpansionBudget& budget);
    [[nodiscard]] std::optional<GraphPath> nearest_path(const Task& task, std::span<const Place> goals,
                                                        ExpansionBudget& budget, MapResult& result);
    void describe(const GraphPath& path, const MapQuery& query, MapResult& result) const;
    Outcome run(Side& side, const Task& task, bool may_sweep, ExpansionBudget& budget);
    template <class Read>
    auto label_all(const MapQuery& query, bool holds_all, const Control& control, Read read);

    Side forward_;
    std::unique_ptr<Side> backward_;
    GridGraph& graph_ = forward_.graph;
    DistanceBound distance_bound_;
    LinkRouter router_;
};

/// For work that has no status to give when its states pass their limit.
[[noreturn]] void refuse_states();

}  // namespace mazepath::detail::search::graph
