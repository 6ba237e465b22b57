// The backend that searches the grid, guided by landmarks if the index has any.
#pragma once

#include "index/backend.hpp"
#include "map/terrain.hpp"
#include "mazepath/control.hpp"
#include "search/state/landmarks.hpp"

namespace mazepath::detail::index::landmarks {

/// Chooses landmarks on weighted terrain, and marks each cell with its costs from them. The result has as many lanes as
/// fit in `max_bytes`, which may be none.
[[nodiscard]] search::Landmarks place_landmarks(const Terrain& terrain, std::uint64_t max_bytes, unsigned threads,
                                                const Control& control);

/// The landmarks must outlive the backend.
[[nodiscard]] std::unique_ptr<Backend> make_backend(const search::Landmarks& landmarks, const GridRules& rules);

}  // namespace mazepath::detail::index::landmarks
