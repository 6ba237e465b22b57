// A lower bound on the distance between two places, for any stencil.
//
// Take weights for the three axes such that no step's weighted offset is above its length. No path is then shorter than
// its weighted offset either. Such weights form a polyhedron, and the best for any offset are at one of its corners.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "search/graph/grid_graph.hpp"
#include "search/state/box_tree.hpp"

namespace mazepath::detail::search::graph {

class DistanceBound {
public:
    using Weights = std::array<double, 3>;

    explicit DistanceBound(const GridGraph& graph);

    /// Converts to coordinates in which a step's offset is the same from every cell.
    [[nodiscard]] Place on_lattice(Place place) const {
        const Point point = hexagons_ ? hexagons_->on_lattice(place.flat()) : place.flat();
        return {point.x, point.y, place.z};
    }
    [[nodiscard]] Extent extent(Place place) const { return {on_lattice(place), on_lattice(place)}; }
    /// The box around these places on the lattice. There must be at least one.
    [[nodiscard]] Extent extent(std::span<const Place> places) const;

    /// A lower bound on the length of any path that uses no link.
    [[nodiscard]] double least_length(const Extent& from, const Extent& to) const {
        const Weights gap = gaps(from, to);
        double least = 0;
        for (const Weights& corner : corners_)
            least = std::max(least, corner[0] * gap[0] + corner[1] * gap[1] + corner[2] * gap[2]);
        return least;
    }

    /// The straight-line distance, using the cell size at the row of `to`.
    [[nodiscard]] double distance(const Extent& from, Place to) const;
    [[nodiscard]] double distance(Place from, Place to) const { return distance(extent(from), to); }

private:
    [[nodiscard]] Weights gaps(const Extent& a, const Extent& b) const {
        const auto along = [&](std::int32_t Place::*axis) -> double {
            const std::int32_t direct = std::max({a.low.*axis - b.high.*axis, b.low.*axis - a.high.*axis, 0});
            return std::min(direct, period_.*axis - std::max(a.high.*axis - b.low.*axis, b.high.*axis - a.low.*axis));
        };
        return {along(&Place::x), along(&Place::y), along(&Place::z)};
    }

    const AgentRules& rules_;
    std::optional<Hexagons> hexagons_;
    StepLengths rows_;
    // The distance around the map along each axis. It is too long to matter where the edges do not wrap.
    Place period_;
    std::vector<Weights> corners_;
};

}  // namespace mazepath::detail::search::graph
