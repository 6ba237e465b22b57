// One agent's rules on one map, checked, and with their defaults filled in.
#pragma once

#include <optional>

#include "base/capabilities.hpp"
#include "map/grid_rules.hpp"
#include "map/hexagons.hpp"
#include "map/map_ref.hpp"

namespace mazepath::detail::inline map {

inline constexpr std::size_t max_offsets = 64;

struct AgentRules {
    /// Throws `InputError` for rules that make no sense, alone, together or on this map.
    AgentRules(const MapRef& map, Rules rules);

    /// The features of the rules, and those of the map as it is now.
    [[nodiscard]] Features features_on(const MapRef& map) const;
    [[nodiscard]] bool wraps() const { return wrap != Wrap::none; }
    [[nodiscard]] bool wraps_x() const { return wraps() && wrap != Wrap::y; }
    [[nodiscard]] bool wraps_y() const { return wraps() && wrap != Wrap::x; }
    [[nodiscard]] bool uses_heights() const { return features.has_any(height_rules); }
    [[nodiscard]] bool is_stateful() const { return features.has_any(stateful_rules); }
    [[nodiscard]] bool fills_volume() const {
        return features.has_any({Feature::six, Feature::eighteen, Feature::twenty_six, Feature::any_in_volume});
    }
    /// Whether every step has length 1, whatever its offset.
    [[nodiscard]] bool counts_steps() const {
        return features.has_any({Feature::hexagons, Feature::knight, Option::offset});
    }

    Rules given;
    Moves moves;
    Wrap wrap;
    GridRules grid;
    std::optional<Hexagons> hexagons;
    /// The inflation of `given`, measured in cell widths.
    std::optional<Inflation> inflation;
    /// The features that cannot change. The map's links and costs can, so only `features_on` has them.
    Features features;
};

}  // namespace mazepath::detail::inline map
