// A map's rules once they are checked, with their defaults settled. This is the one place that says what goes with
// what.
#pragma once

#include <optional>

#include "map/hexagons.hpp"
#include "mazepath/map.hpp"
#include "mazepath/map_query.hpp"

namespace mazepath::detail::search::graph {

struct Movement {
    /// Throws `InputError` for rules that make no sense, alone, together or on this map.
    Movement(const Map& map, MapRules rules);

    [[nodiscard]] bool wraps_x() const { return given.wrap && given.wrap != Wrap::y; }
    [[nodiscard]] bool wraps_y() const { return given.wrap && given.wrap != Wrap::x; }
    [[nodiscard]] bool minds_heights() const;
    [[nodiscard]] bool fills_volume() const {
        return moves == Moves::six || moves == Moves::eighteen || moves == Moves::twenty_six;
    }
    /// Whether a length is 1 for every step, whatever its offset.
    [[nodiscard]] bool counts_steps() const { return hexagons || moves == Moves::knight || moves == Moves::offsets; }

    [[nodiscard]] std::optional<Option> carries(const Map& map) const { return detail::carries(map, given); }
    /// A warning for each rule that can have no effect.
    [[nodiscard]] std::vector<Message> idle_rules() const;

    /// Names the first rule that the flat searches cannot serve within a floor, if there is one.
    [[nodiscard]] std::optional<Message> beyond_floor_search(const Map& map) const;
    /// The same, counting floors and links too.
    [[nodiscard]] std::optional<Message> beyond_flat_search(const Map& map) const;

    MapRules given;
    Moves moves;
    std::optional<Hexagons> hexagons;
    /// Set if the rules ask for it.
    std::optional<World> world;
    /// The part that the flat searches know, for the map's grid.
    Rules flat;
    /// As that of `given`, in widths of a cell.
    std::optional<Inflation> inflation;
};

[[noreturn]] void refuse_together(Message one, const Message& other);

}  // namespace mazepath::detail::search::graph
