// The ends and the path that a drawing marks, as points of the grid.
#pragma once

#include <span>
#include <vector>

#include "mazepath/map.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail::draw {

/// In the grid's coordinates.
struct Ends {
    std::vector<Point> starts;
    std::vector<Point> goals;
};

/// Of a goal edge, only the cell that was reached is marked; where none was, all its open cells are.
[[nodiscard]] Ends ends_on_grid(const Map& map, const Query& query, const Result& result);

/// The user's points on the grid. Throws `OutsideError`.
[[nodiscard]] std::vector<Point> points_on_grid(const Map& map, std::span<const Point> points);

}  // namespace mazepath::detail::draw
