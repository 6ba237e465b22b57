// Reads a two-colour picture whose outer wall is a rectangle, using only its bits.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "map/box.hpp"
#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::picture {

struct Border {
    Box box{};
    /// The middle of each run of open pixels along a side, with the most likely start first.
    std::vector<Point> gaps{};
    std::int32_t widest_gap = 0;

    [[nodiscard]] bool has_narrow_gaps() const {
        return widest_gap <= std::max(1, std::min(box.width(), box.height()) / 8);
    }
};

[[nodiscard]] Border follow_border(const Bits& open, const Box& box);

/// Turns the margin around a rectangular outer wall into walls, and returns the gaps. If there is no such outer wall,
/// or one of `ends` is in the margin, it changes nothing and returns nothing.
[[nodiscard]] std::optional<std::vector<Point>> block_margin(Bits& open, std::span<const Point> ends);

}  // namespace mazepath::detail::picture
