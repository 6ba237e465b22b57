// Cells spread evenly over a grid, for judging it from a sample.
#pragma once

#include <cstdint>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline map {

/// The same cells on every run. They are multiples of two irrational shares, and so follow no pattern of the map.
inline Point spread_point(const Layout& layout, std::uint64_t index) {
    const auto spread = [index](std::uint64_t share, std::int32_t size) {
        return static_cast<std::int32_t>(((index + 1) * share & 0xffffffff) * static_cast<std::uint64_t>(size) >> 32U);
    };
    return {spread(0xc13fa9a9, layout.width()), spread(0x91e10da5, layout.height())};
}

}  // namespace mazepath::detail::inline map
