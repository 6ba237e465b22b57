// Counts the separate parts of a map under any stencil.
#pragma once

#include <cstdint>

#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::search::graph {

/// Cells are in one part if a step or a link joins them, either way. Only walls count: not arrows, slopes or doors.
[[nodiscard]] std::int64_t count_components(GridGraph& graph);

}  // namespace mazepath::detail::search::graph
