// Whether a straight line crosses a wall, on squares, hexagons or cubes.
#pragma once

#include "search/graph/distance_bound.hpp"

namespace mazepath::detail::search::graph {

/// For the line between two cells' centres, of which `to` may lie beyond an edge that wraps. It may touch a wall, but
/// not pass between two that touch each other. `walls` is a grid of the map's size.
[[nodiscard]] bool crosses_no_wall(const GridGraph& graph, const DistanceBound& distance_bound, const Grid& walls,
                                   Place from, Place to);

}  // namespace mazepath::detail::search::graph
