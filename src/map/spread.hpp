// Cells spread evenly over a grid, as a sample of it.
#pragma once

#include <cstdint>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline map {

/// Cell number `index` of a low-discrepancy sequence. The coordinates are multiples of two irrational fractions, so
/// they are the same on every run and follow no pattern of the map.
inline Point spread_point(const Layout& layout, std::uint64_t index) {
    const auto spread = [index](std::uint64_t share, std::int32_t size) {
        return static_cast<std::int32_t>(((index + 1) * share & 0xffffffff) * static_cast<std::uint64_t>(size) >> 32U);
    };
    return {spread(0xc13fa9a9, layout.width()), spread(0x91e10da5, layout.height())};
}

}  // namespace mazepath::detail::inline map
