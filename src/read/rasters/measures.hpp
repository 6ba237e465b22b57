// Measures a raster in metres.
#pragma once

#include "mazepath/detail/rasters.hpp"

namespace mazepath::detail::read::rasters {

/// The metres in a unit such as "ft", "US survey foot", "µm" or "metres above sea level".
[[nodiscard]] std::optional<double> metres_in(std::string_view unit);

[[nodiscard]] std::string in_digits(double number);

/// If the projection is cylindrical, this sets the world's `rows` and `period`. Otherwise it sets a `doubt` if the
/// projection's metres are more than 5% from the ground's, at any cell that has data.
void measure_projection(const SystemFacts& system, Point size, const std::function<bool(Point)>& has_data,
                        World& world);

}  // namespace mazepath::detail::read::rasters
