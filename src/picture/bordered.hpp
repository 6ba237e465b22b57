// Reads a picture of two colours whose outer wall is a rectangle, on its bits alone.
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
    /// The middle of each stretch of floor along a side, the likelier start first.
    std::vector<Point> gaps{};
    std::int32_t widest_gap = 0;

    [[nodiscard]] bool has_narrow_gaps() const {
        return widest_gap <= std::max(1, std::min(box.width(), box.height()) / 8);
    }
};

[[nodiscard]] Border follow_border(const Bits& open, const Box& box);

/// Makes the margin around such an outer wall a wall too, and gives the gaps. Nothing, and no change, if there is no
/// such outer wall or one of `ends` is in the margin.
[[nodiscard]] std::optional<std::vector<Point>> shut_margin(Bits& open, std::span<const Point> ends);

}  // namespace mazepath::detail::picture
