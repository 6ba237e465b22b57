// What a map is like, judged from a sample of its rows. It steers only the choice of a search.
#pragma once

#include "base/simd.hpp"
#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::search::flood {

/// Counts are estimates for the whole grid.
struct Survey {
    double open_cells = 0;
    /// As `Rectangles` would find them.
    double rectangles = 0;
    /// Of the lattice that has the fewest open posts.
    Point first_room;
    double open_posts = 0;
};

/// O(1).
[[nodiscard]] Survey survey(const Bits& usable, Processor processor);

}  // namespace mazepath::detail::search::flood
