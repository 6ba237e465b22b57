// Finds the corners that a point sees, by sweeping cones of sight over the rows of bits.
#pragma once

#include <algorithm>
#include <bit>
#include <utility>

#include "base/buffer.hpp"
#include "mazepath/grid.hpp"
#include "search/angles/half_cells.hpp"

namespace mazepath::detail::search::angles {

/// The rays strictly between two directions, from a row on. A scan mirrors its quadrant so that x and y are not
/// negative, and counts from its origin. `low` is the direction nearer to the y axis.
struct Cone {
    Point low{0, 1};
    Point high{1, 0};
    std::int32_t row = 0;
    /// Whether `low` is the offset of a corner that the origin sees.
    bool has_corner = false;

    [[nodiscard]] bool is_empty() const { return cross(high, low) <= 0; }
};

struct Unobserved {
    void operator()(const Cone& /*part*/, Point /*end*/) const {}
};

/// A ray ends at the first corner that it touches, since a line that goes straight on can be taken to bend there. So no
/// cone includes its edges, and none leaks between walls that touch.
class Scanner {
public:
    explicit Scanner(const Bits& open) : open_(open) {}

    /// Starts to measure the rows and the extent.
    void restart() {
        rows_ = 0;
        extent_ = {};
    }
    /// How many times a cone has crossed a row.
    [[nodiscard]] std::uint64_t rows() const { return rows_; }
    /// The scans since the last call depended on no cell more than this many columns and rows from their origin.
    [[nodiscard]] Point take_extent() { return std::exchange(extent_, {}); }

    /// Calls `found` with each corner in the cone that the origin sees, and that a ray is tangent to, from `low` to
    /// `high`. A part of the cone is skipped unless `wanted` accepts it. `seen(part, end)` is told that the rays of
    /// `part` are clear from its row up to the row `end.y`, left of the column `end.x`.
    template <class Wanted, class Found, class Seen = Unobserved>
    void scan(Point origin, Point quadrant, Cone cone, const Wanted& wanted, const Found& found,
              const Seen& seen = {}) {
        cones_.clear();
        cones_.push_back(cone);
        while (!cones_.empty()) {
            cone = cones_.pop();
            if (cone.has_corner) found(origin + mirrored(cone.low, quadrant));
            if (cone.is_empty() || !wanted(cone)) continue;
            if (quadrant.x > 0) {
                sweep<1>(origin, quadrant.y, cone, seen);
            } else {
                sweep<-1>(origin, quadrant.y, cone, seen);
            }
        }
    }

    /// Scans the slopes of a turn that lie beyond `after`, up to and including `arrival`, except for those of a row or
    /// a column.
    template <class Wanted, class Found>
    void scan_turn(Point corner, Point quadrant, bool toward_row, Point after, Point arrival, const Wanted& wanted,
                   const Found& found) {
        // To include that edge, the cone is a little wider. What is left of it beyond `arrival` is dropped.
        constexpr std::int32_t far = 1 << 29;
        static_assert(far >= 4 * Grid::max_side);
        Point beyond = arrival * (far / std::max(arrival.x, arrival.y));
        if (std::min(arrival.x, arrival.y) > 0) beyond.x += toward_row ? -1 : 1;
        const auto is_needed = [&](const Cone& cone) {
            return !is_taut(toward_row, toward_row ? cone.high : cone.low, arrival) && wanted(cone);
        };
        scan(corner, quadrant, toward_row ? Cone{beyond, after} : Cone{after, beyond}, is_needed, found);
    }

    /// Follows the line between two rows or columns from a corner, up to the first corner at which a wall beside it
    /// ends. Calls `found` with that corner, unless the line is blocked before it.
    template <class Found>
    void follow(Point corner, Point step, const Found& found) {
        const Point side{step.y * step.y, step.x * step.x};
        Cell cell = open_.cell(cell_at(corner + step));
        const Cell forward = open_.offset(step);
        const Cell beside = open_.offset(side);
        std::int32_t length = 0;
        unsigned before = 3;
        for (;; ++length, cell += forward) {
            const unsigned now = (open_.test(cell) ? 1U : 0U) | (open_.test(cell - beside) ? 2U : 0U);
            if ((now & before) == 0) break;
            if (now == 3 && before != 3) {
                found(corner + step * (2 * length));
                break;
            }
            before = now;
        }
        extent_ = {std::max(extent_.x, length * side.y + 1), std::max(extent_.y, length * side.x + 1)};
    }

private:
    static constexpr std::int32_t window = 56;

    // The cells of one row of a quadrant, counted from the origin's column.
    template <int Step>
    struct Row {
        const std::uint8_t* bits;
        Cell first;
        Cell stride;
        std::int32_t y;
        std::int32_t columns;
        // 1 if the origin is a centre, and 0 if it is a corner.
        std::int32_t half;

        [[nodiscard]] Row next() const { return {bits, first + stride, stride, y + 1, columns, half}; }
        // The offset of a cell's corner that is nearest to the origin.
        [[nodiscard]] Point corner(std::int32_t column) const { return {2 * column - half, 2 * y - half}; }
        // The column in which a ray enters this row.
        [[nodiscard]] std::int32_t entry(Point ray) const {
            return static_cast<std::int32_t>((std::int64_t{ray.x} * (2 * y - half) + std::int64_t{ray.y} * half) /
                                             (2 * std::int64_t{ray.y}));
        }
        // The first column from `column` on that ends its run, or one beyond where the ray `high` enters the row
        // `level`.
        [[nodiscard]] std::int32_t end_of_run(std::int32_t column, bool of_open, Point high, const Row& level) const {
            std::int32_t cells = run(column, of_open);
            for (column += cells; cells == window && column < columns && cross(high, level.corner(column)) > 0;
                 column += cells)
                cells = run(column, of_open);
            return column;
        }
        // How many cells from `column` on are all open, or all walls, up to a window's worth.
        [[nodiscard]] std::int32_t run(std::int32_t column, bool of_open) const {
            const Cell cell = first + static_cast<Cell>(Step * column);
            const std::uint64_t flip = of_open ? ~std::uint64_t{0} : 0;
            if constexpr (Step > 0) {
                return std::countr_zero(((load_word(bits + cell / 8) >> (cell % 8)) ^ flip) | std::uint64_t{1}
                                                                                                  << window);
            } else {
                return std::countl_zero(((load_word(bits + cell / 8 - 7) << (7 - cell % 8)) ^ flip) |
                                        1U << (63 - window));
            }
        }
    };

    // Follows a cone until it ends or a wall splits it.
    template <int Step, class Seen>
    MAZEPATH_NOINLINE MAZEPATH_FLATTEN void sweep(Point origin, std::int32_t down, Cone cone, const Seen& seen) {
        const Point first = cell_at(origin + Point{Step < 0 ? -1 : 0, down < 0 ? -1 : 0});
        Row<Step> row{open_.bytes(), open_.cell(first + Point{0, cone.row * down}),    open_.offset({0, down}),
                      cone.row,      Step > 0 ? open_.width() - first.x : first.x + 1, origin.x & 1};
        for (bool goes_on = true; goes_on; row = row.next()) {
            const Cone part{cone.low, cone.high, row.y};
            const std::int32_t x = row.entry(cone.low);
            const std::int32_t wall = row.end_of_run(x, true, cone.high, row.next());
            if (cross(cone.high, row.next().corner(wall)) > 0) {
                goes_on = meet_wall(row, x, wall, cone);
                seen(part, Point{wall, row.y + 1});
                continue;
            }
            while (cross(cone.high, row.next().next().corner(x + row.next().run(x, true))) <= 0) row = row.next();
            seen(part, Point{row.columns, row.y + 1});
        }
        rows_ += static_cast<std::uint64_t>(row.y - cone.row);
        extent_.y = std::max(extent_.y, row.y + 1);
    }

    // The cone enters the row at column `x`, and meets a wall. Narrows the cone, moves `row` to the last row that it
    // has dealt with, and returns whether the sweep goes on.
    template <int Step>
    bool meet_wall(Row<Step>& row, std::int32_t x, std::int32_t wall, Cone& cone) {
        const std::int32_t beyond = row.y > 0 ? row.end_of_run(wall, false, cone.high, row) : wall;
        extent_.x = std::max(extent_.x, beyond + 1);
        const bool is_split = beyond < row.columns && cross(cone.high, row.corner(beyond)) > 0;
        if (is_split) cones_.push_back({row.corner(beyond), cone.high, row.y, true});
        // Along a straight wall, only the last row narrows the cone.
        while (wall - x < window && cross(row.next().corner(wall), cone.low) > 0 && row.next().run(x, true) == wall - x)
            row = row.next();
        cone.high = row.next().corner(wall);
        if (cone.is_empty()) return false;
        if (row.next().run(wall - 1, true) >= 2) cones_.push_back({cone.high, cone.high, 0, true});
        if (is_split) cones_.push_back({cone.low, cone.high, row.y + 1, false});
        return !is_split;
    }

    const Bits& open_;
    Buffer<Cone> cones_;
    std::uint64_t rows_ = 0;
    Point extent_;
};

}  // namespace mazepath::detail::search::angles
