// Turns the way that a query found into the path's turning points.
#pragma once

#include <vector>

#include "index/hubs/query/lookup.hpp"
#include "index/hubs/query/query_end.hpp"

namespace mazepath::detail::index::hubs::query {

/// The path by way of a cell that both ends reach trunk first.
[[nodiscard]] std::vector<Point> turns_across(const Lookup& lookup, Point start, Point meeting, Point goal);

/// The path by way of a hub. Throws `InputError` if damaged tables make it longer than any path can be.
[[nodiscard]] std::vector<Point> turns_through_hub(const Lookup& lookup, const QueryEnd& start, WayToHub way_out,
                                                   const QueryEnd& goal, WayToHub parent_direction);

}  // namespace mazepath::detail::index::hubs::query
