// Costs in a volume, a cube at a time. A search that goes cell by cell waits for memory at every step of its wide
// front.
//
// The cubes overlap by their rims, and each cell is inside just one. When a cube lowers a cell of its rim, that cell's
// own cube is relaxed again, lowest costs first. The result is exact, because only one set of costs is left unchanged
// by every step.
#pragma once

#include "search/graph/best_first.hpp"

namespace mazepath::detail::search::graph {

[[nodiscard]] bool may_sweep_volume(const GridGraph& graph);

/// As `best_first`, but with goals it fills in the step ids only along the path. Returns nothing if the volume proves
/// too winding for a sweep.
[[nodiscard]] std::optional<Outcome> sweep_volume(const GridGraph& graph, const Task& task, StateLabels& labels,
                                                  ExpansionBudget& budget);

}  // namespace mazepath::detail::search::graph
