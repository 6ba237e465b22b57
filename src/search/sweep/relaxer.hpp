// Makes the costs within one tile as low as those in the ring around it allow.
//
// A sweep lowers each row from the one before it, many cells at once. Sweeps go down, up, and the same on the
// transpose, until nothing changes. Each step is added as `CellCosts` adds it, and only one set of costs is left
// unchanged by every step, so the outcome is Dijkstra's bit for bit.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "map/terrain.hpp"
#include "search/sweep/plane.hpp"

namespace mazepath::detail::search::sweep {

/// Which diagonal steps there are, by the cells beside them that must be open.
enum class Diagonals : std::uint8_t { none, both_sides, one_side, any };

class Relaxer {
public:
    /// The costs that steps out of the tile offer to the ring. There is a line for each side, by `Direction`, along x
    /// or y.
    using Offers = std::array<std::array<double, plane_side>, 4>;

    Relaxer(const Terrain& terrain, Processor processor);

    /// Loads the tile whose plane starts at this cell, and returns how many of the plane's cells are usable.
    std::int32_t load(Point origin);

    /// `lowered` has the lines from which a step may lower a cost. Leaves the ring as it is, and
    /// returns how many rows it swept.
    std::int32_t relax(Plane& costs, Lines lowered, Offers& offers);

    /// Writes the flow of a tile's cells into that of the grid.
    void find_flow(Point origin, const Plane& costs, std::span<std::uint8_t> flow);

private:
    using Row = std::array<double, plane_side>;

    /// The lengths of the steps into a row, by column. Infinity forbids a step.
    struct Lengths {
        Row straight;
        Row from_left;
        Row from_right;
    };

    template <Diagonals diagonals>
    class Sweeper;

    std::int32_t load_shares(Point origin);
    void measure_steps(std::int32_t top);
    template <class Work>
    auto with_sweeper(Work work);

    // Each cell's part in a step's rate: all of its cost, or half. Infinity for a wall. The second is the transpose.
    alignas(64) std::array<Plane, 2> shares_{};
    Plane transposed_{};
    // The lengths between each row and the next, or one entry for all rows. `between_columns_` is the same for the
    // transpose.
    std::vector<Lengths> between_rows_;
    Lengths between_columns_{};
    // By the side of the ring.
    std::array<Lengths, 4> into_ring_{};
    const Terrain& terrain_;
    Processor processor_;
    bool has_walls_ = false;
};

}  // namespace mazepath::detail::search::sweep
