// Solves the textbook maze exercise. `read_classic` reads the exercise's input.
#pragma once

#include <vector>

#include "mazepath/grid.hpp"

namespace mazepath {

/// A shortest path from the top-left cell to the bottom-right cell, ignoring costs. Of all shortest paths it is the
/// first in the order up, left, down, right. `dfs` finds the same path, but this takes linear time. The result is empty
/// if there is no path or a corner is a wall.
[[nodiscard]] std::vector<Point> classic_path(const Grid& grid);

}  // namespace mazepath
