// The backend that searches the grid, steered by landmarks if the index has any.
#pragma once

#include "index/backend.hpp"
#include "search/state/landmarks.hpp"

namespace mazepath::detail::index::landmarks {

/// The landmarks must outlive it.
[[nodiscard]] std::unique_ptr<Backend> make_backend(const search::Landmarks& landmarks, const GridRules& rules);

}  // namespace mazepath::detail::index::landmarks
