// The cells that an agent of some radius can stand on.
#pragma once

#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline grid {

/// In widths of a cell.
struct Body {
    double radius = 0;
    double row_height = 1;
};

/// The open cells whose centre is more than the radius from every wall's. O(radius) for each word of cells.
[[nodiscard]] Bits clear_cells(const Bits& open, Body body);

/// Recomputes `clear` in the square that an edit of `open` can affect, and lists the cells that changed.
void patch_clear_cells(const Bits& open, Body body, Point edited, Bits& clear, std::vector<Point>& changed);

}  // namespace mazepath::detail::inline grid
