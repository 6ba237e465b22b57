// What a raster's coordinate system tells without a library.
#pragma once

#include <cstddef>

#include "mazepath/map.hpp"

namespace mazepath::detail::inline map {

/// The directory of keys is a header and then an entry for each: its number, the tag that holds it, a count, its value.
inline constexpr std::size_t geo_entry_size = 4;

/// The value of a GeoTIFF key that is a code, or 0.
[[nodiscard]] int geo_key(const CoordinateSystem& crs, int key);
/// Whether its lengths are known to be no metres on the ground: those of Web Mercator, or another unit.
[[nodiscard]] bool has_other_lengths(const CoordinateSystem& crs);

}  // namespace mazepath::detail::inline map
