// The two ends of the pipeline: a user's query onto the grid, and an engine's answer back to the user.
// A `Cell` is a `Point` on a bare grid, where nothing but the type changes, and a `Place` on a map.
#pragma once

#include <algorithm>
#include <span>

#include "map/map_ref.hpp"
#include "map/polyline.hpp"
#include "mazepath/field.hpp"
#include "solver/areas.hpp"

namespace mazepath::detail::solver {

constexpr Place as_place(Place place) { return place; }
constexpr Place as_place(Point point) { return to_place(point); }

/// `what` names the cells in an `OutsideError`, as in "the start".
template <class Cell>
[[nodiscard]] std::vector<Point> to_grid(const MapRef& map, std::string_view what, std::span<const Cell> cells) {
    std::vector<Point> points(cells.size());
    std::ranges::transform(cells, points.begin(), [&](Cell cell) { return map.to_grid(what, as_place(cell)); });
    return points;
}

template <class Cell>
[[nodiscard]] Areas to_grid(const MapRef& map, std::string_view what, const std::vector<std::vector<Cell>>& areas) {
    Areas points;
    for (const std::vector<Cell>& area : areas) points.push_back(to_grid<Cell>(map, what, std::span(area)));
    return points;
}

template <class Cell>
[[nodiscard]] search::Problem to_grid(const MapRef& map, const BasicQuery<Cell>& query) {
    return {{to_grid<Cell>(map, "the start", query.starts),
             to_grid<Cell>(map, "the goal", query.goals),
             query.goal_edges,
             query.goal_centre,
             query.max_cost * steps_a_cell(map.frame),
             query.nearest,
             query.fewest_turns,
             query.smooth,
             query.path_form,
             query.algorithm,
             query.max_expansions,
             query.sources,
             query.corridor,
             query.goal_keys,
             query.letters,
             to_grid<Cell>(map, "the avoided cell", query.avoid),
             query.snap,
             to_grid<Cell>(map, "the stop", query.via),
             query.any_order,
             query.snap_within,
             to_grid<Cell>(map, "the start", query.start_areas),
             to_grid<Cell>(map, "the goal", query.goal_areas),
             to_grid<Cell>(map, "the stop", query.via_areas),
             to_grid<Cell>(map, "the avoided cell", query.avoid_areas),
             query.directions,
             query.start_costs}};
}

template <class Cell>
[[nodiscard]] Cell to_user(const Frame& frame, Point point) {
    if constexpr (std::is_same_v<Cell, Point>) {
        return point;
    } else {
        return frame.folded(frame.to_user(point));
    }
}

template <class Cell>
[[nodiscard]] std::vector<Cell> to_user(const Frame& frame, std::vector<Point> points) {
    if constexpr (std::is_same_v<Cell, Point>) {
        return points;
    } else {
        std::vector<Cell> cells(points.size());
        std::ranges::transform(points, cells.begin(), [&](Point point) { return to_user<Cell>(frame, point); });
        return cells;
    }
}

/// What the user wants of a path.
struct PathWish {
    PathForm form;
    bool letters;
    double snap_distance;
};

/// Changes what the problem asks of the engine, so that `to_user` can fulfil the wish that this returns. If it
/// `takes_turns`, `to_user` fills in the cells between turning points, so that a long path is held only once.
[[nodiscard]] PathWish ask_for_path(search::Problem& problem, const Frame& frame, bool takes_turns);

template <class Cell>
[[nodiscard]] BasicResult<Cell> to_user(const Frame& frame, Result&& result, const PathWish& wish);
template <class Cell>
[[nodiscard]] BasicTrace<Cell> to_user(const Frame& frame, Trace trace, const PathWish& wish);
template <class Cell>
[[nodiscard]] std::vector<BasicReachedCell<Cell>> to_user(const Frame& frame, const std::vector<ReachedCell>& cells);
[[nodiscard]] Field to_user(const Frame& frame, Field field);

}  // namespace mazepath::detail::solver
