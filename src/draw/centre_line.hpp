// Moves a shortest path, which runs close to the walls, into the middle of a picture's corridors.
#pragma once

#include <vector>

#include "draw/spot.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::detail::draw {

struct CentreLine {
    /// In the grid's coordinates, where a cell's centre is a whole number.
    std::vector<Spot> points;
    /// The usual width, in cells, of the corridors along the path.
    double corridor = 1;
};

/// The line keeps the ends of `turns`, which must not be empty, and passes every wall on the same side.
[[nodiscard]] CentreLine centre_line(const Grid& grid, const std::vector<Point>& turns);

}  // namespace mazepath::detail::draw
