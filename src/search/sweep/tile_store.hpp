// The costs that a sweep has found, and their way into a block and back.
#pragma once

#include <span>
#include <vector>

#include "base/pages.hpp"
#include "search/sweep/tiling.hpp"

namespace mazepath::detail::search::sweep {

/// A cell, and the cost of reaching it or the estimate for a path through it.
struct Reached {
    Place cell;
    double cost;
};

/// Threads may load and save at once if their tiles do not touch, and the store is that of a field.
class TileStore {
public:
    /// For a field. It must have a cost and a flow for each cell.
    TileStore(const Tiling& tiling, Field& field);
    /// For paths. A tile takes memory only once it is reached.
    explicit TileStore(const Tiling& tiling);

    [[nodiscard]] const Tiling& tiling() const { return tiling_; }
    [[nodiscard]] bool has_flow() const { return flow_ != nullptr; }
    [[nodiscard]] double cost(Place cell) const;
    /// Returns false if the cell already costs no more.
    bool lower(Place cell, double cost);
    /// Makes every cost infinite. It is only for paths.
    void clear();

    /// Asks for the memory of a tile, which then arrives all at once and not row by row.
    void prefetch_tile(Place tile) const;
    void load(Place tile, Block& block, Processor processor) const;
    /// Saves those of the tile's own rows that have lowered cells.
    void save(Place tile, const Block& block, Lines lowered, Processor processor);
    /// Saves the flow codes of the same rows.
    void save_flow(Place tile, const Block& flow, Lines lowered, Processor processor);

    /// Saves the cells of a part of the ring that are lower in the block. Lists them in `room`, and returns that list.
    std::span<Reached> save_lowered(Place tile, const Tiling::Part& part, const Block& block, std::span<Reached> room);

private:
    // The costs of a tile's cells, counted from one of them.
    struct Window {
        double* first;
        std::size_t a_row;
        std::size_t a_floor;

        double& operator[](Place offset) const { return first[offset.x + offset.y * a_row + offset.z * a_floor]; }
    };

    [[nodiscard]] double*& first_of(Place tile) const { return firsts_[index_of(tile, tiling_.count)]; }
    [[nodiscard]] Window window_at(Place tile, Place cell) const;
    void make_ready(Place tile);
    template <class Copy>
    void each_row(Place tile, const Tiling::Part& part, Copy copy) const;

    Tiling tiling_;
    // That of the arrays that hold the costs: the whole field, or a tile.
    Place array_size_;
    // The cost of each tile's first cell. It is null if the tile is not ready, and its costs then count as infinite.
    ZeroPages<double*> firsts_;
    std::uint8_t* flow_ = nullptr;
    // For paths: the tiles that are ready, and their costs in the same order.
    std::vector<Place> readied_;
    ZeroPages<double> memory_;
};

}  // namespace mazepath::detail::search::sweep
