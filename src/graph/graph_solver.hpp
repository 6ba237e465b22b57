// The general engine's door: answers in the user's places and costs, under any rules.
#pragma once

#include <memory>
#include <vector>

#include "graph/link_router.hpp"

namespace mazepath::detail::graph {

/// Each function keeps the contract of its namesake in `MapSolver`. A query's ends must be given, and on the map. The
/// places in an error are points of the grid.
class GraphSolver {
public:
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
    [[nodiscard]] Field field(const MapQuery& query, const Control& control);
    [[nodiscard]] std::vector<MapReachedCell> reach(const MapQuery& query, const Control& control);
    [[nodiscard]] bool is_walkable(std::span<const Place> path);
    [[nodiscard]] bool is_usable(Place place);
    [[nodiscard]] std::int64_t count_regions();

private:
    struct Backward {
        explicit Backward(const Space& forward) : space(forward.map(), forward.movement(), Travel::backward) {}

        Space space;
        Scratch scratch;
    };

    [[nodiscard]] double unit_at(Place start) const;
    [[nodiscard]] Task task_from_starts(const MapQuery& query);
    [[nodiscard]] std::vector<Place> goals_of(const MapQuery& query) const;
    Outcome run(const Task& task, bool may_sweep, search::Meter& meter);
    [[nodiscard]] std::optional<Trail> trail_from_both_ends(const Task& task, search::Meter& meter);
    void label_all(const Task& task, const Control& control);

    Space space_;
    Gauge gauge_;
    LinkRouter router_;
    Scratch scratch_;
    std::unique_ptr<Backward> backward_;
};

}  // namespace mazepath::detail::graph
