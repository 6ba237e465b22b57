// A path as the graph engine finds it, and the result that it becomes.
#pragma once

#include <vector>

#include "mazepath/result.hpp"
#include "search/graph/best_first.hpp"
#include "search/graph/state_labels.hpp"

namespace mazepath::detail::search::graph {

struct GraphPath {
    struct Node {
        Place place;
        /// The step that entered this cell, as in `StateLabels`.
        std::uint8_t step_id;
    };

    /// Every cell, from the start.
    std::vector<Node> nodes;
    double cost = 0;
};

/// The cost of a step from a usable place, or infinity if the step is forbidden. It ignores the agent's state.
[[nodiscard]] double step_cost(GridGraph& graph, Place from, std::uint8_t step_id);
/// The sum of those along a path, on the map as it is now.
[[nodiscard]] double cost_now(GridGraph& graph, const GraphPath& path);

/// The parent of a cell that is not a start, for a stateless agent.
[[nodiscard]] Place place_before(const GridGraph& graph, const StateLabels& labels, Slot slot, Place place);
[[nodiscard]] GraphPath path_to(const GridGraph& graph, const StateLabels& labels, Slot last);
/// Appends the path that a backward search found from a goal to the last node of `path`.
void extend_path(const GridGraph& graph, const GraphPath& backward, GraphPath& path);

/// Fills in every field of the result that describes the path. Throws if the cost has overflowed.
void describe_path(const GridGraph& graph, const GraphPath& path, const Query& query, Result& result);

/// Whether the rules allow a path, given as cells or as turning points.
[[nodiscard]] bool is_walkable(GridGraph& graph, std::span<const Point> path);

/// Replaces a shortest path of the task by the straight line between its ends, if that costs no more. Where a diagonal
/// step is as short as a straight one, it does the same to each part of the path. The cost is unchanged.
void straighten(GridGraph& graph, const DistanceBound& distance_bound, const Task& task, GraphPath& path);

}  // namespace mazepath::detail::search::graph
