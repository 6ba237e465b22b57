// Checks a query for routes, and searches once from its goals.
#include "routes/survey.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "grid/clearance.hpp"
#include "grid/edges.hpp"
#include "mazepath/solver.hpp"

namespace mazepath::detail {
namespace {

Bits checked_usable_cells(const Grid& grid, const Rules& rules, const Query& query) {
    check_rules(rules);
    if (grid.has_costs()) throw UnsupportedError("routes are listed and counted only on maps without --costs");
    if (query.nearest || query.fewest_turns || query.smooth || query.algorithm != Algorithm::automatic) {
        throw UnsupportedError("routes cannot serve --nearest, --fewest-turns, --smooth or --algorithm; leave it out");
    }
    if (query.starts.empty() || (query.goals.empty() && query.goal_edges.empty())) {
        throw InputError("routes need a start and a goal; give --start and --goal");
    }
    Bits usable = rules.radius > 0 ? clear_cells(grid.bits(), rules.radius) : grid.bits();
    for (const Point start : query.starts) require_usable("the start", start, grid.bits(), usable);
    for (const Point goal : query.goals) require_usable("the goal", goal, grid.bits(), usable);
    return usable;
}

}  // namespace

Survey::Survey(const Grid& grid, const Rules& rules, const Query& query, const Control& control)
    : usable_(checked_usable_cells(grid, rules, query)), neighbours_(usable_, rules), max_cost_(query.max_cost) {
    std::vector<Point> goals = query.goals;
    for (const Edge edge : query.goal_edges) {
        for_each_cell_of(edge, grid.width(), grid.height(), [&](Point p) {
            if (usable_.test(p)) goals.push_back(p);
        });
    }
    if (goals.empty()) return;
    to_goal_ = Solver(grid, rules).field(goals, max_cost_, control);

    starts_ = query.starts;
    std::erase_if(starts_, [&](Point p) { return std::isinf(cost_to_goal(p)); });
    std::ranges::sort(starts_, {}, [&](Point p) { return std::tuple(cost_to_goal(p), p.y, p.x); });
    starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());
    if (starts_.empty()) return;
    for (Point p = starts_.front(); !is_goal(p); p = p + directions[toward_goal(p)]) {
        shortest_ = shortest_.plus(toward_goal(p));
    }
}

}  // namespace mazepath::detail
