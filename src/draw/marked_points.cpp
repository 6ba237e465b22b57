#include "draw/marked_points.hpp"

#include <algorithm>

#include "map/bounds.hpp"
#include "map/edges.hpp"

namespace mazepath::detail::draw {

Ends ends_on_grid(const Map& map, const Query& query, const Result& result) {
    std::vector<Point> starts = query.starts;
    std::vector<Point> goals = query.goals;
    const auto add = [](std::vector<Point>& ends, Point end) {
        if (std::ranges::find(ends, end) == ends.end()) ends.push_back(end);
    };
    if (result.has_path()) add(starts, result.start);
    if (result.found()) {
        add(goals, result.goal);
    } else {
        add_edge_cells(query.goal_edges, map.frame.size(map.grid), goals,
                       [&](Point cell) { return map.grid.is_open(map.frame.to_grid(cell)); });
    }
    return {points_on_grid(map, starts), points_on_grid(map, goals)};
}

std::vector<Point> points_on_grid(const Map& map, std::span<const Point> points) {
    const Point size = map.frame.size(map.grid);
    std::vector<Point> on_grid;
    on_grid.reserve(points.size());
    for (const Point point : points) {
        require_inside("the point", point, size);
        on_grid.push_back(map.frame.to_grid(point));
    }
    return on_grid;
}

}  // namespace mazepath::detail::draw
