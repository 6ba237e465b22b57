// The cells that an agent of some radius can stand on.
#pragma once

#include <string_view>

#include "mazepath/detail/bits.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail {

/// Throws `InputError` for a radius that is negative or not finite, or an unknown enumerator.
void check_rules(const Rules& rules);

/// The open cells whose centre is more than `radius` from every wall's. O(radius) for each word of cells.
[[nodiscard]] Bits clear_cells(const Bits& open, double radius);

/// Recomputes `clear` in the square that an edit of `open` can affect, and lists the cells that changed.
void patch_clear_cells(const Bits& open, double radius, Point edited, Bits& clear, std::vector<Point>& changed);

/// Throws `OutsideError` or `BlockedError` unless `end` is usable. `what` is "the start" or "the goal".
void require_usable(std::string_view what, Point end, const Bits& open, const Bits& usable);

}  // namespace mazepath::detail
