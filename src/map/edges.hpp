// The cells along the edges of a map.
#pragma once

#include <span>
#include <vector>

#include "mazepath/place.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::inline map {

/// Appends the cells of `edges`, on a map of `size`, that `keep` accepts. A border's corners come twice.
template <class Keep>
void add_edge_cells(std::span<const Edge> edges, Point size, std::vector<Point>& cells, Keep keep) {
    for (const Edge edge : edges) {
        const auto add_side = [&](Edge side, Point first, Point step) {
            if (edge != side && edge != Edge::border) return;
            for (Point p = first; p.x < size.x && p.y < size.y; p = p + step) {
                if (keep(p)) cells.push_back(p);
            }
        };
        add_side(Edge::top, {0, 0}, {1, 0});
        add_side(Edge::bottom, {0, size.y - 1}, {1, 0});
        add_side(Edge::left, {0, 0}, {0, 1});
        add_side(Edge::right, {size.x - 1, 0}, {0, 1});
    }
}

/// Those of every floor.
inline std::vector<Place> edge_places(std::span<const Edge> edges, Place size) {
    std::vector<Point> cells;
    add_edge_cells(edges, size.flat(), cells, [](Point) { return true; });
    std::vector<Place> places;
    for (std::int32_t z = 0; z < size.z; ++z) {
        for (const Point cell : cells) places.push_back({cell.x, cell.y, z});
    }
    return places;
}

}  // namespace mazepath::detail::inline map
