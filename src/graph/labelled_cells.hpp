// What the labels of a search with no goal say of each cell, which may have many states.
#pragma once

#include <vector>

#include "graph/best_first.hpp"

namespace mazepath::detail::graph {

/// Takes over the labels' memory where they hold all cells. Costs are divided by `unit`.
[[nodiscard]] Field take_field(const Space& space, StateLabels& labels, double unit);
[[nodiscard]] std::vector<MapReachedCell> list_reached(const Space& space, const StateLabels& labels, double unit);

/// The cheapest state among the cells that are nearest to a goal in a straight line.
[[nodiscard]] Slot nearest_state(const Space& space, const Gauge& gauge, const StateLabels& labels,
                                 std::span<const Place> goals, const search::Meter& meter);

}  // namespace mazepath::detail::graph
