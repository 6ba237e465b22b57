// The one place that checks a query's ends, and turns its edges into goals.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "map/terrain.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::inline map {

[[noreturn]] void refuse_end(const Grid& grid, const Rules& rules, std::string_view what, Point end);

/// Throws `OutsideError` or `BlockedError` unless `end` is usable. `what` is "the start" or "the goal".
inline void require_usable(const Terrain& terrain, std::string_view what, Point end) {
    if (!terrain.is_usable(end)) refuse_end(terrain.grid(), terrain.rules(), what, end);
}

/// Throws unless there is a start, and each is usable.
void check_starts(const Terrain& terrain, std::span<const Point> starts);

/// The query's goals and the usable cells of its edges, once all its ends are checked. Under `nearest` a goal need
/// only be on the grid, and the walls of an edge count too.
[[nodiscard]] std::vector<Point> checked_goals(const Terrain& terrain, const Query& query);

}  // namespace mazepath::detail::inline map
