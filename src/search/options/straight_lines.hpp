// Straight lines across the terrain: checking a path, and pulling one taut.
#pragma once

#include <span>
#include <vector>

#include "map/terrain.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::options {

[[nodiscard]] bool has_line_of_sight(const Terrain& terrain, Point from, Point to);

/// Whether each point is in sight of the next. If all are neighbours, each must be a legal step from the one before.
[[nodiscard]] bool is_walkable(const Terrain& terrain, std::span<const Point> polyline);

/// Some of a path's cells, its ends among them, each in sight of the next. Where cells have costs, a line
/// must cost no more than the steps that it replaces.
[[nodiscard]] std::vector<Point> smoothed(const Terrain& terrain, std::span<const Point> cells,
                                          const ExpansionBudget& budget);

}  // namespace mazepath::detail::search::options
