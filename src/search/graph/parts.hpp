// Counts the separate parts of a map under any stencil.
#pragma once

#include <cstdint>

#include "search/graph/space.hpp"

namespace mazepath::detail::search::graph {

/// Cells are in one part if a step or a link joins them, either way. Only walls count: not arrows, slopes or doors.
[[nodiscard]] std::int64_t count_parts(Space& space);

}  // namespace mazepath::detail::search::graph
