// A map as the solver reads it, and the conversion between its user's places and the points of its grid.
#pragma once

#include <algorithm>

#include "map/bounds.hpp"

namespace mazepath::detail::inline map {

/// Refers to a `Map`, to a `Map` whose grid is replaced by another of the same size, or to a bare `Grid`.
struct MapRef {
    MapRef(const Map& map, const Grid& cells) : rest(map), grid(cells) {}
    explicit MapRef(const Map& map) : MapRef(map, map.grid) {}
    explicit MapRef(const Grid& cells) : MapRef(blank_map(), cells) {}

    [[nodiscard]] bool is_bare_grid() const { return &rest == &blank_map(); }
    /// The numbers of columns, rows and floors, in the user's cells.
    [[nodiscard]] Place size() const { return size_of(grid, frame); }
    [[nodiscard]] static Place size_of(const Grid& grid, const Frame& frame) {
        const Point cells = frame.size(grid);
        if (!frame.has_floors()) return {cells.x, cells.y, 1};
        return {cells.x, frame.floor_rows, (cells.y + 1) / (frame.floor_rows + 1)};
    }

    /// A place that is off the map stays off the grid.
    [[nodiscard]] Point to_grid(Place place) const {
        return is_inside(place, size(), frame.first_tile) ? frame.to_grid(frame.unfolded(place)) : Point{-1, -1};
    }
    /// Like the function above, but throws `OutsideError` for a place that is off the map. `what` names the place, as
    /// in "the start".
    [[nodiscard]] Point to_grid(std::string_view what, Place place) const {
        require_inside(what, place, size(), frame.has_floors(), frame.first_tile);
        return frame.to_grid(frame.unfolded(place));
    }
    [[nodiscard]] Place to_user(Point point) const { return frame.folded(frame.to_user(point)); }

    /// All of the map but its grid.
    const Map& rest;
    const Grid& grid;
    const Frame& frame = rest.frame;
    const Links& links = rest.links;

private:
    static const Map& blank_map() {
        static const Map blank{.grid = Grid(1, 1)};
        return blank;
    }
};

[[nodiscard]] inline std::vector<Place> to_places(std::span<const Point> points, const Frame& frame = {}) {
    std::vector<Place> places(points.size());
    std::ranges::transform(points, places.begin(), [&](Point point) { return frame.folded(point); });
    return places;
}

/// With thin walls, each of the user's steps is two steps on the grid, and every second point of a path is a doorway.
inline double steps_a_cell(const Frame& frame) { return frame.thin_walls ? 2 : 1; }
inline bool is_doorway(Point point) { return point.x % 2 == 0 || point.y % 2 == 0; }

}  // namespace mazepath::detail::inline map
