// Copying a cell's cost from one grid to another.
#pragma once

#include <cmath>

#include "mazepath/grid.hpp"

namespace mazepath::detail::inline map {

/// As `Grid::set_cost`, but a grid without costs gets them only if it must.
inline void put_cost(Grid& grid, Point cell, double cost) {
    if (std::isinf(cost) || (cost == 1 && !grid.has_costs())) return grid.set_open(cell, cost == 1);
    grid.set_cost(cell, cost);
}

}  // namespace mazepath::detail::inline map
