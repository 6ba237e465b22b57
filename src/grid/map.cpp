// A map's cells, in its user's coordinates.
#include "mazepath/map.hpp"

#include "grid/bounds.hpp"

namespace mazepath {
namespace {

Point point_on_grid(const Map& map, Place place) {
    detail::require_inside("the cell", place, map.size().flat());
    return map.frame.to_grid(place.flat());
}

}  // namespace

Place Map::size() const {
    const Point cells = frame.size(grid);
    return {cells.x, cells.y, 1};
}

std::int64_t Map::count_walls() const {
    const std::int64_t posts = frame.thin_walls ? std::int64_t{size().x + 1} * (size().y + 1) : 0;
    return std::int64_t{grid.width()} * grid.height() - grid.count_open() - posts;
}

double Map::cost(Place place) const { return grid.cost(point_on_grid(*this, place)); }

void Map::set_open(Place place, bool open) { grid.set_open(point_on_grid(*this, place), open); }

void Map::set_cost(Place place, double cost) {
    if (frame.thin_walls) throw UnsupportedError("a thin-wall maze cannot have costs");
    grid.set_cost(point_on_grid(*this, place), cost);
}

}  // namespace mazepath
