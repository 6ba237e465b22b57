// Whether a straight line crosses a wall, on squares, hexagons or cubes.
#pragma once

#include <functional>

#include "search/graph/distance_bound.hpp"

namespace mazepath::detail::search::graph {

/// Is called only with points of the grid.
using IsWall = std::function<bool(Point)>;

/// Tests the line between two cells' centres. `to` may lie beyond an edge that wraps. The line may touch a wall, but
/// not pass between two that touch each other.
[[nodiscard]] bool crosses_no_wall(const GridGraph& graph, const DistanceBound& distance_bound, const IsWall& is_wall,
                                   Place from, Place to);

}  // namespace mazepath::detail::search::graph
