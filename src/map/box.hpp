// A rectangle of cells or pixels.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "mazepath/detail/bits.hpp"
#include "mazepath/point.hpp"

namespace mazepath::detail::inline map {

/// Both corners are included.
struct Box {
    Point low{};
    Point high{};

    /// The smallest box around some points; there must be at least one.
    static Box around(std::span<const Point> points) {
        Box box{points.front(), points.front()};
        for (const Point p : points) box.include({p, p});
        return box;
    }

    /// The smallest box around the bits that equal `value`. Its width is not positive if there are none. Each row is
    /// read from both ends, so that only the margin is visited.
    static Box around(const Bits& bits, bool value) {
        Box box{{bits.width(), bits.height()}, {}};
        for (std::int32_t y = 0; y < bits.height(); ++y) {
            Box row{{0, y}, {bits.width() - 1, y}};
            while (row.low.x < bits.width() && bits.test(row.low) != value) ++row.low.x;
            if (row.low.x == bits.width()) continue;
            while (bits.test(row.high) != value) --row.high.x;
            box.include(row);
        }
        return box;
    }

    [[nodiscard]] std::int32_t width() const { return high.x - low.x + 1; }
    [[nodiscard]] std::int32_t height() const { return high.y - low.y + 1; }
    [[nodiscard]] std::int32_t extent() const { return std::max(width(), height()); }
    [[nodiscard]] Point centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= low.x && p.y >= low.y && p.x <= high.x && p.y <= high.y;
    }
    [[nodiscard]] bool contains_any(std::span<const Point> points) const {
        return std::ranges::any_of(points, [&](Point p) { return contains(p); });
    }
    [[nodiscard]] bool meets(const Box& other) const {
        // One test is easier to predict than four.
        return ((other.high.x - low.x) | (other.high.y - low.y) | (high.x - other.low.x) | (high.y - other.low.y)) >= 0;
    }
    /// How many columns and rows `p` lies outside.
    [[nodiscard]] Point gap(Point p) const {
        return {std::max(std::max(low.x - p.x, p.x - high.x), 0), std::max(std::max(low.y - p.y, p.y - high.y), 0)};
    }
    /// The part that lies on a grid of `size`.
    [[nodiscard]] Box within(Point size) const {
        return {{std::max(low.x, 0), std::max(low.y, 0)}, {std::min(high.x, size.x - 1), std::min(high.y, size.y - 1)}};
    }
    void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
};

}  // namespace mazepath::detail::inline map
