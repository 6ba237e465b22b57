// The cutting of a map into tiles, and the place of each tile's costs in an array.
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
};

/// A view of a cost for each cell.
class TileCosts {
public:
    /// As in a `Field`.
    static TileCosts row_by_row(double* costs, const Tiling& tiling) {
        const auto at = [&](Place cell) { return index_of(cell, tiling.size); };
        const Place tile = tiling.tile;
        return {costs, {at({tile.x}), at({0, tile.y}), at({0, 0, tile.z})}, tiling.size};
    }
    /// With each tile's costs together, so that a narrow search touches few pages.
    static TileCosts tile_by_tile(double* costs, const Tiling& tiling) {
        const auto at = [&](Place tile) { return index_of(tile, tiling.count) * count_cells(tiling.tile); };
        return {costs, {at({1}), at({0, 1}), at({0, 0, 1})}, tiling.tile};
    }

    /// The costs of a tile's cells, counted from one of them.
    struct Window {
        double* first;
        std::size_t a_row;
        std::size_t a_floor;

        double& operator[](Place offset) const { return first[offset.x + offset.y * a_row + offset.z * a_floor]; }
    };

    /// `cell` counts from the tile's first cell.
    [[nodiscard]] Window from(Place tile, Place cell = {}) const {
        return {costs_ + tile.x * a_tile_[0] + tile.y * a_tile_[1] + tile.z * a_tile_[2] + index_of(cell, array_size_),
                index_of({0, 1}, array_size_), index_of({0, 0, 1}, array_size_)};
    }

private:
    TileCosts(double* costs, std::array<std::size_t, 3> a_tile, Place array_size)
        : costs_(costs), a_tile_(a_tile), array_size_(array_size) {}

    double* costs_;
    // The distance in the array from one tile to the next, along each axis.
    std::array<std::size_t, 3> a_tile_;
    Place array_size_;
};

}  // namespace mazepath::detail::search::sweep
