// Gathers rows into a grid whose size is not known beforehand, so memory grows only with the data that is read.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/pages.hpp"
#include "mazepath/control.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::detail::read::inline text {

/// A short row is an error, or is padded.
enum class ShortRows : std::uint8_t { refuse, pad_with_open, pad_with_walls };

/// Throws `InputError` unless a row is as long as those above it.
void require_equal_rows(std::int64_t length, std::int64_t width);

/// Limits the cells that a reader adds to pad short rows. One long line and many short lines would otherwise make a
/// huge maze of a small file.
void check_padding(std::int64_t all_cells, std::int64_t given_cells);

/// Takes rows of walls or rows of costs, never both.
class GridRows {
public:
    explicit GridRows(ShortRows short_rows = ShortRows::refuse) : short_rows_(short_rows) {}

    /// A byte a cell, where 0 is open. Throws `InputError` for a row that does not fit, or is past the limit.
    void add(std::span<const std::uint8_t> walls);
    void add(std::span<const double> costs);

    [[nodiscard]] std::int32_t width() const { return width_; }
    [[nodiscard]] std::int32_t height() const { return height_; }

    /// Drops the columns of costs from `width` on.
    void crop_costs(std::int32_t width);
    /// Short rows of costs are padded with `missing_cost`. Throws `InputError` if there is no cell.
    [[nodiscard]] Grid finish(const Control& control, double missing_cost = 1);
    /// The border cells of `grid` that were added as padding and have a wall behind them, so that they lead nowhere.
    [[nodiscard]] std::vector<Point> false_gaps(const Grid& grid) const;

private:
    void admit(std::size_t length);
    [[nodiscard]] std::uint8_t padding() const { return short_rows_ == ShortRows::pad_with_walls ? 1 : 0; }

    ShortRows short_rows_;
    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    /// A new band starts at each row that is wider than all before it.
    std::vector<Bits> bands_;
    std::vector<std::uint8_t> padded_;
    /// If rows are padded: the length of each row as it was given, and the sum of those lengths.
    std::vector<std::int32_t> lengths_;
    std::int64_t given_ = 0;
    /// Holds whole rows. A block is large enough to be returned to the operating system when it is freed.
    struct CostBlock {
        ZeroPages<double> numbers;
        std::vector<std::size_t> row_ends;
    };
    std::vector<CostBlock> costs_;
};

}  // namespace mazepath::detail::read::inline text
