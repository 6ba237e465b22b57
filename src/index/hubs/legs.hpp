// A path across open cells goes first along a trunk, then along a branch. With eight moves the trunk is diagonal and
// the branch straight; with four, the trunk is horizontal and the branch vertical. At any angle it
// is one straight line.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "map/length.hpp"
#include "map/polyline.hpp"
#include "mazepath/detail/bits.hpp"
#include "mazepath/rules.hpp"
#include "search/angles/half_cells.hpp"

namespace mazepath::detail::index::hubs {

/// Where the trunk ends and the branch begins.
inline Point bend(Point from, Point to, Moves moves) {
    if (moves == Moves::four) return {to.x, from.y};
    const Point offset = to - from;
    const std::int32_t steps = std::min(std::abs(offset.x), std::abs(offset.y));
    const Point step = step_toward(from, to);
    return from + Point{step.x * steps, step.y * steps};
}

/// The length of a line at any angle, which is given in half cells. It is rounded down.
inline Length line_length(Point line) {
    return static_cast<Length>(static_cast<std::int64_t>(search::angles::Ruler()(line) * straight_length));
}

/// The length from the cell `a` to the corner `b`, or under four or eight moves to any cell, if no wall is in the way.
inline Length open_length(Point a, Point b, Moves moves) {
    if (moves == Moves::any) return line_length(search::angles::centre_of(a) - b * 2);
    const auto dx = static_cast<Length>(std::abs(a.x - b.x));
    const auto dy = static_cast<Length>(std::abs(a.y - b.y));
    const Length saved_by_a_diagonal = moves == Moves::eight ? 2 * straight_length - diagonal_length : 0;
    return (dx + dy) * straight_length - std::min(dx, dy) * saved_by_a_diagonal;
}

inline std::uint64_t steps_of(Length length) {
    const std::uint64_t diagonal = diagonal_steps(length);
    return (length - diagonal * diagonal_length) / straight_length + diagonal;
}

/// Whether a step from a usable cell is legal.
inline bool can_step(const Bits& usable, Point from, Point step) {
    return usable.test(from + step) && usable.test(from + Point{step.x, 0}) && usable.test(from + Point{0, step.y});
}

}  // namespace mazepath::detail::index::hubs
