// Dijkstra's algorithm. All these functions clear `labels`, and fill them with the keys of path_costs.hpp.
#pragma once

#include "search/state/cell_labels.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::costs {

[[nodiscard]] Polyline dijkstra(const Search& search, CellLabels& labels);

/// A* on the same buckets, for eight moves where all cells cost the same. It is not recorded.
[[nodiscard]] Polyline bucket_astar(const Search& search, CellLabels& labels);

/// Continues past every goal, up to the search's `max_cost`.
void label_all_within(const Search& search, CellLabels& labels);

}  // namespace mazepath::detail::search::costs
