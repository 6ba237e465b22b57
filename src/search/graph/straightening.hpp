// Of several paths that cost the same, prefers the one along a straight line.
#pragma once

#include "search/graph/best_first.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {

/// Replaces a shortest trail of the task by the straight line between its ends, if that costs no more. Where a diagonal
/// step is as short as a straight one, it does the same to each part of the trail. The trail's cost stays.
void straighten(GridGraph& graph, const DistanceBound& distance_bound, const Task& task, GraphPath& path);

}  // namespace mazepath::detail::search::graph
