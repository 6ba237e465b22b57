// The cells that an agent of some size can stand on.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline grid {

/// A square of cells whose top left is the agent's point, and all within a radius of those. In widths of a cell.
struct Body {
    double radius = 0;
    double row_height = 1;
    std::int32_t side = 1;

    [[nodiscard]] bool has_radius() const { return radius >= std::min(1.0, row_height); }
    [[nodiscard]] bool is_one_cell() const { return side == 1 && !has_radius(); }
    /// Along one axis, from the square to a cell so far from its point.
    [[nodiscard]] std::int32_t gap(std::int32_t offset) const { return std::max({-offset, offset - side + 1, 0}); }
    [[nodiscard]] bool reaches(Point gaps) const {
        const double rise = gaps.y * row_height;
        return gaps.x <= radius && rise <= radius && std::sqrt(1.0 * gaps.x * gaps.x + rise * rise) <= radius;
    }
};

/// The points at which the body covers no wall. O(its size) for each word of cells.
[[nodiscard]] Bits clear_cells(const Bits& open, Body body);

/// Recomputes `clear` wherever these edits of `open` can affect it, and lists the cells that changed.
void patch_clear_cells(const Bits& open, Body body, std::span<const Point> edited, Bits& clear,
                       std::vector<Point>& changed);

}  // namespace mazepath::detail::inline grid
