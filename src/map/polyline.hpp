// Paths as polylines: points joined by horizontal, vertical or diagonal runs of steps.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "mazepath/query.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail::inline map {

/// The single step that leads from `from` toward `to`.
inline Point step_toward(Point from, Point to) {
    const auto sign = [](std::int32_t gap) { return static_cast<int>(gap > 0) - static_cast<int>(gap < 0); };
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

/// The letter of a step up, down, left or right.
inline char letter_of(Point step) { return std::string_view("UL?RD")[2 + step.x + 2 * step.y]; }

inline std::int32_t steps_between(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

inline Vertex shifted(Vertex vertex, Point offset) { return {vertex.x + offset.x, vertex.y + offset.y, vertex.z}; }

[[nodiscard]] std::size_t count_steps(const std::vector<Point>& polyline);

/// Every cell of a polyline that is not empty.
[[nodiscard]] std::vector<Point> every_cell(const std::vector<Point>& polyline);

/// Drops repeated points, and those where the polyline goes straight on.
void keep_turns(std::vector<Point>& polyline);

/// The points that a result is drawn through: its line, or else its waypoints, or else its path.
[[nodiscard]] std::vector<Vertex> vertices_of(const MapResult& result);
/// A chain of neighbouring cells that follows a line.
[[nodiscard]] std::vector<Place> cells_along(std::span<const Vertex> line);

/// Sets a result's ends, steps and path from a polyline. The cost and the length assume cells of cost 1 and size 1.
void set_path(Result& result, std::vector<Point> polyline, PathForm form);

}  // namespace mazepath::detail::inline map
