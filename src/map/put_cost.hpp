// Copying a cell's cost from one grid to another.
#pragma once

#include <cmath>

#include "mazepath/grid.hpp"

namespace mazepath::detail::inline map {

/// Like `Grid::set_cost`, but a cost of 1 does not make a grid without costs allocate them.
inline void put_cost(Grid& grid, Point cell, double cost) {
    if (std::isinf(cost) || (cost == 1 && !grid.has_costs())) return grid.set_open(cell, cost == 1);
    grid.set_cost(cell, cost);
}

}  // namespace mazepath::detail::inline map
