// The cells along the edges of a map.
#pragma once

#include <span>

#include "mazepath/detail/places.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::inline map {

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
