// The costs from each of some starts to each of some goals.
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/threads.hpp"
#include "solver/areas.hpp"
#include "solver/pipeline.hpp"
#include "solver/resolver.hpp"

namespace mazepath::detail::solver {
namespace {

// The rows of a problem's starts, to those of the goals that are usable.
void fill_rows(Ready from, std::span<const Point> goals, double* costs, const Control& control) {
    const Bits& usable = from.engine.usable();
    std::ranges::copy_if(goals, std::back_inserter(from.problem.goals), [&](Point goal) { return usable.test(goal); });
    const std::vector<double> found = from.engine.distances(from.problem, control);
    auto next = found.begin();
    for (std::size_t row = 0; row < from.problem.starts.size(); ++row) {
        for (const Point goal : goals) *costs++ = usable.test(goal) ? *next++ : HUGE_VAL;
    }
}

// A goal frees the avoided cells under it for the paths to that goal alone, so each of those is a search of its own.
void fill_occupied_columns(Pipeline& pipeline, const Problem& shared, const Problem& ends, std::vector<double>& costs,
                           const Caller& caller) {
    for (std::size_t column = 0; column < ends.goals.size() && !shared.avoid.empty(); ++column) {
        std::vector<Point> covered;
        add_covered_cells(pipeline.map, pipeline.rules, ends.goals[column], covered);
        if (std::ranges::find_first_of(covered, shared.avoid) == covered.end()) continue;
        pipeline.share(ends.starts.size(), caller, [&](std::size_t row, const Caller& inner) {
            Problem one = shared;
            one.starts = {ends.starts[row]};
            one.goals = {ends.goals[column]};
            const Ready ready = pipeline.prepare(std::move(one), Feature::batch, inner);
            if (!ready.is_blocked)
                costs[row * ends.goals.size() + column] = ready.engine.distances(ready.problem, inner.control)[0];
            return Delivery();
        });
    }
}

// A line at any angle is closer to the shortest than a field is.
std::vector<double> search_each_pair(Pipeline& pipeline, const Problem& shared, const Areas& starts, const Areas& goals,
                                     const Caller& caller) {
    std::vector<double> costs(starts.size() * goals.size());
    pipeline.share(costs.size(), caller, [&](std::size_t pair, const Caller& inner) {
        Problem one = shared;
        one.start_areas = {starts[pair / goals.size()]};
        one.goal_areas = {goals[pair % goals.size()]};
        const Ready ready = pipeline.prepare(std::move(one), Feature::path, inner);
        costs[pair] = ready.engine.find_path(ready.problem, inner.control).result.cost;
        return Delivery();
    });
    return costs;
}

}  // namespace

std::vector<double> cost_table(Pipeline& pipeline, const Problem& problem, const Caller& caller) {
    Problem ends = problem;
    Problem shared = problem;
    shared.starts = shared.goals = {};
    const std::size_t columns = ends.goals.size();
    std::size_t rows = pipeline.prepare(shared, Feature::table, caller).engine.rows_at_once();
    std::vector<double> costs(ends.starts.size() * columns);
    if ((!shared.avoid.empty() || !shared.avoid_areas.empty()) && (shared.snap || shared.snap_within)) {
        // Each start frees the avoided cells under it, and so has its own say in where the ends move to.
        pipeline.share(costs.size(), caller, [&](std::size_t pair, const Caller& inner) {
            Problem one = shared;
            one.starts = {ends.starts[pair / columns]};
            one.goals = {ends.goals[pair % columns]};
            const Ready ready = pipeline.prepare(std::move(one), Feature::table, inner);
            costs[pair] = ready.engine.distances(ready.problem, inner.control).front();
            return Delivery();
        });
        return costs;
    }
    for (const auto list : {&Query::starts, &Query::goals}) {
        for (Point& end : ends.*list) {
            Problem one{{.snap = shared.snap, .snap_within = shared.snap_within}};
            one.*list = {end};
            end = (pipeline.prepare(std::move(one), Feature::table, caller).problem.*list).front();
        }
    }
    rows = std::clamp<std::size_t>(ends.starts.size() / thread_count(pipeline.threads), 1,
                                   pipeline.map.rest.report.other_tile_costs.empty() ? rows : 1);
    pipeline.share((ends.starts.size() + rows - 1) / rows, caller, [&](std::size_t block, const Caller& inner) {
        const std::span starts = std::span(ends.starts).subspan(block * rows);
        Problem some = shared;
        some.starts.assign(starts.begin(), starts.begin() + static_cast<std::ptrdiff_t>(std::min(rows, starts.size())));
        fill_rows(pipeline.prepare(std::move(some), Feature::table, inner), ends.goals,
                  costs.data() + block * rows * columns, inner.control);
        return Delivery();
    });
    fill_occupied_columns(pipeline, shared, ends, costs, caller);
    return costs;
}

std::vector<double> area_table(Pipeline& pipeline, Problem problem, const Caller& caller) {
    const Areas starts = std::exchange(problem.start_areas, {});
    Areas goals = std::exchange(problem.goal_areas, {});
    problem.starts = problem.goals = {};
    const auto is_point = [](const std::vector<Point>& area) { return area.size() == 1; };
    if (std::ranges::all_of(starts, is_point) && std::ranges::all_of(goals, is_point)) {
        for (const std::vector<Point>& area : starts) problem.starts.push_back(area[0]);
        for (const std::vector<Point>& area : goals) problem.goals.push_back(area[0]);
        return cost_table(pipeline, problem, caller);
    }
    std::ignore = pipeline.validate(Problem(problem), Feature::table);
    if (pipeline.rules.moves == Moves::any) return search_each_pair(pipeline, problem, starts, goals, caller);
    const auto field_from = [&](const std::vector<Point>& area) {
        Problem from = problem;
        from.start_areas = {area};
        return pipeline.prepare(std::move(from), Feature::field, caller);
    };
    for (std::vector<Point>& area : goals) area = field_from(area).problem.starts;
    std::vector<double> costs;
    for (const std::vector<Point>& start : starts) {
        const Ready from = field_from(start);
        const Field field = from.engine.field(from.problem, caller.control);
        const auto cost_at = [&](Point cell) { return field.cost_at(pipeline.map.frame.folded(cell)); };
        for (const std::vector<Point>& area : goals) costs.push_back(cost_at(std::ranges::min(area, {}, cost_at)));
    }
    return costs;
}

}  // namespace mazepath::detail::solver
