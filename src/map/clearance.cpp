// Erodes the open cells by a body, a word of cells at a time.
//
// A disc is a stack of horizontal runs that get narrower away from its middle. Going outward from a row, the cells
// found so far are eroded sideways by as much as the run narrows, and the next pair of rows is ANDed in. Each row thus
// ends up eroded by its own run's width, for O(radius) operations in all. If the body's square is larger than one cell,
// the middle has that many rows, and every run is longer on the right by the extra cells.
#include "map/clearance.hpp"

#include <bit>

namespace mazepath::detail::inline map {
namespace {

class Eroder {
public:
    // A body as wide or as high as the grid fits nowhere, so a larger body is clamped to that size.
    Eroder(const Bits& open, Body body) : open_(open), extra_(std::min(body.side - 1, open.height())) {
        const Point most{std::min(body.max_gaps.x, open.width()), std::min(body.max_gaps.y, open.height())};
        auto half_width = static_cast<std::int32_t>(std::min<double>(body.radius + 1, most.x));
        for (std::int32_t dy = 0; dy <= most.y && body.overlaps({0, dy}); ++dy) {
            while (!body.overlaps({half_width, dy})) --half_width;
            half_widths_.push_back(half_width);
        }
    }

    // How many columns and rows the body extends from its point: `behind` is up and to the left, and `ahead` is down
    // and to the right.
    [[nodiscard]] Point behind() const {
        return {half_widths_.front(), static_cast<std::int32_t>(half_widths_.size()) - 1};
    }
    [[nodiscard]] Point ahead() const { return behind() + Point{extra_, extra_}; }

    // Erodes row y from column `first`, a multiple of 8, to `last`. The columns outside that range count as walls.
    const std::vector<std::uint64_t>& erode(std::int32_t y, std::int32_t first, std::int32_t last) {
        const bool fits = y >= behind().y && y + ahead().y < open_.height();
        const std::int32_t columns = last - first + 1;
        words_.assign(static_cast<std::size_t>(columns / 64) + 1, fits ? ~std::uint64_t{0} : 0);
        if (!fits) return words_;
        words_.back() &= (std::uint64_t{1} << (columns % 64)) - 1;
        for (std::int32_t dy = 1; dy < extra_; ++dy) keep_open(y + dy, y + dy, first);
        for (std::int32_t dy = 0; dy <= behind().y; ++dy) {
            keep_open(y - dy, y + extra_ + dy, first);
            const auto run = static_cast<std::size_t>(dy);
            const std::int32_t next = dy < behind().y ? half_widths_[run + 1] : 0;
            for (std::int32_t width = half_widths_[run]; width > next; --width) erode_sideways(0);
        }
        for (std::int32_t i = 0; i < extra_; ++i) erode_sideways(~std::uint64_t{0});
        return words_;
    }

private:
    void keep_open(std::int32_t row, std::int32_t other_row, std::int32_t first) {
        const std::uint8_t* const above = open_.row(row) + first / 8;
        const std::uint8_t* const below = open_.row(other_row) + first / 8;
        for (std::size_t i = 0; i < words_.size(); ++i)
            words_[i] &= load_word(above + 8 * i) & load_word(below + 8 * i);
    }

    // `ignored` are the cells whose left neighbour does not count.
    void erode_sideways(std::uint64_t ignored) {
        std::uint64_t before = 0;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            const std::uint64_t word = words_[i];
            const std::uint64_t after = i + 1 < words_.size() ? words_[i + 1] : 0;
            words_[i] = word & (word << 1U | before >> 63U | ignored) & (word >> 1U | after << 63U);
            before = word;
        }
    }

    const Bits& open_;
    std::int32_t extra_;
    std::vector<std::int32_t> half_widths_;
    std::vector<std::uint64_t> words_;
};

}  // namespace

Bits clear_cells(const Bits& open, Body body) {
    Eroder eroder(open, body);
    Bits clear(open.width(), open.height(), false);
    for (std::int32_t y = 0; y < open.height(); ++y) {
        clear.set_row(y, reinterpret_cast<const std::uint8_t*>(eroder.erode(y, 0, open.width() - 1).data()));
    }
    return clear;
}

void patch_clear_cells(const Bits& open, Body body, std::span<const Point> edited, Bits& clear,
                       std::vector<Point>& changed) {
    Eroder eroder(open, body);
    // Recomputes row y from column `low` to `high`.
    const auto patch_row = [&](std::int32_t y, std::int32_t low, std::int32_t high) {
        const std::int32_t first = std::max(low - eroder.behind().x, 0) / 8 * 8;
        const std::vector<std::uint64_t>& words =
            eroder.erode(y, first, std::min(high + eroder.ahead().x, open.width() - 1));
        for (std::int32_t x = first; x <= high; x += 64) {
            const std::uint64_t word = words[static_cast<std::size_t>(x - first) / 64];
            for (std::uint64_t differ = word ^ clear.window(clear.cell({x, y})); differ != 0; differ &= differ - 1) {
                const Point cell{x + std::countr_zero(differ), y};
                if (cell.x < low || cell.x > high) continue;
                clear.set(cell, !clear.test(cell));
                changed.push_back(cell);
            }
        }
    };
    const Point last{open.width() - 1, open.height() - 1};
    const std::int64_t rows_per_edit = eroder.behind().y + eroder.ahead().y + 1;
    if (std::ssize(edited) * rows_per_edit > std::int64_t{open.height()} * (1 + open.width() / 512)) {
        for (std::int32_t y = 0; y <= last.y; ++y) patch_row(y, 0, last.x);
        return;
    }
    for (const Point cell : edited) {
        const Point low = cell - eroder.ahead();
        const Point high = cell + eroder.behind();
        for (std::int32_t y = std::max(low.y, 0); y <= std::min(high.y, last.y); ++y)
            patch_row(y, std::max(low.x, 0), std::min(high.x, last.x));
    }
}

}  // namespace mazepath::detail::inline map
