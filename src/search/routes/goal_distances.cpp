// Searches once from the goals.
#include "search/routes/goal_distances.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/fields/whole_field.hpp"

namespace mazepath::detail::search::routes {

GoalDistances::GoalDistances(const Terrain& terrain, const Query& query, const Control& control)
    : usable_(terrain.usable()),
      neighbours_(usable_.bits(), terrain.rules()),
      cost_scale_(terrain.cost_scale()),
      cost_limit_(query.max_cost / cost_scale_) {
    if (query.goals.empty()) return;
    Workspace workspace(usable_, {.moves = terrain.rules().moves, .cut_corners = terrain.rules().cut_corners});
    to_goal_ =
        fields::whole_field(workspace, {.starts = query.goals, .max_cost = query.max_cost / cost_scale_}, 1, control);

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
