// What every front end must know of a raster besides its samples.
#pragma once

#include "mazepath/map.hpp"

namespace mazepath::detail {

/// Whether its coordinates are longitude and latitude. Throws `InputError` for angles in another unit.
[[nodiscard]] bool is_in_degrees(const CoordinateSystem& crs);

}  // namespace mazepath::detail
