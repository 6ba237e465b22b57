// Runs the textbook's searches on any graph whose steps all cost the same.
#pragma once

#include <optional>

#include "search/graph/graph_path.hpp"
#include "search/problem.hpp"

namespace mazepath::detail::search::graph {

/// Runs the problem's algorithm, for which `is_textbook` must hold. Throws `UnsupportedError` if a link does not cost
/// as much as a step.
[[nodiscard]] std::optional<GraphPath> count_steps_to_goal(GridGraph& graph, const Problem& problem, const Task& task,
                                                           StateLabels& labels, ExpansionBudget& budget);

}  // namespace mazepath::detail::search::graph
