// Checks a query's ends and limits, and lists its goals.
#pragma once

#include <span>
#include <vector>

#include "mazepath/query.hpp"
#include "search/terrain.hpp"

namespace mazepath::detail {

/// Throws unless there is a start, and each is usable.
void check_starts(const Terrain& terrain, std::span<const Point> starts);

/// Throws unless the query has a start and a goal.
void check_has_ends(const Query& query);

void check_max_cost(double max_cost);

/// The query's goals and the cells of its edges, walls among them. Throws if it has no goal, or names one
/// that is off the grid or, without `nearest`, not usable.
[[nodiscard]] std::vector<Point> checked_goals(const Terrain& terrain, const Query& query);

}  // namespace mazepath::detail
