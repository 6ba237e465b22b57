// The algorithms that label cells one at a time. Each is in the file of its name, and clears `labels` first.
#pragma once

#include "search/labels.hpp"
#include "search/search.hpp"

namespace mazepath::detail {

/// These three label cells with counts of steps.
[[nodiscard]] Polyline dfs(const Search& search, Labels& labels);
[[nodiscard]] Polyline backtrack(const Search& search, Labels& labels);
[[nodiscard]] Polyline bfs(const Search& search, Labels& labels);

/// These label cells with the keys of costs.hpp.
[[nodiscard]] Polyline astar(const Search& search, Labels& labels);
[[nodiscard]] Polyline dijkstra(const Search& search, Labels& labels);
/// Runs `dijkstra` past every goal, up to the search's `max_cost`.
void label_all_within(const Search& search, Labels& labels);

}  // namespace mazepath::detail
