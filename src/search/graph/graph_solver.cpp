#include "search/graph/graph_solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "map/checked_ends.hpp"
#include "map/edges.hpp"
#include "search/costs/path_costs.hpp"
#include "search/graph/graph_components.hpp"
#include "search/graph/heuristic.hpp"
#include "search/graph/nearest_state.hpp"
#include "search/graph/straightening.hpp"
#include "search/graph/volume_sweep.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {
namespace {

// What a cost comes out as when its sum was too large.
double overflowed(const Task& task) { return std::numeric_limits<double>::max() / task.unit; }

// The largest number stands for any sum that overflowed.
double checked_cost(double cost) {
    costs::require_finite(std::nextafter(cost, HUGE_VAL));
    return cost;
}

// From the grid's places and the engine's costs to the user's.
void restate_events(std::vector<MapEvent>& events, const Frame& frame, double unit) {
    if (!frame.thin_walls) {
        for (MapEvent& event : events) event.cost /= unit;
        return;
    }
    Trace flat;
    for (const MapEvent& event : std::exchange(events, {}))
        flat.events.push_back({event.kind, event.place.flat(), event.cost});
    for (const Event& event : frame.to_user(std::move(flat)).events)
        events.push_back({event.kind, to_place(event.cell), event.cost});
}

}  // namespace

GraphSolver::GraphSolver(const Map& map, const Movement& movement)
    : forward_{{map, movement}}, distance_bound_(graph_), router_(graph_, distance_bound_) {}

Algorithm GraphSolver::check_options(const MapQuery& query) const {
    const Grid& grid = graph_.map().grid;
    const auto refuse_if = [&](bool is_given, const Message::Setting& option) {
        if (is_given) {
            refuse_together(graph_.movement().beyond_flat_search(graph_.map()).value_or(Message{"a sliced search"}),
                            {option});
        }
    };
    refuse_if(query.fewest_turns, Option::fewest_turns);
    refuse_if(query.smooth, Option::smooth);
    refuse_if(query.sources, Option::sources);
    refuse_if(query.corridor, Option::corridor);
    std::ignore = CostLimit(query.max_cost);
    if (query.algorithm == Algorithm::astar || query.algorithm == Algorithm::dijkstra) return query.algorithm;
    refuse_if(query.algorithm != Algorithm::automatic, {Option::algorithm, std::string(to_string(query.algorithm))});
    // Where most cells cost well above the least, estimates spare too few of them to make up for sorting.
    const bool is_uneven = grid.has_costs() && costs::sample_costs(grid).median > 1.5 * grid.costs().range().low;
    return is_uneven || graph_.map().links.size() > Heuristic::few_links ? Algorithm::dijkstra : Algorithm::astar;
}

MapResult GraphSolver::find_path(const MapQuery& query, const Control& control, MapTrace* trace,
                                 std::size_t max_events) {
    MapResult result{.algorithm = check_options(query)};
    Task task = path_task(query);
    const std::vector<Place> goals = task.goals;
    std::erase_if(task.goals, [&](Place goal) { return !graph_.is_usable(goal); });
    task.aims = result.algorithm == Algorithm::astar && !query.goal_keys;
    task.trace = trace;
    task.max_events = max_events;

    ExpansionBudget budget(query.max_expansions, control);
    const bool is_free_to_choose =
        query.algorithm == Algorithm::automatic && query.max_expansions == 0 && trace == nullptr;
    std::optional<GraphPath> path;
    if (!task.goals.empty() && is_free_to_choose && router_.suit_the_map()) {
        path = router_.find_path(task, control, result);
    } else if (!task.goals.empty() || task.goal_keys) {
        path = search_states(task, is_free_to_choose, budget, result);
    }
    if (path) {
        result.status = Status::found;
    } else if (query.nearest && !goals.empty() && result.status != Status::limit) {
        path = nearest_path(task, goals, budget, result);
    }
    result.expanded += budget.count();
    if (trace != nullptr) restate_events(trace->events, graph_.map().frame, task.unit);
    if (!path) return result;
    straighten(graph_, distance_bound_, task, *path);
    describe(*path, query, result);
    return result;
}

template <class Read>
auto GraphSolver::label_all(const MapQuery& query, bool holds_all, const Control& control, Read read) {
    check_options(query);
    const bool is_toward = query.starts.empty();
    Task task = task_from(is_toward ? "the goal" : "the start", is_toward ? query.goals : query.starts, query.max_cost);
    task.holds_all = holds_all;
    Side& from = side(is_toward ? Travel::backward : Travel::forward);
    ExpansionBudget budget(0, control, holds_all ? graph_.usable().count() : 0);
    if (run(from, task, holds_all && may_sweep_volume(from.graph), budget).is_out_of_states) refuse_states();
    auto answer = read(LabelledCells(from.graph, task, from.scratch.labels), task);
    if (holds_all) from.scratch = {};
    return answer;
}

Field GraphSolver::field(const MapQuery& query, const Control& control) {
    return label_all(query, true, control, [](LabelledCells cells, const Task& task) {
        Field field = cells.take_field();
        if (std::ranges::count(field.costs, overflowed(task)) > 0) checked_cost(HUGE_VAL);
        return field;
    });
}

std::vector<MapReachedCell> GraphSolver::reach(const MapQuery& query, const Control& control) {
    return label_all(query, false, control, [](const LabelledCells& cells, const Task& task) {
        std::vector<MapReachedCell> list = cells.list();
        if (std::ranges::count(list, overflowed(task), &MapReachedCell::cost) > 0) checked_cost(HUGE_VAL);
        return list;
    });
}

bool GraphSolver::is_walkable(std::span<const Place> path) {
    graph_.catch_up();
    return graph::is_walkable(graph_, path);
}

bool GraphSolver::is_usable(Place place) {
    graph_.catch_up();
    return graph_.map().contains(place) && graph_.is_usable(graph_.to_grid(place));
}

std::int64_t GraphSolver::count_regions() {
    graph_.catch_up();
    return count_components(graph_);
}

GraphSolver::Side& GraphSolver::side(Travel travel) {
    if (travel == Travel::forward) return forward_;
    if (!backward_) backward_ = std::make_unique<Side>(Side{{graph_.map(), graph_.movement(), travel}});
    backward_->graph.catch_up();
    return *backward_;
}

Place GraphSolver::checked_end(std::string_view what, Place end) const {
    const Place place = graph_.to_grid(end);
    if (graph_.is_usable(place)) return place;
    refuse_end(graph_.map().grid, graph_.movement().flat, what, graph_.map().frame.unfolded(place));
}

Task GraphSolver::task_from(std::string_view what, std::span<const Place> ends, double max_cost) {
    graph_.catch_up();
    Task task{.unit = graph_.steps_a_cell()};
    task.max_cost = CostLimit(max_cost).highest() * task.unit;
    for (const Place end : ends) task.starts.push_back(checked_end(what, end));
    return task;
}

// Some of its goals may be walls.
Task GraphSolver::path_task(const MapQuery& query) {
    Task task = task_from("the start", query.starts, query.max_cost);
    task.goal_keys = query.goal_keys;
    for (const Place stop : query.via) task.stops.push_back(checked_end("the stop", stop));
    for (const Place goal : query.goals)
        task.goals.push_back(query.nearest ? graph_.to_grid(goal) : checked_end("the goal", goal));
    for (const Place cell : edge_places(query.goal_edges, graph_.map().size()))
        task.goals.push_back(graph_.to_grid(cell));
    std::ranges::sort(task.goals);
    return task;
}

// Sets the result's status if it ends at a limit.
std::optional<GraphPath> GraphSolver::search_states(Task& task, bool is_free_to_choose, ExpansionBudget& budget,
                                                    MapResult& result) {
    const bool may_sweep = is_free_to_choose && !task.aims && may_sweep_volume(graph_);
    task.may_hand_over = is_free_to_choose && !may_sweep && !graph_.movement().carries(graph_.map());
    const Outcome outcome =
        task.may_hand_over && !task.aims ? Outcome{.handed_over = true} : run(forward_, task, may_sweep, budget);
    if (outcome.handed_over) {
        result.algorithm = Algorithm::dijkstra;
        return path_from_both_ends(task, budget);
    }
    if (budget.hit_limit() || outcome.is_out_of_states) result.status = Status::limit;
    return outcome.goal ? std::optional(path_to(graph_, forward_.scratch.labels, *outcome.goal)) : std::nullopt;
}

std::optional<GraphPath> GraphSolver::path_from_both_ends(const Task& task, ExpansionBudget& budget) {
    note_fast_path(FastPath::both_ends);
    Side& backward = side(Travel::backward);
    const Meeting meeting = from_both_ends({&graph_, &backward.graph}, distance_bound_, task,
                                           {&forward_.scratch, &backward.scratch}, budget);
    if (std::isinf(meeting.cost)) return std::nullopt;
    const auto path_in = [&](const Side& half) {
        return path_to(half.graph, half.scratch.labels, half.scratch.labels.find(0, meeting.cell));
    };
    GraphPath path = path_in(forward_);
    extend_path(graph_, path_in(backward), path);
    return path;
}

std::optional<GraphPath> GraphSolver::nearest_path(const Task& task, std::span<const Place> goals,
                                                   ExpansionBudget& budget, MapResult& result) {
    const Task everywhere{.starts = task.starts, .stops = task.stops, .max_cost = task.max_cost, .unit = task.unit};
    if (best_first(graph_, distance_bound_, everywhere, forward_.scratch, budget).is_out_of_states ||
        budget.hit_limit()) {
        result.status = Status::limit;
        return std::nullopt;
    }
    NearestState nearest(distance_bound_, goals);
    LabelledCells(graph_, everywhere, forward_.scratch.labels).each_path_end([&](Slot slot, Place place, double cost) {
        if (slot % 1024 == 0) budget.poll();
        nearest.show(slot, place, cost);
    });
    const std::optional<Slot> best = nearest.best();
    if (!best) return std::nullopt;
    result.status = Status::nearest;
    return path_to(graph_, forward_.scratch.labels, *best);
}

void GraphSolver::describe(const GraphPath& path, const MapQuery& query, MapResult& result) const {
    describe_path(graph_, path, query, result);
    result.cost = checked_cost(path.cost) / graph_.steps_a_cell();
    result.exact = true;
}

// A sweep first fills a label for every cell, so a path begins cell by cell, and may be found by then.
Outcome GraphSolver::run(Side& side, const Task& task, bool may_sweep, ExpansionBudget& budget) {
    if (may_sweep) {
        bool has_handed_over = task.holds_all;
        if (!has_handed_over) {
            budget.offer_handover(graph_.usable().size() / 128, [&] { return has_handed_over = true; });
            const Outcome outcome = best_first(side.graph, distance_bound_, task, side.scratch, budget);
            budget.withdraw_handover();
            if (!has_handed_over) return outcome;
        }
        if (const std::optional<Outcome> outcome = sweep_volume(side.graph, task, side.scratch.labels, budget))
            return *outcome;
    }
    return best_first(side.graph, distance_bound_, task, side.scratch, budget);
}

void refuse_states() {
    throw Error(Message{"the walker's states are past the limit of 1 GiB; lower ", Option::max_cost, ", or carry less"},
                ErrorCode::out_of_states);
}

}  // namespace mazepath::detail::search::graph
