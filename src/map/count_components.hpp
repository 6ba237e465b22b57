// Counts the connected components of a terrain.
#pragma once

#include "map/terrain.hpp"

namespace mazepath::detail::inline map {

/// Counting takes linear time, and memory for two rows.
[[nodiscard]] std::int64_t count_components(const Terrain& terrain);

}  // namespace mazepath::detail::inline map
