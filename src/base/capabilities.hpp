// The one table of what does not work with what: rules, kinds of map, options of a query, and uses of a solver.
// It decides which engine answers, words the refusals, and fills the manual's list.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "mazepath/message.hpp"

namespace mazepath::detail::inline base {

/// Anything about a question that can clash with something else.
// clang-format off
enum class Feature : std::uint8_t {
    // Rules
    four, eight, sixteen, six, eighteen, twenty_six, hexagons, knight, offsets, offsets_across_floors, hex_layout,
    one_wall, radius, unit, inflate, cell_size, diagonal_cost, wrap, max_climb, max_drop, hiking, turn_cost, break_walls,
    // The map, as the rules see it
    costs, tile_costs, oblong_cell_size, oblong_world, degrees, thin_walls, floors, links, arrows, keys, heights,
    // Options of a query
    nearest, fewest_turns, smooth, letters, via, any_order, sources, corridor, path_form, max_expansions,
    any_algorithm, four_move_algorithm, jps, goal_edge, goal_centre, goal_keys,
    // Uses of a solver
    path, batch, replay, sliced, routes, table, field, reach, line_of_sight, new_index, index,
    count
};
// clang-format on

class Features {
public:
    constexpr Features() = default;
    constexpr Features(std::initializer_list<Feature> features) {
        for (const Feature feature : features) add(feature);
    }

    constexpr void add(Feature feature, bool is_present = true) {
        bits_ |= (is_present ? std::uint64_t{1} : 0) << static_cast<unsigned>(feature);
    }
    [[nodiscard]] constexpr bool has(Feature feature) const { return has_any({feature}); }
    [[nodiscard]] constexpr bool has_any(Features others) const { return (bits_ & others.bits_) != 0; }
    [[nodiscard]] std::vector<Feature> list() const;

    friend constexpr Features operator|(Features a, Features b) {
        a.bits_ |= b.bits_;
        return a;
    }
    friend constexpr bool operator==(Features, Features) = default;

private:
    static_assert(static_cast<unsigned>(Feature::count) <= 64);

    std::uint64_t bits_ = 0;
};

/// Under these, the next step depends on the agent's state as well as on its cell.
inline constexpr Features stateful_rules{Feature::turn_cost, Feature::break_walls, Feature::keys};
inline constexpr Features height_rules{Feature::max_climb, Feature::max_drop, Feature::hiking};
/// The tuned searches of the grid engine serve none of these, not even within a floor and between links.
inline constexpr Features graph_rules =
    stateful_rules | height_rules |
    Features{Feature::sixteen, Feature::six,     Feature::eighteen,      Feature::twenty_six, Feature::hexagons,
             Feature::knight,  Feature::offsets, Feature::diagonal_cost, Feature::wrap,       Feature::arrows};
/// With any of these, the graph engine answers.
inline constexpr Features graph_features = graph_rules | Features{Feature::floors, Feature::links};

/// No feature of one set works with any feature of the other.
struct Clash {
    Features these;
    Features those;
};

[[nodiscard]] std::span<const Clash> clashes();

/// `algorithm` is the name of the query's algorithm, if it has one.
[[nodiscard]] Message name_of(Feature feature, std::string_view algorithm = {});

/// Throws an `UnsupportedError` that names two of the features, if they do not work together.
void validate(Features features, std::string_view algorithm = {});

/// Whether this use of a solver takes the option.
[[nodiscard]] bool is_used_by(Option option, Feature use);

}  // namespace mazepath::detail::inline base
