// What every front end needs to know about a raster's coordinate system.
#pragma once

#include "mazepath/map.hpp"

namespace mazepath::detail {

/// Whether the coordinates are longitude and latitude. Throws `InputError` for angles in a unit other than degrees.
[[nodiscard]] bool is_in_degrees(const CoordinateSystem& crs);

}  // namespace mazepath::detail
