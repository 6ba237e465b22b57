// Four-move search on bits, a tile of 8×8 cells at a time.
#pragma once

#include <array>

#include "base/buffer.hpp"
#include "map/tile.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::flood {

class Flood {
public:
    explicit Flood(const Layout& layout);

    [[nodiscard]] Polyline run(const Search& search);

    /// How the latest search has gone so far.
    struct Progress {
        /// How many times it has filled a tile, which is proportional to its time.
        std::uint64_t fills = 0;
        /// How many levels it has exhausted. The path is at least this much longer than it would be without walls.
        std::uint64_t detour = 0;
    };
    [[nodiscard]] Progress progress() const { return progress_; }

private:
    /// All zeros until the search first arrives.
    struct Tile {
        TileBits blocked;                    // walls, and cells already settled
        std::array<TileBits, 2> level_bits;  // each settled cell's level, modulo 4
        std::uint8_t columns_left;           // a bit for each column left of the goals' box
        std::uint8_t columns_right;
        std::uint8_t rows_above;  // how many rows are above the box
        std::uint8_t rows_not_below;
        bool has_goal;
        bool loaded;
    };
    /// Cells of a tile that the search has stepped into, and will fill from.
    struct Arrival {
        TileBits cells;
        std::size_t tile;
    };

    template <class Observer>
    class Run;

    Layout layout_;
    std::size_t tiles_across_;
    ZeroPages<Tile> tiles_;
    std::vector<std::uint32_t> loaded_;
    std::array<Buffer<Arrival>, 4> arrivals_;  // by level, modulo 4
    Progress progress_;
};

}  // namespace mazepath::detail::search::flood
