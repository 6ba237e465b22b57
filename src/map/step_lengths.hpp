// The length of each step. Cells may be oblong, and their size may differ from row to row.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "map/neighbours.hpp"

namespace mazepath::detail::inline map {

class StepLengths {
public:
    /// The lengths by `Direction`: of the steps along one row, and of the steps in both directions between that row and
    /// the row below.
    using Row = std::array<double, 8>;

    explicit StepLengths(const CellSize& size);

    /// Lengths are measured in multiples of this: a cell's width, or 1 if that differs from row to row.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] bool vary_by_row() const { return rows_.size() > 1; }
    /// A row beyond the grid is like the nearest one.
    [[nodiscard]] const Row& row(std::int32_t y) const {
        return rows_[std::clamp(y, 0, static_cast<std::int32_t>(rows_.size()) - 1)];
    }

    /// A lower bound on the length of a path across this many columns and rows.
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
