// The cells that an agent of some radius can stand on.
#pragma once

#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline grid {

/// The open cells whose centre is more than `radius` from every wall's. O(radius) for each word of cells.
[[nodiscard]] Bits clear_cells(const Bits& open, double radius);

/// Recomputes `clear` in the square that an edit of `open` can affect, and lists the cells that changed.
void patch_clear_cells(const Bits& open, double radius, Point edited, Bits& clear, std::vector<Point>& changed);

}  // namespace mazepath::detail::inline grid
