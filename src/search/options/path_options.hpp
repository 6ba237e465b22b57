// The options that work with every algorithm of the grid engine: `smooth`, `fewest_turns` and `nearest`.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "map/terrain.hpp"
#include "search/state/cell_labels.hpp"
#include "search/state/expansion_budget.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::options {

[[nodiscard]] bool has_line_of_sight(const Terrain& terrain, Point from, Point to);

/// Whether each point is in sight of the next. If all are neighbours, each must be a legal step from the one before.
[[nodiscard]] bool is_walkable(const Terrain& terrain, std::span<const Point> polyline);

/// Some of a path's cells, its ends among them, each in sight of the next. Where cells have costs, a line
/// must cost no more than the steps that it replaces.
[[nodiscard]] std::vector<Point> smoothed(const Terrain& terrain, std::span<const Point> cells,
                                          const ExpansionBudget& budget);

/// Returns a path for each direction in which such a path can leave a start. A path saves a turn by ending in one of
/// the `next_directions`. `cost` is that of a shortest path of the search. Both sets of labels are scratch.
[[nodiscard]] std::vector<Polyline> fewest_turns(const Search& search, double cost, DirectionSet next_directions,
                                                 CellLabels& distances, CellLabels& segments);

/// For when no goal can be reached: the reachable cells that are nearest, in a straight line, to any of `goals`. There
/// must be a reachable cell and a goal.
[[nodiscard]] std::vector<Point> nearest_cells(const Terrain& terrain, const std::function<bool(Cell)>& is_reachable,
                                               std::span<const Point> goals, const ExpansionBudget& budget);

}  // namespace mazepath::detail::search::options
