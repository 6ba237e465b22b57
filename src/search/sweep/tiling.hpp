// The cutting of a grid into tiles, and the place of each tile's costs in an array.
#pragma once

#include <algorithm>
#include <cstddef>

#include "map/box.hpp"
#include "search/sweep/plane.hpp"

namespace mazepath::detail::search::sweep {

inline Point tile_of(Point cell) { return {cell.x / tile_side, cell.y / tile_side}; }
/// The cell at the top left of the tile's plane, which is in its ring.
inline Point origin_of(Point tile) { return tile * tile_side - Point{1, 1}; }
/// The tiles across and down.
inline Point count_tiles(Point size) { return tile_of(size - Point{1, 1}) + Point{1, 1}; }

/// A view of a cost for each cell.
class TileCosts {
public:
    /// As in a `Field`.
    static TileCosts row_by_row(double* costs, Point size) {
        const auto width = static_cast<std::size_t>(size.x);
        return {costs, size, tile_side, width * tile_side, width};
    }
    /// With each tile's costs together, so that a narrow search touches few pages.
    static TileCosts tile_by_tile(double* costs, Point size) {
        return {costs, size, tile_cells, count_tiles(size).x * tile_cells, tile_side};
    }
    static constexpr std::size_t tile_cells = std::size_t{tile_side} * tile_side;

    [[nodiscard]] double& operator[](Point cell) const {
        return *in_tile(tile_of(cell), cell - tile_of(cell) * tile_side);
    }

    /// Fills a tile's plane from it and its neighbours. The cells of those that are not ready cost infinity.
    template <class IsReady>
    void load(Point tile, Plane& plane, IsReady is_ready) const {
        plane.fill(infinity);
        for (Point step{-1, -1}; step.y <= 1; ++step.y) {
            for (step.x = -1; step.x <= 1; ++step.x) {
                if (is_ready(tile + step)) each_cell(tile, step, plane, [](double kept, double& own) { own = kept; });
            }
        }
    }
    /// Asks for the memory of a tile, which then arrives all at once and not row by row.
    void prefetch_tile(Point tile) const {
        const Point size = size_ - tile * tile_side;
        for (Point p; p.y < std::min(tile_side, size.y); ++p.y) {
            for (p.x = 0; p.x < std::min(tile_side, size.x); p.x += 7) prefetch(in_tile(tile, p));
        }
    }
    void save(Point tile, Plane& plane) const {
        each_cell(tile, {}, plane, [](double& kept, double own) { kept = own; });
    }

    /// The cells of a plane that belong to the tile one step away, or with no step to its own.
    static Box part_toward(Point step) {
        const auto low = [](std::int32_t offset) { return offset == 0 ? 1 : (offset + 1) / 2 * (plane_side - 1); };
        const Point corner{low(step.x), low(step.y)};
        return {corner, {step.x == 0 ? tile_side : corner.x, step.y == 0 ? tile_side : corner.y}};
    }

private:
    TileCosts(double* costs, Point size, std::size_t a_tile_across, std::size_t a_tile_down, std::size_t a_row)
        : costs_(costs), size_(size), a_tile_across_(a_tile_across), a_tile_down_(a_tile_down), a_row_(a_row) {}

    [[nodiscard]] double* in_tile(Point tile, Point p) const {
        return costs_ + tile.y * a_tile_down_ + tile.x * a_tile_across_ + p.y * a_row_ + p.x;
    }

    template <class Copy>
    void each_cell(Point tile, Point step, Plane& plane, Copy copy) const {
        const Box part = part_toward(step);
        const Point room = size_ - origin_of(tile) - part.low;
        const Point size{std::min(part.width(), room.x), std::min(part.height(), room.y)};
        double* const kept = in_tile(tile + step, part.low - Point{1, 1} - step * tile_side);
        const auto copy_rows = [&](std::int32_t width) {
            for (std::int32_t y = 0; y < size.y; ++y) {
                // NOLINTNEXTLINE(misc-const-correctness): a load writes through it
                double* MAZEPATH_RESTRICT const own = plane[part.low.y + y] + part.low.x;
                for (std::int32_t x = 0; x < width; ++x) copy(kept[y * a_row_ + x], own[x]);
            }
        };
        // The usual widths are named, for the compiler to unroll.
        if (size.x == 1) return copy_rows(1);
        size.x == tile_side ? copy_rows(tile_side) : copy_rows(size.x);
    }

    double* costs_;
    Point size_;
    std::size_t a_tile_across_;
    std::size_t a_tile_down_;
    std::size_t a_row_;
};

}  // namespace mazepath::detail::search::sweep
