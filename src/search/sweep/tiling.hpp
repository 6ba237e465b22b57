// The cutting of a map into tiles.
#pragma once

#include <algorithm>

#include "search/graph/grid_graph.hpp"
#include "search/sweep/block.hpp"

namespace mazepath::detail::search::sweep {

/// A tile's block also holds a ring of its neighbours' cells, which is as wide as the longest step. Steps that stay on
/// their floor have square tiles on each floor.
struct Tiling {
    explicit Tiling(const graph::GridGraph& graph)
        : shape(graph.stencil().reach().z > 0 ? cube : square), size(graph.size()) {
        const std::int32_t width = std::max({graph.stencil().reach().x, graph.stencil().reach().y, 1});
        ring = {width, width, shape.axes - 2};
        tile = shape.size() - ring - ring;
        count = tile_of(size - Place{1, 1, 1}) + Place{1, 1, 1};
        for (const auto& table : graph.stencil().tables()) {
            for (const graph::Step& step : table.steps) most_axes = std::max(most_axes, count_axes(step.offset));
        }
    }

    [[nodiscard]] Place tile_of(Place cell) const { return {cell.x / tile.x, cell.y / tile.y, cell.z / tile.z}; }
    [[nodiscard]] Place first_cell(Place of) const { return {of.x * tile.x, of.y * tile.y, of.z * tile.z}; }
    /// The first cell of a tile's block.
    [[nodiscard]] Place origin_of(Place of) const { return first_cell(of) - ring; }

    /// The cells of a block that belong to one tile and lie on the map.
    struct Part {
        Place tile;
        /// In the block.
        Place first;
        Place size;
    };

    /// The part of a tile's block that belongs to its neighbour one `step` away, or with no step to the tile itself.
    [[nodiscard]] Part part_of(Place of, Place step = {}) const {
        Part part{of + step, {}, {}};
        for (const auto axis : {&Place::x, &Place::y, &Place::z}) {
            part.first.*axis = step.*axis < 0 ? 0 : ring.*axis + step.*axis * tile.*axis;
            part.size.*axis =
                std::min((step.*axis == 0 ? tile : ring).*axis, size.*axis - origin_of(of).*axis - part.first.*axis);
        }
        return part;
    }

    /// False if no single move leads from a tile to its neighbour one `step` away, as across a corner with four moves.
    [[nodiscard]] bool can_step(Place step) const { return step != Place{} && count_axes(step) <= most_axes; }

    /// Calls `visit` with the step to each tile that has cells in a tile's block, its own included.
    template <class Visit>
    void each_step_from(Place of, Visit visit) const {
        each_place({3, 3, 1 + 2 * ring.z}, [&](Place near) {
            if (const Place step = near - Place{1, 1, ring.z}; is_inside(of + step, count)) visit(step);
        });
    }

    const Shape& shape;
    /// Of the map, the ring and a tile, in cells.
    Place size;
    Place ring;
    Place tile;
    /// The tiles along each axis.
    Place count;
    /// The most axes along which one move goes.
    int most_axes = 1;

private:
    static int count_axes(Place step) { return (step.x != 0 ? 1 : 0) + (step.y != 0 ? 1 : 0) + (step.z != 0 ? 1 : 0); }
};

}  // namespace mazepath::detail::search::sweep
