// Erodes the open cells by a disc, a word of cells at a time.
//
// A disc is a stack of horizontal runs that narrow away from its middle. Going outward from a row, the
// cells found so far are eroded sideways by as much as the run narrows, and the next pair of rows is
// ANDed in. Each row thus ends up eroded by its own run's width, for O(radius) operations in all.
#include "grid/clearance.hpp"

#include <algorithm>
#include <cmath>

namespace mazepath::detail::inline grid {
namespace {

class Eroder {
public:
    Eroder(const Bits& open, Body body) : open_(open) {
        // A disc as wide or as high as the grid leaves nothing, and so does any larger one.
        const double radius = std::min({body.radius, 1.0 * open.width(), (open.height() + 1) * body.row_height});
        auto half_width = static_cast<std::int32_t>(radius);
        for (std::int32_t dy = 0; dy * body.row_height <= radius; ++dy) {
            const double rise = dy * body.row_height;
            while (half_width > 0 && std::sqrt(1.0 * half_width * half_width + rise * rise) > radius) --half_width;
            half_widths_.push_back(half_width);
        }
    }

    // In columns and in rows.
    [[nodiscard]] Point reach() const {
        return {half_widths_.front(), static_cast<std::int32_t>(half_widths_.size()) - 1};
    }

    // Row y from column `first`, a multiple of 64, to `last`. Columns beyond those count as walls.
    const std::vector<std::uint64_t>& erode(std::int32_t y, std::int32_t first, std::int32_t last) {
        const bool fits = y >= reach().y && y + reach().y < open_.height();
        const std::int32_t columns = last - first + 1;
        words_.assign(static_cast<std::size_t>(columns / 64) + 1, fits ? ~std::uint64_t{0} : 0);
        if (!fits) return words_;
        words_.back() &= (std::uint64_t{1} << (columns % 64)) - 1;
        for (std::int32_t dy = 0; dy <= reach().y; ++dy) {
            const std::uint8_t* const above = open_.row(y - dy) + first / 8;
            const std::uint8_t* const below = open_.row(y + dy) + first / 8;
            for (std::size_t i = 0; i < words_.size(); ++i) {
                words_[i] &= load_word(above + 8 * i) & load_word(below + 8 * i);
            }
            const auto run = static_cast<std::size_t>(dy);
            const std::int32_t next = dy < reach().y ? half_widths_[run + 1] : 0;
            for (std::int32_t width = half_widths_[run]; width > next; --width) erode_sideways();
        }
        return words_;
    }

private:
    void erode_sideways() {
        std::uint64_t before = 0;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            const std::uint64_t word = words_[i];
            const std::uint64_t after = i + 1 < words_.size() ? words_[i + 1] : 0;
            words_[i] = word & (word << 1U | before >> 63U) & (word >> 1U | after << 63U);
            before = word;
        }
    }

    const Bits& open_;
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

void patch_clear_cells(const Bits& open, Body body, Point edited, Bits& clear, std::vector<Point>& changed) {
    Eroder eroder(open, body);
    const Point reach = eroder.reach();
    const std::int32_t first = std::max(edited.x - 2 * reach.x, 0) / 64 * 64;
    const std::int32_t last = std::min(edited.x + 2 * reach.x, open.width() - 1);
    for (std::int32_t y = std::max(edited.y - reach.y, 0); y <= std::min(edited.y + reach.y, open.height() - 1); ++y) {
        const std::vector<std::uint64_t>& words = eroder.erode(y, first, last);
        for (std::int32_t x = std::max(edited.x - reach.x, 0); x <= std::min(edited.x + reach.x, last); ++x) {
            const bool is_clear = ((words[static_cast<std::size_t>(x - first) / 64] >> (x % 64)) & 1U) != 0;
            if (is_clear == clear.test(Point{x, y})) continue;
            clear.set({x, y}, is_clear);
            changed.push_back({x, y});
        }
    }
}

}  // namespace mazepath::detail::inline grid
