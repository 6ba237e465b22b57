// Whether a straight line crosses a wall, on squares, hexagons or cubes.
#pragma once

#include <functional>

#include "search/graph/distance_bound.hpp"

namespace mazepath::detail::search::graph {

/// It is asked only about points of the grid.
using IsWall = std::function<bool(Point)>;

/// For the line between two cells' centres, of which `to` may lie beyond an edge that wraps. It may touch a wall, but
/// not pass between two that touch each other.
[[nodiscard]] bool crosses_no_wall(const GridGraph& graph, const DistanceBound& distance_bound, const IsWall& is_wall,
                                   Place from, Place to);

}  // namespace mazepath::detail::search::graph
