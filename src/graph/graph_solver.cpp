#include "graph/graph_solver.hpp"

#include <algorithm>
#include <cmath>

#include "graph/labelled_cells.hpp"
#include "graph/outlook.hpp"
#include "graph/parts.hpp"
#include "graph/volume_sweep.hpp"
#include "grid/checked_ends.hpp"
#include "grid/edges.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath::detail::graph {
namespace {

// The largest number stands for any sum that overflowed.
double checked_cost(double cost) {
    search::costs::require_finite(std::nextafter(cost, HUGE_VAL));
    return cost;
}

}  // namespace

GraphSolver::GraphSolver(const Map& map, const Movement& movement)
    : space_(map, movement), gauge_(space_), router_(space_, gauge_) {}

Algorithm GraphSolver::check_options(const MapQuery& query) const {
    const Grid& grid = space_.map().grid;
    const auto refuse_if = [&](bool is_given, const Message::Setting& option) {
        if (is_given) refuse_together(space_.movement().beyond_flat_search(space_.map()).value_or(Message{}), {option});
    };
    refuse_if(query.fewest_turns, Option::fewest_turns);
    refuse_if(query.smooth, Option::smooth);
    refuse_if(query.sources, Option::sources);
    refuse_if(query.corridor, Option::corridor);
    std::ignore = CostLimit(query.max_cost);
    if (query.algorithm == Algorithm::astar || query.algorithm == Algorithm::dijkstra) return query.algorithm;
    refuse_if(query.algorithm != Algorithm::automatic, {Option::algorithm, std::string(to_string(query.algorithm))});
    // Where most cells cost well above the least, estimates spare too few of them to make up for sorting.
    const bool is_uneven =
        grid.has_costs() && search::costs::sample_costs(grid).median > 1.5 * grid.costs().range().low;
    return is_uneven || space_.map().links.size() > Outlook::few_links ? Algorithm::dijkstra : Algorithm::astar;
}

MapResult GraphSolver::find_path(const MapQuery& query, const Control& control, MapTrace* trace,
                                 std::size_t max_events) {
    MapResult result{.algorithm = check_options(query)};
    Task task = task_from_starts(query);
    const std::vector<Place> goals = goals_of(query);
    std::ranges::copy_if(goals, std::back_inserter(task.goals), [&](Place goal) { return space_.is_usable(goal); });
    task.goal_keys = query.goal_keys;
    task.aims = result.algorithm == Algorithm::astar && !query.goal_keys;
    task.trace = trace;
    task.max_events = max_events;

    search::Meter meter(query.max_expansions, control);
    Outcome outcome;
    std::optional<Trail> trail;
    const bool is_free_to_choose =
        query.algorithm == Algorithm::automatic && query.max_expansions == 0 && trace == nullptr;
    if (!task.goals.empty() && is_free_to_choose && router_.suit_the_map()) {
        trail = router_.find_trail(task, control, result);
    } else if (!task.goals.empty() || task.goal_keys) {
        const bool may_sweep = is_free_to_choose && !task.aims && may_sweep_volume(space_);
        task.may_give_way = is_free_to_choose && !may_sweep && !Walker(space_, 1).carries();
        outcome = task.may_give_way && !task.aims ? Outcome{.gave_way = true} : run(task, may_sweep, meter);
        if (outcome.goal) trail = trail_to(space_, scratch_.labels, *outcome.goal);
        if (outcome.gave_way) {
            result.algorithm = Algorithm::dijkstra;
            trail = trail_from_both_ends(task, meter);
        }
    }
    result.status = trail ? Status::found : Status::no_path;
    const auto is_at_limit = [&] { return meter.hit_limit() || outcome.is_out_of_states; };
    if (!trail && query.nearest && !goals.empty() && !is_at_limit()) {
        outcome = best_first(space_, gauge_, {.starts = task.starts, .max_cost = task.max_cost, .unit = task.unit},
                             scratch_, meter);
        if (!is_at_limit())
            trail = trail_to(space_, scratch_.labels, nearest_state(space_, gauge_, scratch_.labels, goals, meter));
        result.status = Status::nearest;
    }
    if (is_at_limit()) result.status = Status::limit;
    result.expanded += meter.count();
    if (!trail) return result;

    describe_trail(space_, *trail, query, result);
    result.cost = checked_cost(trail->cost) / unit_at(result.start);
    const Movement& movement = space_.movement();
    if (movement.world && !movement.given.hiking)
        result.cost_m = result.cost * movement.world->cell_width(result.start.y);
    return result;
}

Field GraphSolver::field(const MapQuery& query, const Control& control) {
    check_options(query);
    Task task = task_from_starts(query);
    task.holds_all = true;
    label_all(task, control);
    Field field = take_field(space_, scratch_.labels, task.unit);
    scratch_ = {};
    if (std::ranges::count(field.costs, std::numeric_limits<double>::max() / task.unit) > 0) checked_cost(HUGE_VAL);
    return field;
}

std::vector<MapReachedCell> GraphSolver::reach(const MapQuery& query, const Control& control) {
    check_options(query);
    const Task task = task_from_starts(query);
    label_all(task, control);
    return list_reached(space_, scratch_.labels, task.unit);
}

bool GraphSolver::is_walkable(std::span<const Place> path) {
    space_.catch_up();
    return graph::is_walkable(space_, path);
}

bool GraphSolver::is_usable(Place place) {
    space_.catch_up();
    return space_.map().contains(place) && space_.is_usable(space_.to_grid(place));
}

std::int64_t GraphSolver::count_regions() {
    space_.catch_up();
    return count_parts(space_);
}

// On longitude and latitude the engine counts metres, and between thin walls half steps.
double GraphSolver::unit_at(Place start) const {
    const Movement& movement = space_.movement();
    if (movement.world && movement.world->degrees && !movement.given.hiking) return movement.world->cell_width(start.y);
    return space_.map().frame.thin_walls ? 2 : 1;
}

Task GraphSolver::task_from_starts(const MapQuery& query) {
    space_.catch_up();
    Task task{.unit = unit_at(query.starts.at(0))};
    task.max_cost = CostLimit(query.max_cost).highest() * task.unit;
    for (const Place start : query.starts) {
        task.starts.push_back(space_.to_grid(start));
        if (!space_.is_usable(task.starts.back()))
            refuse_end(space_.terrain(), "the start", space_.map().frame.unfolded(task.starts.back()));
    }
    return task;
}

// In reading order. Only under `nearest` may some be walls.
std::vector<Place> GraphSolver::goals_of(const MapQuery& query) const {
    std::vector<Place> goals;
    for (const Place goal : query.goals) {
        goals.push_back(space_.to_grid(goal));
        if (!query.nearest && !space_.is_usable(goals.back()))
            refuse_end(space_.terrain(), "the goal", space_.map().frame.unfolded(goals.back()));
    }
    std::vector<Point> edges;
    add_edge_cells(query.goal_edges, space_.map().size().flat(), edges, [](Point) { return true; });
    for (std::int32_t z = 0; z < space_.size().z; ++z) {
        for (const Point cell : edges) goals.push_back(space_.to_grid({cell.x, cell.y, z}));
    }
    std::ranges::sort(goals);
    return goals;
}

// A sweep first fills a label for every cell, so a path begins cell by cell, and may be found by then.
Outcome GraphSolver::run(const Task& task, bool may_sweep, search::Meter& meter) {
    if (may_sweep) {
        bool has_given_way = task.holds_all;
        if (!has_given_way) {
            meter.offer_handover(space_.usable().size() / 128, [&] { return has_given_way = true; });
            const Outcome outcome = best_first(space_, gauge_, task, scratch_, meter);
            meter.withdraw_handover();
            if (!has_given_way) return outcome;
        }
        if (const std::optional<Outcome> outcome = sweep_volume(space_, task, scratch_.labels, meter)) return *outcome;
    }
    return best_first(space_, gauge_, task, scratch_, meter);
}

std::optional<Trail> GraphSolver::trail_from_both_ends(const Task& task, search::Meter& meter) {
    if (!backward_) backward_ = std::make_unique<Backward>(space_);
    backward_->space.catch_up();
    const Meeting meeting =
        from_both_ends({&space_, &backward_->space}, gauge_, task, {&scratch_, &backward_->scratch}, meter);
    if (std::isinf(meeting.cost)) return std::nullopt;
    const auto trail_in = [&](const Space& space, const StateLabels& labels) {
        return trail_to(space, labels, labels.find(0, meeting.cell));
    };
    Trail trail = trail_in(space_, scratch_.labels);
    extend_trail(space_, trail_in(backward_->space, backward_->scratch.labels), trail);
    return trail;
}

void GraphSolver::label_all(const Task& task, const Control& control) {
    search::Meter meter(0, control, task.holds_all ? space_.usable().count() : 0);
    if (!run(task, task.holds_all && may_sweep_volume(space_), meter).is_out_of_states) return;
    throw Error(Message{"the walker's states are past the limit of 1 GiB; lower ", Option::max_cost, ", or carry less"},
                ErrorCode::out_of_states);
}

}  // namespace mazepath::detail::graph
