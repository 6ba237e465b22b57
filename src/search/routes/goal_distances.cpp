// Checks a query for routes, and searches once from its goals.
#include "search/routes/goal_distances.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "map/checked_ends.hpp"
#include "mazepath/solver.hpp"
#include "search/algorithm_table.hpp"

namespace mazepath::detail::search::routes {

GoalDistances::GoalDistances(const Terrain& terrain, const Query& query, const Control& control)
    : usable_(terrain.usable()),
      neighbours_(usable_.bits(), terrain.rules()),
      cell_side_(terrain.rules().cell_size.x),
      cost_limit_(query.max_cost / cell_side_) {
    const std::optional<Option> unserved = terrain.grid().is_plain() ? search_option(query) : Option::costs;
    if (!terrain.rules().cell_size.is_square()) throw UnsupportedError(Message{"routes need cells that are square"});
    if (unserved) throw UnsupportedError(Message{"routes cannot serve ", *unserved, "; leave it out"});
    const std::vector<Point> goals = checked_goals(terrain, query);
    if (goals.empty()) return;
    const Rules on_usable{.moves = terrain.rules().moves, .cut_corners = terrain.rules().cut_corners};
    to_goal_ = Solver(usable_, on_usable).field(goals, query.max_cost / cell_side_, control);

    starts_ = query.starts;
    std::erase_if(starts_, [&](Point p) { return std::isinf(cost_to_goal(p)); });
    std::ranges::sort(starts_, {}, [&](Point p) { return std::pair(cost_to_goal(p), p); });
    starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());
    if (starts_.empty()) return;
    for (Point p = starts_.front(); !is_goal(p); p = p + directions[toward_goal(p)]) {
        shortest_ = shortest_.plus(toward_goal(p));
    }
}

}  // namespace mazepath::detail::search::routes
