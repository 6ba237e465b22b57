// The cells that an agent of some size can stand on.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline map {

/// An agent's shape: a square of cells whose top-left cell is the agent's point, and everything nearer than `radius` to
/// their centres. Lengths are in cell widths.
struct Body {
    double radius = 0;
    double row_height = 1;
    std::int32_t side = 1;
    /// Walls that are more columns or rows away than this do not count.
    Point max_gaps{1 << 30, 1 << 30};

    [[nodiscard]] bool is_one_cell() const { return side == 1 && !overlaps({1, 0}) && !overlaps({0, 1}); }
    /// The distance along one axis from the square to a cell that is `offset` from the body's point.
    [[nodiscard]] std::int32_t gap(std::int32_t offset) const { return std::max({-offset, offset - side + 1, 0}); }
    /// Whether the body overlaps a cell that is this many columns and rows from its square. Touching does not count.
    [[nodiscard]] bool overlaps(Point gaps) const {
        const double across = std::max(gaps.x - 0.5, 0.0);
        const double along = std::max(gaps.y - 0.5, 0.0) * row_height;
        // Sizes are typed in decimal, so a radius in cells comes out of the division slightly off.
        return gaps == Point{} || std::sqrt(across * across + along * along) < radius * (1 - 1e-12);
    }
};

/// The points at which the body covers no wall. It takes O(radius + side) for each word of cells.
[[nodiscard]] Bits clear_cells(const Bits& open, Body body);

/// Recomputes `clear` wherever these edits of `open` can affect it, and lists the cells that changed.
void patch_clear_cells(const Bits& open, Body body, std::span<const Point> edited, Bits& clear,
                       std::vector<Point>& changed);

}  // namespace mazepath::detail::inline map
