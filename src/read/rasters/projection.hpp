// Measures a projected raster on the ground. It asks only where points lie, and so needs no list of projections.
#pragma once

#include "mazepath/detail/rasters.hpp"

namespace mazepath::detail::read::rasters {

/// If the projection is cylindrical, this sets the world's `rows` and `period`. Otherwise it sets a `doubt` if the
/// projection's metres are more than 5% from the ground's, anywhere that the grid has data.
void measure_projection(const SystemFacts& system, const Grid& grid, World& world);

}  // namespace mazepath::detail::read::rasters
