// Parses a list of tile costs, and applies it to a map's cells.
#pragma once

#include <cmath>
#include <string_view>
#include <vector>

#include "mazepath/map.hpp"

namespace mazepath::detail::inline map {

/// Throws `InputError` unless the map has a tile for each cell.
void require_tiles(const Map& map);

/// The message for a name in `option` that no kind of tile has.
[[nodiscard]] Message unknown_tile_name(const TileMeanings& tiles, Option option, std::string_view name);

class TilePrices {
public:
    /// `list` is as in `Rules::tile_costs`. Throws `InputError` if it is malformed, or has a name that no tile has.
    TilePrices(std::string_view list, const Tiles& tiles);

    /// The cost of one cell, or the costs of all. A wall costs infinity. Both throw `InputError` for a tile that is not
    /// listed.
    [[nodiscard]] double cost_at(const Map& map, Place place) const;
    [[nodiscard]] Grid grid_of(const Map& map) const;

private:
    struct Entry {
        Tile first;
        Tile last;
        double cost;
    };

    // Each is NaN for a tile that has no cost. Only `price_or_default` falls back on the "else" entry.
    [[nodiscard]] double price_of(Tile tile) const;
    [[nodiscard]] double price_or_default(Tile tile) const;
    [[noreturn]] void refuse_unlisted(const Map& map, Place place) const;

    std::vector<Entry> entries_;
    double otherwise_ = NAN;
};

/// A list of costs that opens a kind of tile that the map has, and can be pasted into a shell. `tiles` must not be
/// empty.
[[nodiscard]] std::string example_of_tile_costs(const Tiles& tiles);

}  // namespace mazepath::detail::inline map
