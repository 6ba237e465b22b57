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
        Space space;
        Scratch scratch{};
    };

    [[nodiscard]] Side& side(Travel travel);
    [[nodiscard]] Place checked_end(std::string_view what, Place end) const;
    [[nodiscard]] Task task_from(std::string_view what, std::span<const Place> ends, double max_cost);
    [[nodiscard]] Task path_task(const MapQuery& query);
    [[nodiscard]] std::optional<Trail> search_states(Task& task, bool is_free_to_choose, Meter& meter,
                                                     MapResult& result);
    [[nodiscard]] std::optional<Trail> trail_from_both_ends(const Task& task, Meter& meter);
    [[nodiscard]] std::optional<Trail> nearest_trail(const Task& task, std::span<const Place> goals, Meter& meter,
                                                     MapResult& result);
    void describe(const Trail& trail, const MapQuery& query, MapResult& result) const;
    Outcome run(Side& side, const Task& task, bool may_sweep, Meter& meter);
    template <class Read>
    auto label_all(const MapQuery& query, bool holds_all, const Control& control, Read read);

    Side forward_;
    std::unique_ptr<Side> backward_;
    Space& space_ = forward_.space;
    Gauge gauge_;
    LinkRouter router_;
};

/// For work that has no status to give when its states pass their limit.
[[noreturn]] void refuse_states();

}  // namespace mazepath::detail::search::graph
