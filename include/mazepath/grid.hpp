// The cells of a maze: open or wall, with optional costs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mazepath/detail/grid_storage.hpp"
#include "mazepath/error.hpp"
#include "mazepath/point.hpp"

namespace mazepath {

/// One bit a cell, and once any cell has a cost four more bytes, or eight if a float cannot hold some cost. A grid
/// holds no search marks, so any number of threads may read it, as long as none edits it meanwhile.
class Grid : public detail::GridStorage {
public:
    static constexpr std::int64_t max_cells = std::int64_t{1} << 31;
    static constexpr std::int64_t max_side = std::int64_t{1} << 26;

    /// Throws `InputError` unless a grid may have this size. It takes no memory.
    static void check_size(std::int64_t width, std::int64_t height);

    /// A grid with every cell open.
    Grid(std::int64_t width, std::int64_t height);
    /// A copy of `width` × `height` bytes, row by row, as in `set_wall_row`. Throws `InputError` for another number.
    Grid(std::int64_t width, std::int64_t height, std::span<const std::uint8_t> walls);
    /// The same of costs, as in `set_cost_row`.
    Grid(std::int64_t width, std::int64_t height, std::span<const double> costs);
    using GridStorage::GridStorage;

    [[nodiscard]] std::int32_t width() const { return open_.width(); }
    [[nodiscard]] std::int32_t height() const { return open_.height(); }
    [[nodiscard]] bool contains(Point p) const { return open_.contains(p); }
    /// False for walls, and for points beyond the grid.
    [[nodiscard]] bool is_open(Point p) const { return contains(p) && open_.test(p); }
    [[nodiscard]] std::int64_t count_open() const { return static_cast<std::int64_t>(open_.count()); }

    [[nodiscard]] bool has_costs() const { return !costs_.empty(); }
    /// 1 for an open cell that was given no cost; infinity for a wall.
    [[nodiscard]] double cost(Point p) const;

    /// Opens or shuts a cell in O(1). A cell keeps its cost while it is shut. Throws `OutsideError`.
    void set_open(Point p, bool open);
    /// Gives a cell a cost and opens it; a NaN, infinite or negative cost shuts it. O(1), except that a
    /// grid's first cost allocates them all, as does its first that is no float. Throws `OutsideError`.
    void set_cost(Point p, double cost);

    /// Fills a row from `width()` bytes, where 0 is open and anything else a wall.
    void set_wall_row(std::int32_t y, std::span<const std::uint8_t> walls);
    /// Fills a row from `width()` costs, each as in `set_cost`.
    void set_cost_row(std::int32_t y, std::span<const double> costs);

    /// The same size, walls and costs of open cells.
    friend bool operator==(const Grid& a, const Grid& b);
};

}  // namespace mazepath
