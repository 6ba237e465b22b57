// A coordinate system in the forms that other formats want.
#pragma once

#include <string>

#include "mazepath/map.hpp"

namespace mazepath::detail::files {

/// The value of a GeoTIFF key that is a code, or 0. It loads no library.
[[nodiscard]] int geo_key(const CoordinateSystem& crs, int key);
[[nodiscard]] bool is_in_degrees(const CoordinateSystem& crs);
/// Or 0.
[[nodiscard]] int epsg_code(const CoordinateSystem& crs);
/// With GeoTIFF keys, whose tie point is a cell's corner.
[[nodiscard]] CoordinateSystem as_geo_keys(CoordinateSystem crs);

}  // namespace mazepath::detail::files
