// What every front end must know of a raster besides its samples.
#pragma once

#include <filesystem>

#include "mazepath/map.hpp"

namespace mazepath::detail {

/// Whether its coordinates are longitude and latitude. Throws `InputError` for angles in another unit.
[[nodiscard]] bool is_in_degrees(const CoordinateSystem& crs);

/// Gives an ASCII grid the coordinate system of its .prj file. Throws `InputError` where the files that GDAL keeps
/// beside a raster would change what was read.
void heed_sidecars(const std::filesystem::path& path, Map& map);

}  // namespace mazepath::detail
