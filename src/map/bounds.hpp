// A map's edges: the cells along them, wrapping around them, and the error for a place beyond them.
#pragma once

#include <span>
#include <string_view>

#include "mazepath/detail/places.hpp"
#include "mazepath/map.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::inline map {

inline std::int32_t wrapped(std::int32_t coordinate, std::int32_t size) {
    return coordinate >= 0 && coordinate < size ? coordinate : (coordinate % size + size) % size;
}

[[noreturn]] void refuse_outside(std::string_view what, Place place, Place size, bool has_floors, Point first);

/// Throws `OutsideError` unless a map of `size` holds the place. `what` names it, as in "the start".
inline void require_inside(std::string_view what, Place place, Place size, bool has_floors, Point first = {}) {
    if (!is_inside(place, size, first)) refuse_outside(what, place, size, has_floors, first);
}

inline void require_inside(std::string_view what, Place place, const Map& map) {
    require_inside(what, place, map.size(), map.frame.has_floors(), map.frame.first_tile);
}

inline void require_inside(std::string_view what, Point point, Point size) {
    require_inside(what, to_place(point), {size.x, size.y, 1}, false);
}

/// Calls `visit` with each place on these edges of a map of `size`, on every floor. `Edge::border` visits each corner
/// twice.
template <class Visit>
void each_edge_place(std::span<const Edge> edges, Place size, Visit visit) {
    for (const Edge edge : edges) {
        const auto visit_side = [&](Edge side, Place first, Place count) {
            if (edge == side || edge == Edge::border) each_place(count, [&](Place offset) { visit(first + offset); });
        };
        visit_side(Edge::top, {}, {size.x, 1, size.z});
        visit_side(Edge::bottom, {0, size.y - 1}, {size.x, 1, size.z});
        visit_side(Edge::left, {}, {1, size.y, size.z});
        visit_side(Edge::right, {size.x - 1}, {1, size.y, size.z});
    }
}

}  // namespace mazepath::detail::inline map
