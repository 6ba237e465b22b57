// Grids for tests: drawn ones and seeded random ones.
#pragma once

#include <initializer_list>
#include <ostream>
#include <random>
#include <string>
#include <string_view>

#include "mazepath/grid.hpp"

namespace mazepath {

inline std::ostream& operator<<(std::ostream& out, Point p) { return out << to_string(p); }
std::ostream& operator<<(std::ostream& out, const Grid& grid);

}  // namespace mazepath

namespace mazepath::test {

using Random = std::mt19937_64;

/// From `low` to `high`, both included.
int between(Random& random, int low, int high);

/// '#' is a wall, a digit is a cost, and anything else is open.
Grid drawn(std::initializer_list<std::string_view> rows);

/// Each cell is a wall with a chance of `wall_percent`.
Grid random_grid(Random& random, int width, int height, int wall_percent);

Point random_point(Random& random, const Grid& grid);

}  // namespace mazepath::test
