// Lengths on the ground, from longitude and latitude.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "mazepath/frame.hpp"

namespace mazepath::detail::inline map {

/// The shape of the Earth or of another body. The default is WGS 84. All angles are in degrees.
struct Ellipsoid {
    double equator_radius = 6'378'137;
    double flattening = 1 / 298.257223563;

    /// The sizes of the rows between these latitudes, whose cells are `width` degrees wide.
    [[nodiscard]] std::vector<RowSize> rows_between(std::span<const double> latitudes, double width) const;
    /// The sizes of the rows of a grid of longitude and latitude, whose unit is this many degrees.
    [[nodiscard]] std::vector<RowSize> rows_of_degrees(const World& world, double unit = 1) const;
    /// The point in space, in metres from the centre.
    [[nodiscard]] std::array<double, 3> geocentric(Position degrees) const;
};

}  // namespace mazepath::detail::inline map
