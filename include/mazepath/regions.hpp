// Counts the separate parts of a grid.
#pragma once

#include <cstdint>

#include "mazepath/grid.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {

/// The number of sets of usable cells that no path joins to each other. It takes linear time, and memory for
/// two rows; a radius adds a bit a cell.
[[nodiscard]] std::int64_t count_regions(const Grid& grid, const Rules& rules = {});

}  // namespace mazepath
