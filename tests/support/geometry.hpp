// Exact distances in the plane, for the tests of the radius.
#pragma once

#include <algorithm>
#include <cmath>

#include "mazepath/place.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::test {

/// From a line to the square of a cell. The distance to a square is convex along a
/// line, so a ternary search finds its least value.
inline double distance_to_square(Vertex from, Vertex to, Point square, const CellSize& cell = {}) {
    const auto at = [&](double share) {
        const double x = from.x + share * (to.x - from.x) - square.x;
        const double y = from.y + share * (to.y - from.y) - square.y;
        return std::hypot(std::max(std::abs(x) - 0.5, 0.0) * cell.x, std::max(std::abs(y) - 0.5, 0.0) * cell.y);
    };
    double low = 0;
    double high = from == to ? 0 : 1;
    while (high - low > 1e-12) {
        const double third = (high - low) / 3;
        at(low + third) < at(high - third) ? high -= third : low += third;
    }
    return at(low);
}

inline double distance_to_square(Place from, Place to, Place square, const CellSize& cell = {}) {
    return distance_to_square(to_vertex(from.flat()), to_vertex(to.flat()), square.flat(), cell);
}

}  // namespace mazepath::test
