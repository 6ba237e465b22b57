// The cells of a maze: open or wall, with optional costs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mazepath/detail/grid_storage.hpp"
#include "mazepath/error.hpp"
#include "mazepath/point.hpp"

namespace mazepath {

/// A rectangle of cells. It takes one bit per cell. Once any cell has a cost, it takes four more bytes per cell, or
/// eight if some cost does not fit a float exactly. Searches never write to a grid, so any number of threads may read
/// it while no thread edits it.
class Grid : public detail::GridStorage {
public:
    static constexpr std::int64_t max_cells = std::int64_t{1} << 31;
    static constexpr std::int64_t max_side = std::int64_t{1} << 26;

    /// Throws `InputError` unless a grid may have this size. It allocates nothing.
    static void check_size(std::int64_t width, std::int64_t height);

    /// A grid with every cell open.
    Grid(std::int64_t width, std::int64_t height);
    /// Copies `width` × `height` bytes, row by row. 0 is an open cell and any other byte is a wall. Throws `InputError`
    /// if the number of bytes is wrong.
    Grid(std::int64_t width, std::int64_t height, std::span<const std::uint8_t> walls);
    /// Copies `width` × `height` costs, row by row. A cost that is NaN, infinite or negative is a wall.
    Grid(std::int64_t width, std::int64_t height, std::span<const double> costs);
    explicit Grid(detail::Bits open) : GridStorage(std::move(open)) {}

    [[nodiscard]] std::int32_t width() const { return open_.width(); }
    [[nodiscard]] std::int32_t height() const { return open_.height(); }
    [[nodiscard]] bool contains(Point p) const { return open_.contains(p); }
    /// False for a wall, and for a point that is off the grid.
    [[nodiscard]] bool is_open(Point p) const { return contains(p) && open_.test(p); }
    [[nodiscard]] std::int64_t count_open() const { return static_cast<std::int64_t>(open_.count()); }

    [[nodiscard]] bool has_costs() const { return !costs_.empty(); }
    /// The cost of a cell. It is 1 for an open cell that was given no cost, and infinity for a wall.
    [[nodiscard]] double cost(Point p) const;

    /// Opens or blocks a cell in O(1). A blocked cell gets its cost back when it is opened. Throws `OutsideError`.
    void set_open(Point p, bool open);
    /// Gives a cell a cost and opens it. A cost that is NaN, infinite or negative blocks the cell instead. Throws
    /// `OutsideError`. It takes O(1), except that the grid's first cost, and its first cost that does not fit a float,
    /// allocate the costs of all cells.
    void set_cost(Point p, double cost);

    /// Fills a row from `width()` bytes, where 0 is open and anything else a wall.
    void set_wall_row(std::int32_t y, std::span<const std::uint8_t> walls);
    /// Fills a row from `width()` costs, each as in `set_cost`.
    void set_cost_row(std::int32_t y, std::span<const double> costs);

    /// Grids are equal if they have the same size, the same walls, and the same costs in their open cells.
    friend bool operator==(const Grid& a, const Grid& b);
};

}  // namespace mazepath
