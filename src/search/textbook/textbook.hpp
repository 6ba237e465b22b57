// The algorithms as they are taught. Each is in the file of its name.
#pragma once

#include <array>
#include <string_view>

#include "search/state/search.hpp"
#include "search/textbook/backtrack.hpp"
#include "search/textbook/bfs.hpp"
#include "search/textbook/dfs.hpp"
#include "search/textbook/plain_dfs.hpp"

namespace mazepath::detail::search::textbook {

/// Runs an algorithm for which `is_textbook` holds.
template <Maze Cells>
typename Cells::Path run_on(Cells& maze, Algorithm algorithm) {
    if (algorithm == Algorithm::bfs) return bfs(maze);
    if (algorithm == Algorithm::dfs) return dfs(maze);
    return algorithm == Algorithm::backtrack ? backtrack(maze) : plain_dfs(maze);
}

/// The four steps in the order of `Query::directions`, or in the algorithm's own order if that is empty.
[[nodiscard]] std::array<Point, 4> steps_in_order(Algorithm algorithm, std::string_view letters);

/// `run_on` for a flat grid with four moves. It clears `labels`, and labels cells with counts of steps.
[[nodiscard]] Polyline run_on_grid(const Search& search, CellLabels& labels, Algorithm algorithm);

/// A* clears `labels`, and labels cells with the keys of path_costs.hpp.
[[nodiscard]] Polyline astar(const Search& search, CellLabels& labels);

}  // namespace mazepath::detail::search::textbook
