// Exact lengths of paths on grids without costs.
//
// A length is a + b√2. It is held as the integer a·Q + b·P, where P/Q is a convergent of √2. No fraction
// with a smaller denominator lies between the two, and b < Q on any grid, so these integers order and tie
// exactly as the real lengths do.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numbers>

#include "mazepath/point.hpp"

namespace mazepath::detail::inline map {

using Length = std::uint64_t;

inline constexpr Length straight_length = 3'166'815'962;  // Q
inline constexpr Length diagonal_length = 4'478'554'083;  // P, with P² = 2Q² + 1

/// The length of the shortest eight-move path across an empty grid.
inline Length octile_length(Point a, Point b) {
    const auto dx = static_cast<Length>(std::abs(a.x - b.x));
    const auto dy = static_cast<Length>(std::abs(a.y - b.y));
    return std::max(dx, dy) * straight_length + std::min(dx, dy) * (diagonal_length - straight_length);
}

/// The cost that every algorithm reports for these numbers of straight and diagonal steps.
inline double cost_of_steps(std::uint64_t straight, std::uint64_t diagonal) {
    return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

/// Recovers b from a length, using the fact that P is its own inverse modulo Q.
inline std::uint64_t diagonal_steps(Length length) {
    return length % straight_length * (diagonal_length % straight_length) % straight_length;
}

inline double to_cost(Length length) {
    const std::uint64_t diagonal = diagonal_steps(length);
    return cost_of_steps((length - diagonal * diagonal_length) / straight_length, diagonal);
}

}  // namespace mazepath::detail::inline map
