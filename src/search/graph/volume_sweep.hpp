// Costs in a volume, a cube at a time. A search that goes cell by cell waits for memory at every step of its wide
// front.
//
// The cubes overlap by their rims, and each cell is inside just one. A cube that lowers a cell of its rim has that
// cell's own cube gone over again, those with lower costs first. Only one set of costs is left unchanged by every step.
#pragma once

#include "search/graph/best_first.hpp"

namespace mazepath::detail::search::graph {

[[nodiscard]] bool may_sweep_volume(const GridGraph& graph);

/// As `best_first`, but it fills in the ways only for the path, if there are goals. Nothing if the volume proves too
/// winding for it.
[[nodiscard]] std::optional<Outcome> sweep_volume(const GridGraph& graph, const Task& task, StateLabels& labels,
                                                  ExpansionBudget& budget);

}  // namespace mazepath::detail::search::graph
