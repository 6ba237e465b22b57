// Converting points between the user's coordinates and the grid's.
#include "mazepath/frame.hpp"

#include <algorithm>

#include "map/bounds.hpp"

namespace mazepath {

Point Frame::size(const Grid& grid) const { return to_user(Point{grid.width(), grid.height()}); }

Point Frame::to_grid(Point point) const {
    // The clamp keeps a point that is far off the map from overflowing back onto it.
    const auto doubled = [](std::int32_t value) { return 2 * std::clamp(value, -(1 << 29), 1 << 29) + 1; };
    return thin_walls ? Point{doubled(point.x), doubled(point.y)} : point;
}

Point Frame::to_user(Point point) const { return thin_walls ? Point{point.x / 2, point.y / 2} : point; }

Query Frame::to_grid(Query query, const Grid& grid) const {
    for (std::vector<Point>* ends : {&query.starts, &query.goals}) {
        for (Point& end : *ends) {
            detail::require_inside("the cell", end, size(grid));
            end = to_grid(end);
        }
    }
    return query;
}

}  // namespace mazepath
