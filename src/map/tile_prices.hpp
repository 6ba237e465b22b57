// What a list of tile costs makes of a map's cells.
#pragma once

#include <cmath>
#include <string_view>
#include <vector>

#include "mazepath/map.hpp"

namespace mazepath::detail::inline map {

/// Throws `InputError` unless the map has a tile for each cell.
void require_tiles(const Map& map);

class TilePrices {
public:
    /// `list` is as in `MapRules::tile_costs`. Throws `InputError` for one that makes no sense.
    explicit TilePrices(std::string_view list);

    /// Infinity for a wall. Both throw `InputError` for a tile that is not listed.
    [[nodiscard]] double cost_at(const Map& map, Place place) const;
    [[nodiscard]] Grid grid_of(const Map& map) const;

private:
    struct Entry {
        Tile first;
        Tile last;
        double cost;
    };

    // NaN for a tile that is not listed: by name, or under "else" either.
    [[nodiscard]] double price_of(Tile tile) const;
    [[nodiscard]] double price_or_default(Tile tile) const;
    [[noreturn]] void refuse_unlisted(const Map& map, Place place) const;

    std::vector<Entry> entries_;
    double otherwise_ = NAN;
};

}  // namespace mazepath::detail::inline map
