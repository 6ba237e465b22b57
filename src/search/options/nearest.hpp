// Where to go when no goal can be reached.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "map/terrain.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::options {

/// The reachable cells that are nearest, in a straight line, to any of `goals`. There must be a reachable
/// cell and a goal.
[[nodiscard]] std::vector<Point> nearest_cells(const Terrain& terrain, const std::function<bool(Cell)>& is_reachable,
                                               std::span<const Point> goals, const ExpansionBudget& budget);

}  // namespace mazepath::detail::search::options
