// The cost from some starts to every cell, and the way back.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mazepath/point.hpp"

namespace mazepath {

/// The steps that a direction code stands for: up, left, down, right, then the four diagonals.
inline constexpr std::array<Point, 8> directions{
    {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

struct Field {
    /// The flow of a start, and of a cell that nothing reaches.
    static constexpr std::uint8_t no_flow = 8;
    static constexpr std::int32_t no_source = -1;

    std::int32_t width = 0;
    std::int32_t height = 0;
    /// Row by row. Infinity where nothing arrives.
    std::vector<double> costs{};
    /// Row by row: the index in `directions` of each cell's next step toward its start.
    std::vector<std::uint8_t> flow{};
    /// Row by row: the number from 0 of the cheapest start, and the lowest in a tie. Empty unless it was asked for.
    std::vector<std::int32_t> sources{};

    /// All three throw `OutsideError`.
    [[nodiscard]] double cost(Point p) const;
    /// The next cell on the way to the start; nothing at a start, or where nothing arrives.
    [[nodiscard]] std::optional<Point> next(Point p) const;
    /// Every cell of a shortest path from the nearest start to `p`. Empty where nothing arrives.
    [[nodiscard]] std::vector<Point> path_to(Point p) const;
};

/// One cell of a field.
struct ReachedCell {
    Point cell{};
    double cost = 0;
    std::uint8_t flow = Field::no_flow;
};

namespace detail {

/// `Field::path_to`, on arrays that a front end holds and that need not be sound.
[[nodiscard]] std::vector<Point> follow_flow(Point size, std::span<const double> costs,
                                             std::span<const std::uint8_t> flow, Point last);

}  // namespace detail

}  // namespace mazepath
