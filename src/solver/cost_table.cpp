#include "solver/cost_table.hpp"

#include <algorithm>
#include <cmath>

#include "read/find_ends.hpp"
#include "search/fields/whole_field.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::solver {
namespace {

using Ends = std::vector<Place> MapQuery::*;

std::vector<Place> settled_points(const Guide& guide, Ends ends, std::span<const Place> given, const MapQuery& options,
                                  const Control& control) {
    std::vector<Place> points;
    for (const Place point : given) {
        MapQuery query{.snap = options.snap, .snap_within = options.snap_within};
        query.*ends = {point};
        guide.settle(query, ends_of_field(query), control);
        std::ignore = guide.engines_for(query);
        points.push_back((query.*ends).front());
    }
    return points;
}

// All that a table takes of its options, but for `snap`.
MapQuery options_of_table(const MapQuery& options) {
    if (!options.via.empty()) search::graph::refuse_together({"a table"}, {Option::via});
    if (!options.goal_edges.empty() || options.goal_centre || options.goal_keys)
        search::graph::refuse_together({"a table"}, {"a goal that is given by its name"});
    return {.max_cost = options.max_cost, .path_form = PathForm::none, .avoid = options.avoid};
}

}  // namespace

double certain_cost(const MapResult& result) {
    if (result.status == Status::limit) search::graph::refuse_states();
    return result.cost;
}

std::vector<double> cost_row(const Guide& guide, MapQuery from, std::span<const Place> goals, const Control& control) {
    const Lease engines = guide.engines_for(from, control);
    std::vector<double> costs(goals.size(), HUGE_VAL);
    for (std::size_t i = 0; i < goals.size(); ++i) {
        if (!engines->is_usable(goals[i])) continue;
        from.goals = {goals[i]};
        const MapResult result = engines->find_path(from, control);
        costs[i] = certain_cost(result);
        if (!search::fields::is_worth_a_field(result.flat(), goals.size() - i - 1, count_cells(guide.base().size())))
            continue;
        search::note_fast_path(search::FastPath::table_from_field);
        from.goals.clear();
        const Field field = engines->field(from, control);
        for (++i; i < goals.size(); ++i) costs[i] = field.cost_at(goals[i]);
    }
    return costs;
}

std::vector<double> cost_table(Crew& crew, std::span<const Place> starts, std::span<const Place> goals,
                               const MapQuery& options, const Control& control) {
    std::vector<double> costs(starts.size() * goals.size());
    const auto keep = [&](std::size_t first, const std::vector<double>& rows) {
        std::ranges::copy(rows, costs.data() + first * goals.size());
        return Batch::Delivery();
    };
    const MapQuery shared = options_of_table(options);
    const Guide& guide = crew.guide;
    guide.check_options(shared);
    guide.usual(control).choose_algorithm(shared);
    if (guide.usual().index() != nullptr && guide.needs_no_settling(shared) && !options.snaps() &&
        std::isinf(shared.max_cost)) {
        // An index on plain ground readies the goals once for many rows.
        const bool has_costs = is_weighted(guide.usual().map.grid, guide.movement().flat);
        const std::size_t rows = has_costs ? 1 : std::max<std::size_t>(starts.size() / crew.size() / 4, 16);
        crew.together(
            control)((starts.size() + rows - 1) / rows, [&](const Guide&, std::size_t block, const Control& inner) {
            return keep(block * rows,
                        guide.usual().look_up(
                            starts.subspan(block * rows, std::min(rows, starts.size() - block * rows)), goals, inner));
        });
        return costs;
    }
    if (options.snaps() && !options.avoid.empty()) {
        // Each start frees the avoided cells under it, and so has its own say in where the ends move to.
        crew.together(control)(costs.size(), [&](const Guide& own, std::size_t pair, const Control& inner) {
            MapQuery query = shared;
            query.starts = {starts[pair / goals.size()]};
            query.goals = {goals[pair % goals.size()]};
            query.snap = true;
            query.snap_within = options.snap_within;
            own.settle(query, find_ends, inner);
            costs[pair] = certain_cost(own.engines_for(query)->find_path(query, inner));
            return Batch::Delivery();
        });
        return costs;
    }
    const std::vector<Place> from = settled_points(guide, &MapQuery::starts, starts, options, control);
    const std::vector<Place> to = settled_points(guide, &MapQuery::goals, goals, options, control);
    crew.together(control)(from.size(), [&](const Guide& own, std::size_t row, const Control& inner) {
        MapQuery query = shared;
        query.starts = {from[row]};
        own.settle(query, read::find_starts, inner);
        return keep(row, cost_row(own, std::move(query), to, inner));
    });
    return costs;
}

}  // namespace mazepath::detail::solver
