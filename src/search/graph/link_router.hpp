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

class LinkRouter {
public:
    /// Both must outlive it.
    LinkRouter(const GridGraph& graph, const DistanceBound& distance_bound);

    /// Whether each floor has flat rules, and so few links that this is likely to be the quicker way.
    [[nodiscard]] bool suit_the_map() const;
    /// Sets the result's algorithm and its count of expansions.
    [[nodiscard]] std::optional<GraphPath> find_path(const Task& task, const Control& control, Result& result);

private:
    class Journey;

    const GridGraph& graph_;
    const DistanceBound& distance_bound_;
    FloorSolvers floors_;
};

}  // namespace mazepath::detail::search::graph
