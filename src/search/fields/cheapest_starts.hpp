// Which start each cell of a field belongs to, for an agent without a state.
#pragma once

#include <span>
#include <vector>

#include "mazepath/field.hpp"
#include "search/graph/grid_graph.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::fields {

/// Returns `Field::sources`. The field must be that of these starts, and its costs are `scale` times the graph's. If
/// `start_costs` is empty, each start costs 0.
[[nodiscard]] std::vector<std::int32_t> cheapest_starts(graph::GridGraph& graph, const Field& field,
                                                        std::span<const Place> starts,
                                                        std::span<const double> start_costs, double scale,
                                                        const ExpansionBudget& budget);

}  // namespace mazepath::detail::search::fields
