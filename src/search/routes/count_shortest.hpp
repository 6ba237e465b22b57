// Counts the shortest routes without listing them.
//
// The routes to a cell are the sum of those to the cells before it. Every shortest route reaches a given
// cell after the same number of steps, so the counts advance a step at a time, and only two layers of them
// are ever held. O(cells × digits).
#pragma once

#include "search/routes/big_count.hpp"
#include "search/routes/goal_distances.hpp"

namespace mazepath::detail::search::routes {

[[nodiscard]] BigCount count_shortest(const GoalDistances& distances, const Control& control);

}  // namespace mazepath::detail::search::routes
