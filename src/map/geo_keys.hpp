// Reads a few facts from a raster's coordinate system, without a GIS library.
#pragma once

#include <cstddef>

#include "mazepath/map.hpp"

namespace mazepath::detail::inline map {

/// The GeoKey directory has a header and then an entry for each key. An entry is four numbers: the key, the tag that
/// holds its value, a count, and the value.
inline constexpr std::size_t geo_entry_size = 4;

/// The value of a GeoTIFF key that is a code, or 0.
[[nodiscard]] int geo_key(const CoordinateSystem& crs, int key);
/// Whether the system's lengths are known not to be true metres, because it is Web Mercator or has another unit.
[[nodiscard]] bool has_other_lengths(const CoordinateSystem& crs);

}  // namespace mazepath::detail::inline map
