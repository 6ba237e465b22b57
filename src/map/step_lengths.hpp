// How long each step is, where cells need not be square, or the same size in every row.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "map/neighbours.hpp"

namespace mazepath::detail::inline map {

class StepLengths {
public:
    /// By `Direction`: the steps along one row, and those between it and the row below, either way.
    using Row = std::array<double, 8>;

    StepLengths(const CellSize& size, std::int32_t height);

    /// Lengths are multiples of this: a cell's width, or on longitude and latitude a metre.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] bool vary_by_row() const { return rows_.size() > 1; }
    /// A row beyond the grid is like the nearest one.
    [[nodiscard]] const Row& row(std::int32_t y) const {
        return rows_[std::clamp(y, 0, static_cast<std::int32_t>(rows_.size()) - 1)];
    }

    /// No way over so many columns and rows is shorter.
    [[nodiscard]] double least(Point gap, Moves moves) const {
        const std::int32_t diagonal = moves == Moves::eight ? std::min(gap.x, gap.y) : 0;
        return (gap.x - diagonal) * least_[right] + (gap.y - diagonal) * least_[down] + diagonal * least_[any_diagonal];
    }

    /// The square of a straight line's length, near row `y`.
    [[nodiscard]] double squared(Point gap, std::int32_t y) const {
        const double across = gap.x * row(y)[right];
        const double along = gap.y * row(y)[down];
        return across * across + along * along;
    }

    /// The length of a line through these cells' centres, in the user's unit.
    [[nodiscard]] double along(std::span<const Point> line) const;

    static constexpr Direction any_diagonal = 4;

private:
    double scale_;
    std::vector<Row> rows_;
    Row least_{};
};

}  // namespace mazepath::detail::inline map
