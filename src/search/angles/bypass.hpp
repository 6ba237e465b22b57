// A shortest line turns only slightly at a small wall in open ground: if it turned further, it could pass the wall on
// the other side. Among scattered posts, that spares a search most of its scans.
#pragma once

#include <functional>
#include <optional>

#include "search/angles/half_cells.hpp"

namespace mazepath::detail::search::angles {

/// The point that lies so many half cells before a corner, on the shortest line to that corner. It is in half cells
/// too.
using PointBehind = std::function<Vertex(double distance)>;

/// A slope in the corner's `quadrant`, between `along_wall` and `arrival`. A line that turns to that slope or further
/// is not the shortest to any other corner, except along the wall. Returns nothing if no such slope is found.
[[nodiscard]] std::optional<Point> needless_slope(const Bits& open, const PointBehind& behind, Point corner,
                                                  Point quadrant, Point along_wall, Point arrival);

}  // namespace mazepath::detail::search::angles
