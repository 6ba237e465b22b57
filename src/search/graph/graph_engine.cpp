#include "search/graph/graph_engine.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "map/cost_limit.hpp"
#include "search/costs/path_costs.hpp"
#include "search/fields/cheapest_starts.hpp"
#include "search/graph/graph_maze.hpp"
#include "search/graph/graph_path.hpp"
#include "search/graph/heuristic.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {
namespace {

template <class Cells, class CostOf = std::identity>
void refuse_overflow(const Cells& cells, CostOf cost_of = {}) {
    if (std::ranges::count(cells, costs::overflowed, cost_of) > 0) costs::require_finite(HUGE_VAL);
}

}  // namespace

GraphEngine::GraphEngine(const MapRef& map, const AgentRules& rules)
    : Engine(map), forward_{{map, rules}}, distance_bound_(graph_), floors_(map, rules.grid) {}

const Bits& GraphEngine::usable() { return graph().usable(); }

Algorithm GraphEngine::algorithm_for(Algorithm wanted) const {
    if (wanted != Algorithm::automatic) return wanted;
    const Grid& grid = map_.grid;
    // Where most cells cost well above the least, estimates skip too few of them to make up for sorting.
    const bool is_uneven = grid.has_costs() && costs::sample_costs(grid).median > 1.5 * grid.costs().range().low;
    return is_uneven || graph_.map().links.size() > Heuristic::few_links ? Algorithm::dijkstra : Algorithm::astar;
}

Trace GraphEngine::find_path(const Problem& problem, const Control& control) {
    Trace trace{.result = {.algorithm = GraphEngine::algorithm_for(problem.algorithm)}};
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

Task GraphEngine::field_task(const Problem& problem, Travel travel) const {
    const bool is_forward = travel == Travel::forward;
    return {.starts = folded(is_forward ? problem.starts : problem.goals),
            .max_cost = with_tolerance(problem.max_cost),
            .start_costs = is_forward ? problem.start_costs : std::span<const double>(),
            .finds_sources = problem.sources};
}

void GraphEngine::label_all(Side& from, const Task& task, ExpansionBudget& budget) {
    if (best_first(from.graph, distance_bound_, task, from.scratch, budget).is_out_of_states) refuse_states();
}

Field GraphEngine::field(const Problem& problem, const Control& control) {
    Side& from = side(problem.travel());
    Task task = field_task(problem, problem.travel());
    task.labels_all_cells = true;
    ExpansionBudget budget(0, control, from.graph.usable().count());
    std::optional<Field> field = sweep::swept_field({.graph = from.graph,
                                                     .budget = budget,
                                                     .starts = task.starts,
                                                     .start_costs = task.start_costs,
                                                     .max_cost = task.max_cost,
                                                     .threads = problem.threads});
    if (!field) {
        label_all(from, task, budget);
        field = LabelledCells(from.graph, task, from.scratch.labels).take_field();
        from.scratch = {};
        refuse_overflow(field->costs);
    }
    if (problem.sources && field->sources.empty())
        field->sources = fields::cheapest_starts(from.graph, *field, task.starts, task.start_costs, 1, budget);
    return std::move(*field);
}

Field GraphEngine::corridor(const Problem& problem, const Control& control) {
    if (!graph_.rules().is_stateful()) return Engine::corridor(problem, control);
    ExpansionBudget budget(0, control);
    const Task task = field_task(problem, Travel::forward);
    label_all(side(Travel::forward), task, budget);
    label_all(side(Travel::backward), field_task(problem, Travel::backward), budget);
    Field field = LabelledCells(graph_, task, forward_.scratch.labels).join(backward_->scratch.labels, budget);
    forward_.scratch = {};
    backward_->scratch = {};
    refuse_overflow(field.costs);
    return field;
}

std::vector<ReachedCell> GraphEngine::reach(const Problem& problem, const Control& control) {
    Side& from = side(problem.travel());
    const Task task = field_task(problem, problem.travel());
    ExpansionBudget budget(0, control);
    label_all(from, task, budget);
    std::vector<ReachedCell> list = LabelledCells(from.graph, task, from.scratch.labels).list();
    refuse_overflow(list, &ReachedCell::cost);
    return list;
}

bool GraphEngine::is_walkable(std::span<const Point> path) { return search::graph::is_walkable(graph(), path); }

// Two cells are in one component if a step or a link joins them in either direction. Only walls separate cells: arrows,
// slopes and doors are ignored.
std::int64_t GraphEngine::count_components() {
    GridGraph& graph = this->graph();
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
    if (is_free_to_choose && is_worth_sweeping(task)) {
        if (std::optional<GraphPath> path = path_by_sweep(task, budget, result))
            return path->nodes.empty() ? std::nullopt : std::move(path);
    }
    task.may_hand_over = is_free_to_choose && !graph_.rules().is_stateful();
    const Outcome outcome = task.may_hand_over && !task.uses_heuristic
                                ? Outcome{.handed_over = true}
                                : best_first(graph_, distance_bound_, task, forward_.scratch, budget);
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

// Where all steps cost the same, or in a volume where estimates are close, A* reaches too few cells for tiles to pay.
bool GraphEngine::is_worth_sweeping(const Task& task) const {
    const bool is_uneven = map_.grid.costs().range().is_varied() || graph_.rules().given.hiking;
    return (graph_.rules().fills_volume() ? !task.uses_heuristic : is_uneven) && sweep::may_sweep(graph_);
}

// As `sweep::swept_path`. A short path is found cell by cell, before the sweep is needed.
std::optional<GraphPath> GraphEngine::path_by_sweep(const Task& task, ExpansionBudget& budget, Result& result) {
    bool has_handed_over = false;
    budget.offer_handover(graph_.rules().fills_volume() ? 2048 : 256, [&] { return has_handed_over = true; });
    const Outcome outcome = best_first(graph_, distance_bound_, task, forward_.scratch, budget);
    budget.withdraw_handover();
    if (!has_handed_over) return outcome.goal ? path_to(graph_, forward_.scratch.labels, *outcome.goal) : GraphPath{};
    // A cube's ring is a third of its cells, and weak estimates would not repay computing them all.
    sweep::AddRemaining add_remaining;
    if (!graph_.rules().fills_volume()) add_remaining = sweep::adding(Heuristic(graph_, distance_bound_, task.goals));
    std::optional<GraphPath> path = sweep::swept_path({.graph = graph_,
                                                       .budget = budget,
                                                       .starts = task.starts,
                                                       .goals = task.goals,
                                                       .max_cost = task.max_cost,
                                                       .add_remaining = std::move(add_remaining)},
                                                      tiles_);
    if (path) result.algorithm = Algorithm::dijkstra;
    return path;
}

}  // namespace mazepath::detail::search::graph
