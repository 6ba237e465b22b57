// Runs of ones in a padded bit array, measured 56 cells at a time.
#pragma once

#include <algorithm>
#include <bit>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline map {

inline std::int32_t ones_after(const std::uint8_t* bits, Cell origin) {
    for (Cell first = origin + 1;; first += 56) {
        const std::int32_t ones = std::countr_one(load_word(bits + first / 8) >> (first % 8));
        if (ones < 56) return static_cast<std::int32_t>(first - origin - 1) + ones;
    }
}

inline std::int32_t ones_before(const std::uint8_t* bits, Cell origin) {
    for (Cell last = origin - 1;; last -= 56) {
        const std::int32_t ones = std::countl_one(load_word(bits + last / 8 - 7) << (7 - last % 8));
        if (ones < 56) return static_cast<std::int32_t>(origin - last - 1) + ones;
    }
}

/// Whether the cells of a row from `first` to `last` are all open. Cells off the grid are ignored.
inline bool is_run_open(const Bits& open, std::int32_t y, std::int32_t first, std::int32_t last) {
    constexpr std::int32_t stride = 56;
    last = std::min(last, open.width() - 1);
    for (std::int32_t x = std::max(first, 0); x <= last; x += stride) {
        if (std::countr_one(open.window(open.cell({x, y}))) < std::min(last - x + 1, stride)) return false;
    }
    return true;
}

}  // namespace mazepath::detail::inline map
