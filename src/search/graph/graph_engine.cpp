#include "search/graph/graph_engine.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "map/cost_limit.hpp"
#include "search/costs/path_costs.hpp"
#include "search/graph/graph_maze.hpp"
#include "search/graph/graph_path.hpp"
#include "search/graph/heuristic.hpp"
#include "search/graph/volume_sweep.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {

GraphEngine::GraphEngine(const MapRef& map, const AgentRules& rules)
    : Engine(map), forward_{{map, rules}}, distance_bound_(graph_), floors_(map, rules.grid) {}

const Bits& GraphEngine::usable() { return side(Travel::forward).graph.usable(); }

Algorithm GraphEngine::algorithm_for(Algorithm wanted) const {
    if (wanted != Algorithm::automatic) return wanted;
    const Grid& grid = map_.grid;
    // Where most cells cost well above the least, estimates skip too few of them to make up for sorting.
    const bool is_uneven = grid.has_costs() && costs::sample_costs(grid).median > 1.5 * grid.costs().range().low;
    return is_uneven || graph_.map().links.size() > Heuristic::few_links ? Algorithm::dijkstra : Algorithm::astar;
}

Trace GraphEngine::find_path(const Problem& problem, const Control& control) {
    Trace trace{.result = {.algorithm = algorithm_for(problem.algorithm)}};
    Result& result = trace.result;
    Task task = path_task(problem);
    const std::vector<Place> goals = task.goals;
    std::erase_if(task.goals, [&](Place goal) { return !graph_.is_usable(goal); });
    task.uses_heuristic = result.algorithm == Algorithm::astar && !problem.goal_keys;
    task.trace = problem.max_events ? &trace : nullptr;
    task.max_events = problem.max_events.value_or(0);

    ExpansionBudget budget(expansion_limit(problem), control);
    const bool is_free_to_choose =
        problem.algorithm == Algorithm::automatic && problem.max_expansions == 0 && !problem.max_events;
    std::optional<GraphPath> path;
    if (is_textbook(problem.algorithm)) {
        path = count_steps_to_goal(graph_, problem, task, forward_.scratch.labels, budget);
        if (budget.hit_limit()) result.status = Status::limit;
    } else if (!task.goals.empty() && is_free_to_choose && may_route_by_links(graph_)) {
        path = route_by_links(graph_, distance_bound_, floors_, task, control, result);
    } else if (!task.goals.empty() || task.goal_keys) {
        path = search_states(task, is_free_to_choose, budget, result);
    }
    if (path) {
        result.status = Status::found;
    } else if (problem.nearest && !goals.empty() && result.status != Status::limit) {
        path = nearest_path(task, goals, budget, result);
    }
    result.expanded += budget.count();
    if (!path) return trace;
    if (!is_textbook(problem.algorithm)) straighten(graph_, distance_bound_, task, *path);
    describe_path(graph_, *path, problem, result);
    return trace;
}

template <class Read>
auto GraphEngine::label_all(const Problem& problem, bool labels_all_cells, const Control& control, Read read) {
    const Task task{.starts = folded(problem.origins()),
                    .max_cost = with_tolerance(problem.max_cost),
                    .labels_all_cells = labels_all_cells};
    Side& from = side(problem.is_toward_goals() ? Travel::backward : Travel::forward);
    ExpansionBudget budget(0, control, labels_all_cells ? from.graph.usable().count() : 0);
    if (run(from, task, labels_all_cells && may_sweep_volume(from.graph), budget).is_out_of_states) refuse_states();
    auto answer = read(LabelledCells(from.graph, task, from.scratch.labels));
    if (labels_all_cells) from.scratch = {};
    return answer;
}

Field GraphEngine::field(const Problem& problem, const Control& control) {
    Field field = label_all(problem, true, control, [](LabelledCells cells) { return cells.take_field(); });
    if (std::ranges::count(field.costs, costs::overflowed) > 0) costs::require_finite(HUGE_VAL);
    return field;
}

std::vector<ReachedCell> GraphEngine::reach(const Problem& problem, const Control& control) {
    std::vector<ReachedCell> list =
        label_all(problem, false, control, [](const LabelledCells& cells) { return cells.list(); });
    if (std::ranges::count(list, costs::overflowed, &ReachedCell::cost) > 0) costs::require_finite(HUGE_VAL);
    return list;
}

bool GraphEngine::is_walkable(std::span<const Point> path) {
    return graph::is_walkable(side(Travel::forward).graph, path);
}

// Two cells are in one component if a step or a link joins them in either direction. Only walls separate cells: arrows,
// slopes and doors are ignored.
std::int64_t GraphEngine::count_components() {
    GridGraph& graph = side(Travel::forward).graph;
    std::vector<Cell> parents(graph.usable().size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](Cell cell) {
        while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
        return cell;
    };
    std::int64_t count = 0;
    each_place(graph.size(), [&](Place place) {
        const Cell cell = graph.cell(place);
        if (!graph.usable().test(cell)) return;
        ++count;
        Cell root = root_of(cell);
        const auto join = [&](Cell other) {
            other = parents[other] == root ? root : root_of(other);
            if (other == root) return;
            parents[std::max(root, other)] = std::min(root, other);
            root = std::min(root, other);
            --count;
        };
        const Around around = graph.around(place, cell);
        for (StepSet steps = around.free_steps(around.table.all); steps != 0; steps &= steps - 1)
            join(cell + around.deltas[std::countr_zero(steps)]);
        graph.each_link(place, [&](Place to, double /*cost*/) { join(graph.cell(to)); });
    });
    return count;
}

GraphEngine::Side& GraphEngine::side(Travel travel) {
    if (travel == Travel::backward && !backward_)
        backward_ = std::make_unique<Side>(Side{{map_, graph_.rules(), travel}});
    Side& wanted = travel == Travel::forward ? forward_ : *backward_;
    wanted.graph.catch_up();
    return wanted;
}

std::vector<Place> GraphEngine::folded(std::span<const Point> points) const {
    std::vector<Place> places(points.size());
    std::ranges::transform(points, places.begin(), [&](Point point) { return map_.frame.folded(point); });
    return places;
}

// Some of the task's goals may be walls.
Task GraphEngine::path_task(const Problem& problem) {
    graph_.catch_up();
    Task task{folded(problem.starts), folded(problem.goals), problem.goal_keys, {}, with_tolerance(problem.max_cost)};
    std::ranges::sort(task.goals);
    for (const Place stop : folded(problem.via)) task.stops.push_back({stop});
    for (const std::vector<Point>& area : problem.via_areas) task.stops.push_back(folded(area));
    return task;
}

// Sets the result's status if the search ends at a limit.
std::optional<GraphPath> GraphEngine::search_states(Task& task, bool is_free_to_choose, ExpansionBudget& budget,
                                                    Result& result) {
    const bool may_sweep = is_free_to_choose && !task.uses_heuristic && may_sweep_volume(graph_);
    task.may_hand_over = is_free_to_choose && !may_sweep && !graph_.rules().is_stateful();
    const Outcome outcome = task.may_hand_over && !task.uses_heuristic ? Outcome{.handed_over = true}
                                                                       : run(forward_, task, may_sweep, budget);
    if (outcome.handed_over) {
        result.algorithm = Algorithm::dijkstra;
        return path_from_both_ends(task, budget);
    }
    if (budget.hit_limit() || outcome.is_out_of_states) result.status = Status::limit;
    return outcome.goal ? std::optional(path_to(graph_, forward_.scratch.labels, *outcome.goal)) : std::nullopt;
}

std::optional<GraphPath> GraphEngine::path_from_both_ends(const Task& task, ExpansionBudget& budget) {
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

std::optional<GraphPath> GraphEngine::nearest_path(const Task& task, std::span<const Place> goals,
                                                   ExpansionBudget& budget, Result& result) {
    const Task everywhere{.starts = task.starts, .stops = task.stops, .max_cost = task.max_cost};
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

// A sweep first fills a label for every cell, so the search for a path begins cell by cell, and may finish before the
// sweep is needed.
Outcome GraphEngine::run(Side& side, const Task& task, bool may_sweep, ExpansionBudget& budget) {
    if (may_sweep) {
        bool has_handed_over = task.labels_all_cells;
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

}  // namespace mazepath::detail::search::graph
