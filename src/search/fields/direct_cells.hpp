// The cells that four moves reach from a start with no step back toward it. No path to such a cell is shorter.
#pragma once

#include <algorithm>
#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::search::fields {

/// A bit for each cell, in words of 32 columns. Finding them takes a few instructions for each word.
class DirectCells {
public:
    using Word = std::uint32_t;

    /// The usable cells must outlive it. There are no direct cells until `spread_from`.
    explicit DirectCells(const Bits& usable)
        : usable_(usable),
          words_(usable.width() / 32 + 1),
          bits_(std::size_t{1} * (words_ + 1) * (usable.height() + 3)) {}

    /// Returns the number of rows that it reached.
    std::int32_t spread_from(Point start) {
        std::int32_t rows = 0;
        at(start.x / 32, start.y) = 1U << start.x % 32;
        for (const std::int32_t sign : {-1, 1}) {
            for (std::int32_t y = start.y;
                 usable_.contains({0, y}) && fill_row(start.x, y, y == start.y ? y : y - sign); y += sign)
                ++rows;
        }
        return rows;
    }

    /// The word's usable cells, its direct cells, and those of its direct cells that are beside another usable cell.
    [[nodiscard]] Word usable(std::int32_t word, std::int32_t y) const {
        const std::int32_t columns =
            word < 0 || !usable_.contains({0, y}) ? 0 : std::clamp(usable_.width() - 32 * word, 0, 32);
        return columns == 0 ? 0
                            : static_cast<Word>(usable_.window(usable_.cell({32 * word, y}))) & ~0U >> (32 - columns);
    }
    [[nodiscard]] Word direct(std::int32_t word, std::int32_t y) const { return bits_[index(word, y)]; }
    [[nodiscard]] Word borders(std::int32_t word, std::int32_t y) const {
        if (direct(word, y) == 0) return 0;
        const auto others = [&](std::int32_t across, std::int32_t along) {
            return usable(word + across, y + along) & ~direct(word + across, y + along);
        };
        return direct(word, y) & (others(0, -1) | others(0, 1) | others(0, 0) << 1U | others(0, 0) >> 1U |
                                  others(-1, 0) >> 31U | others(1, 0) << 31U);
    }

private:
    [[nodiscard]] std::size_t index(std::int32_t word, std::int32_t y) const {
        return std::size_t{1} * (y + 2) * (words_ + 1) + word;
    }
    [[nodiscard]] Word& at(std::int32_t word, std::int32_t y) { return bits_[index(word, y)]; }

    // Steps from the row `before` into a row, and then away from the start's column. Returns false if it reaches no
    // cell.
    bool fill_row(std::int32_t column, std::int32_t y, std::int32_t before) {
        Word all = 0;
        for (const std::int32_t sign : {-1, 1}) {
            const auto shifted = [sign](Word bits, unsigned by) { return sign > 0 ? bits << by : bits >> by; };
            Word carry = 0;
            Word side = sign > 0 ? ~0U << column % 32 : ~0U >> (31 - column % 32);
            for (std::int32_t word = column / 32; word >= 0 && word < words_; word += sign, side = ~0U) {
                Word open = usable(word, y) & side;
                Word reached = (direct(word, before) | carry) & open;
                for (unsigned by = 1; by < 32 && reached != 0; by *= 2) {
                    reached |= shifted(reached, by) & open;
                    open &= shifted(open, by);
                }
                all |= at(word, y) |= reached;
                carry = sign > 0 ? reached >> 31U : reached << 31U;
            }
        }
        return all != 0;
    }

    const Bits& usable_;
    std::int32_t words_;
    std::vector<Word> bits_;
};

}  // namespace mazepath::detail::search::fields
