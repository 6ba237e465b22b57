// Each cell's kind of tile, such as grass or water. `Rules::tile_costs` turns the kinds into walls and costs for one
// solver.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <string_view>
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

/// What a map says about its kinds of tile.
struct TileMeanings {
    /// The kinds that are open in `Map::grid`: the `listed` kinds, or all the other kinds if `are_the_others` is set.
    struct OpenKinds {
        std::vector<Tile> listed{0, symbol_tile('.'), symbol_tile(' ')};
        bool are_the_others = false;

        [[nodiscard]] bool include(Tile tile) const;
    };

    OpenKinds open_kinds{};
    /// The kinds that collide by a level's own account. Each stays a wall unless `Rules::tile_costs` lists it.
    std::vector<Tile> solid_kinds{};
    /// The kinds that have each class, property or name.
    std::map<std::string, std::vector<Tile>> names{};
    /// A tileset that could not be found, and may have more names. It is empty if there is none.
    std::string missing_tileset{};

    /// The kinds of `names`, in upper or lower case. There may be none.
    [[nodiscard]] std::vector<Tile> kinds_named(std::string_view name) const;
};

/// A map's tiles in reading order, in two bytes each. `Map::set_tiles` and `Map::set_tile` change them.
// NOLINTNEXTLINE(misc-multiple-inheritance): both are plain data
class Tiles : public detail::TileStorage, public TileMeanings {
public:
    static constexpr std::size_t max_kinds = std::size_t{1} << 16U;

    [[nodiscard]] bool empty() const { return cells_.empty(); }
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    Tile operator[](std::size_t index) const { return kinds_[cells_[index]]; }
    /// Adds the tiles of the next cells. Throws `InputError` if there are more than `max_kinds` different tiles.
    void append(std::span<const Tile> tiles);

private:
    friend struct Map;
};

}  // namespace mazepath
