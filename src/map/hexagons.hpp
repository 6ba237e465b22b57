// The geometry of hexagonal cells. Counted in half cells along their shifted rows or columns, they form a regular
// lattice.
#pragma once

#include <array>
#include <numbers>

#include "mazepath/point.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::inline map {

struct Hexagons {
    /// The distance from one shifted row or column to the next, if neighbours are 1 apart.
    static constexpr double line_gap = std::numbers::sqrt3 / 2;

    [[nodiscard]] bool shifts_rows() const { return layout == HexLayout::odd_r || layout == HexLayout::even_r; }
    /// 1 if the cell is shifted, and else 0.
    [[nodiscard]] std::int32_t shift(Point cell) const {
        const std::int32_t odd = (shifts_rows() ? cell.y : cell.x) & 1;
        return layout == HexLayout::odd_r || layout == HexLayout::odd_q ? odd : 1 - odd;
    }
    [[nodiscard]] Point on_lattice(Point cell) const {
        return shifts_rows() ? Point{2 * cell.x + shift(cell), cell.y} : Point{cell.x, 2 * cell.y + shift(cell)};
    }

    /// The steps to the neighbours, in the same six directions from any cell. Step `5 - i` is the reverse of step `i`.
    [[nodiscard]] std::array<Point, 6> steps(Point cell) const {
        const std::int32_t by = shift(cell);
        std::array<Point, 6> all{{{by - 1, -1}, {by, -1}, {-1, 0}, {1, 0}, {by - 1, 1}, {by, 1}}};
        for (Point& step : all) step = shifts_rows() ? step : Point{step.y, step.x};
        return all;
    }

    HexLayout layout;
};

}  // namespace mazepath::detail::inline map
