// Fields and long paths, a tile at a time. A search that goes cell by cell waits for memory at every step of its wide
// front, whereas a tile stays in the cache and suits vector code.
#pragma once

#include <optional>

#include "mazepath/field.hpp"
#include "search/graph/graph_path.hpp"
#include "search/sweep/wavefront.hpp"

namespace mazepath::detail::search::sweep {

/// False for costs that could be 0 or could overflow, since a path could then not be traced back from its sums. Also
/// false for a flat map that is narrower than a tile.
[[nodiscard]] bool may_sweep(const CostPlane::Range& costs, Place size);
/// Also false for rules and maps that no relaxer serves.
[[nodiscard]] bool may_sweep(const graph::GridGraph& graph);

/// A field in which no cell is reached.
[[nodiscard]] Field blank_field(const graph::GridGraph& graph, const ExpansionBudget& budget);

/// Clears the cells beyond the limit, and returns the highest cost that is left.
double drop_unreached(Field& field, double max_cost, Processor processor);

/// Returns nothing if the sweep gives up.
[[nodiscard]] std::optional<Field> swept_field(const Wave& wave);

/// Returns nothing if the sweep gives up, and a path without nodes if there is none. The store is scratch memory for
/// this graph, which is made on its first use.
[[nodiscard]] std::optional<graph::GraphPath> swept_path(const Wave& wave, std::optional<TileStore>& store);

}  // namespace mazepath::detail::search::sweep
