// Chooses landmarks on weighted terrain, and marks each cell with its costs from them.
#pragma once

#include "map/terrain.hpp"
#include "mazepath/control.hpp"
#include "search/state/landmarks.hpp"

namespace mazepath::detail::index::landmarks {

/// As many lanes as fit `max_bytes`, which may be none.
[[nodiscard]] search::Landmarks place_landmarks(const Terrain& terrain, std::uint64_t max_bytes, unsigned threads,
                                                const Control& control);

}  // namespace mazepath::detail::index::landmarks
