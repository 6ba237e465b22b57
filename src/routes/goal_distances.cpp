// Checks a query for routes, and searches once from its goals.
#include "routes/goal_distances.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grid/checked_ends.hpp"
#include "mazepath/solver.hpp"
#include "search/algorithm_table.hpp"

namespace mazepath::detail::routes {

GoalDistances::GoalDistances(const Terrain& terrain, const Query& query, const Control& control)
    : usable_(terrain.usable()), neighbours_(usable_.bits(), terrain.rules()), cost_limit_(query.max_cost) {
    const std::optional<Option> unserved = terrain.grid().is_plain() ? search::search_option(query) : Option::costs;
    if (terrain.rules().cell_size != CellSize{}) {
        throw UnsupportedError(Message{"routes cannot serve ", Option::cell_size, ", or cells that are not square"});
    }
    if (unserved) throw UnsupportedError(Message{"routes cannot serve ", *unserved, "; leave it out"});
    const std::vector<Point> goals = checked_goals(terrain, query);
    if (goals.empty()) return;
    Rules on_usable = terrain.rules();
    on_usable.radius = 0;
    on_usable.unit = 1;
    to_goal_ = Solver(usable_, on_usable).field(goals, query.max_cost, control);

    starts_ = query.starts;
    std::erase_if(starts_, [&](Point p) { return std::isinf(cost_to_goal(p)); });
    std::ranges::sort(starts_, {}, [&](Point p) { return std::pair(cost_to_goal(p), p); });
    starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());
    if (starts_.empty()) return;
    for (Point p = starts_.front(); !is_goal(p); p = p + directions[toward_goal(p)]) {
        shortest_ = shortest_.plus(toward_goal(p));
    }
}

}  // namespace mazepath::detail::routes
