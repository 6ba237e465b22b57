// A coordinate system in the forms that other formats want.
#pragma once

#include <string>

#include "map/geo_keys.hpp"
#include "mazepath/detail/rasters.hpp"

namespace mazepath::detail::files {

/// The system's EPSG code, or 0.
[[nodiscard]] int epsg_code(const CoordinateSystem& crs);
/// The same system with GeoTIFF keys, whose tie point is a cell's corner.
[[nodiscard]] CoordinateSystem as_geo_keys(CoordinateSystem crs);

}  // namespace mazepath::detail::files
