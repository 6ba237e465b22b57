// The algorithms as they are taught. Each is in the file of its name, and clears `labels` first.
#pragma once

#include "search/state/cell_labels.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::textbook {

/// These three label cells with counts of steps.
[[nodiscard]] Polyline dfs(const Search& search, CellLabels& labels);
[[nodiscard]] Polyline backtrack(const Search& search, CellLabels& labels);
[[nodiscard]] Polyline bfs(const Search& search, CellLabels& labels);

/// A* labels cells with the keys of path_costs.hpp.
[[nodiscard]] Polyline astar(const Search& search, CellLabels& labels);

}  // namespace mazepath::detail::search::textbook
