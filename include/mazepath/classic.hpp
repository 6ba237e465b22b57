// The answer to the textbook exercise. For its input see `read_classic`.
#pragma once

#include <vector>

#include "mazepath/grid.hpp"

namespace mazepath {

/// The path from the top left to the bottom right that `dfs` would find, in linear time: of all the shortest,
/// the first in the order up, left, down, right. Empty if there is none, or a corner is a wall. Costs are ignored.
[[nodiscard]] std::vector<Point> classic_path(const Grid& grid);

}  // namespace mazepath
