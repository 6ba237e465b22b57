// Converts a line of a vector layer to positions in a map's cells.
#pragma once

#include <cmath>

#include "mazepath/detail/shapes.hpp"

namespace mazepath::detail::inline map {

/// Coordinates that are meant to lie on a cell's border come out slightly off.
inline constexpr double border_slack = 1e-6;

[[nodiscard]] inline bool is_finite(Position position) {
    return std::isfinite(position.x) && std::isfinite(position.y);
}

/// The line on a map of `size` cells, with enough points to follow each edge to a hundredth of a cell. It does not jump
/// at the seam of a map whose x repeats. Throws `InputError` if the line has no place in the map's coordinate system.
[[nodiscard]] Line line_in_cells(Line line, bool is_ring, const World& world, Point size, const Reprojection& to_map);

}  // namespace mazepath::detail::inline map
