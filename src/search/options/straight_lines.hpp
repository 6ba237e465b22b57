// Straight lines across the terrain: checking a path, and pulling one taut.
#pragma once

#include <span>
#include <vector>

#include "grid/terrain.hpp"
#include "search/state/meter.hpp"

namespace mazepath::detail::search::options {

/// Whether the points are usable, and joined by straight or diagonal runs of legal steps.
[[nodiscard]] bool is_walkable(const Terrain& terrain, std::span<const Point> polyline);

/// Some of a path's cells, its ends among them, each in sight of the next. Where cells have costs, a line
/// must cost no more than the steps that it replaces.
[[nodiscard]] std::vector<Point> smoothed(const Terrain& terrain, std::span<const Point> cells, const Meter& meter);

}  // namespace mazepath::detail::search::options
