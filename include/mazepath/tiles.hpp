// Each cell's kind of tile, such as grass or water. `Rules::tile_costs` turns the kinds into walls and costs for one
// solver.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "mazepath/detail/tile_storage.hpp"

namespace mazepath {

/// A kind of tile: a number below 2³⁰, or the `symbol_tile` of a character.
using Tile = std::int32_t;

[[nodiscard]] constexpr Tile symbol_tile(char32_t symbol) { return (1 << 30) + static_cast<Tile>(symbol); }
/// The tile of a cell with no data, which is always a wall.
inline constexpr Tile no_tile = std::numeric_limits<Tile>::min();

/// The tile's number, or its character in quotes.
[[nodiscard]] std::string tile_name(Tile tile);

/// A map's tiles in reading order, in two bytes each. `Map::set_tiles` and `Map::set_tile` change them.
class Tiles : public detail::TileStorage {
public:
    static constexpr std::size_t max_kinds = std::size_t{1} << 16U;

    /// The kinds that are open in `Map::grid`: the `listed` kinds, or all the other kinds if `are_the_others` is set.
    struct OpenKinds {
        std::vector<Tile> listed{0, symbol_tile('.'), symbol_tile(' ')};
        bool are_the_others = false;

        [[nodiscard]] bool include(Tile tile) const;
    };

    [[nodiscard]] bool empty() const { return cells_.empty(); }
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    Tile operator[](std::size_t index) const { return kinds_[cells_[index]]; }
    /// Adds the tiles of the next cells. Throws `InputError` if there are more than `max_kinds` different tiles.
    void append(std::span<const Tile> tiles);

    OpenKinds open_kinds{};

private:
    friend struct Map;
};

}  // namespace mazepath
