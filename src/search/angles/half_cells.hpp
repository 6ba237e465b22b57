// The geometry of lines at any angle. Points are counted in half cells, so that all of it is exact: the cell x,y covers
// 2x..2x+2 and 2y..2y+2. A centre has two odd coordinates, and a corner two even ones.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "mazepath/detail/bits.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail::search::angles {

constexpr Point centre_of(Point cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }
/// The cell that has this centre, or this top-left corner.
constexpr Point cell_at(Point at) { return {at.x >> 1, at.y >> 1}; }

constexpr Vertex vertex_at(Point at) { return {(at.x - 1) / 2.0, (at.y - 1) / 2.0}; }

/// A point in any fraction of a cell.
struct FinePoint {
    constexpr FinePoint(std::int64_t column, std::int64_t row) : x(column), y(row) {}
    constexpr FinePoint(Point point) : x(point.x), y(point.y) {}

    std::int64_t x;
    std::int64_t y;
};

/// `quadrant` is a diagonal step.
constexpr Point mirrored(Point line, Point quadrant) { return {line.x * quadrant.x, line.y * quadrant.y}; }

/// It is positive if `b` points clockwise of `a`, with y pointing down.
constexpr std::int64_t cross(Point a, Point b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }

/// Measures lines in cell widths.
struct Ruler {
    double row_height = 1;

    [[nodiscard]] double measure(double across, double down) const {
        const double along = down * row_height;
        return std::sqrt(across * across + along * along) / 2;
    }
    [[nodiscard]] double operator()(Point line) const { return measure(line.x, line.y); }
};

/// A shortest line bends only at a *corner*: a point that one wall and three open cells share. Returns the diagonal
/// direction from a corner into its wall.
inline Point wall_of(const Bits& open, Point corner) {
    const Cell left = open.cell(cell_at(corner)) - 1;
    const std::uint64_t above = open.window(left - open.stride());
    const std::uint64_t below = open.window(left);
    return {(above & below & 1U) != 0 ? 1 : -1, (above & 3U) == 3 ? 1 : -1};
}

/// Which way a taut line can turn at a corner that it reaches in the direction `arrival`, which is tangent to the wall:
/// toward the wall's side that runs along a row, or toward the one that runs along a column.
constexpr bool turns_toward_row(Point wall, Point arrival) { return arrival.x * wall.x > arrival.y * wall.y; }

/// The quadrant in which such a line leaves the corner.
constexpr Point quadrant_of_turn(Point wall, bool toward_row) {
    return toward_row ? Point{wall.x, -wall.y} : Point{-wall.x, wall.y};
}

/// A line's direction, mirrored so that neither coordinate is negative.
inline Point slope_of(Point line) { return {std::abs(line.x), std::abs(line.y)}; }

/// Whether a line stays taut if it turns from one slope to another in the same quadrant. It may go straight on.
constexpr bool is_taut(bool toward_row, Point arrival, Point departure) {
    const std::int64_t turn = cross(arrival, departure);
    return (toward_row ? -turn : turn) >= 0;
}

/// Whether a line between two points of the grid enters no wall, and passes between no two walls that touch. It may
/// touch a wall. A cell is 2 to the power of `bits` wide.
[[nodiscard]] bool is_in_sight(const Bits& open, FinePoint from, FinePoint to, int bits = 1);

/// Sets a result's status, ends, steps, length and line from the ends and the corners of a line. `cell_width` is the
/// user's length of a cell. The cost assumes cells of cost 1.
void set_line(Result& result, std::span<const Point> points, Ruler ruler, double cell_width, PathForm form);

}  // namespace mazepath::detail::search::angles
