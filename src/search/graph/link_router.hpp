// A path through a few links, with the tuned flat searches for the legs between them.
//
// Each leg counts at first as the least that it could cost. The best route is picked, its first uncertain leg searched,
// and so on until the best route is certain (lazy shortest paths; Dellin and Srinivasa, 2016).
//
// No leg ever counts as more than its true cost, and a certain leg counts as exactly that cost, or as infinite if it is
// beyond the query's limit. A best route whose legs are all certain therefore costs no more than any other. Each leg is
// searched at most twice.
#pragma once

#include <optional>

#include "search/graph/best_first.hpp"
#include "search/graph/floor_solvers.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {

/// Whether each floor has flat rules, and so few links that routing through them is likely to be faster.
[[nodiscard]] bool may_route_by_links(const GridGraph& graph);

/// Also sets the result's algorithm and its count of expansions.
[[nodiscard]] std::optional<GraphPath> route_by_links(const GridGraph& graph, const DistanceBound& distance_bound,
                                                      FloorSolvers& floors, const Task& task, const Control& control,
                                                      Result& result);

}  // namespace mazepath::detail::search::graph
