// The one table of what does not work with what: rules, kinds of map, options of a query, and uses of a solver.
// It decides which engine answers, words the refusals, and fills the manual's list.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "mazepath/message.hpp"

namespace mazepath::detail::inline base {

/// What can clash with something else, besides an option that is simply given. The numbers follow those of `Option`.
// clang-format off
enum class Feature : std::uint8_t {
    // Rules
    four = 128, eight, sixteen, six, eighteen, twenty_six, hexagons, knight, any_angle, offsets_across_floors, one_wall,
    long_diagonals,
    // The map, as the rules see it
    varied_costs, varied_tile_costs, oblong_cell_size, oblong_world, unequal_rows, globe, thin_walls, several_floors,
    staggered, any_in_volume, any_on_costs,
    // A query
    flood, textbook, plain_dfs, jps, dijkstra, goal_edge, goal_centre, goal_keys, stop_areas,
    // Uses of a solver
    path, batch, replay, sliced, routes, table, field, reach, line_of_sight, new_index, many_agents,
};
// clang-format on

/// A set of features and of options that are given.
class Features {
public:
    struct Member {
        constexpr Member(Feature feature) : number(static_cast<std::uint8_t>(feature)) {}
        constexpr Member(Option option) : number(static_cast<std::uint8_t>(option)) {}

        constexpr explicit Member(std::uint8_t bit) : number(bit) {}

        std::uint8_t number;
    };

    constexpr Features() = default;
    constexpr Features(std::initializer_list<Member> members) {
        for (const Member member : members) add(member);
    }

    constexpr void add(Member member, bool is_present = true) {
        words_[member.number / 64] |= (is_present ? std::uint64_t{1} : 0) << (member.number % 64U);
    }
    [[nodiscard]] constexpr bool has(Member member) const { return has_any({member}); }
    [[nodiscard]] constexpr bool has_any(const Features& others) const {
        return ((words_[0] & others.words_[0]) | (words_[1] & others.words_[1]) | (words_[2] & others.words_[2])) != 0;
    }
    [[nodiscard]] std::vector<Member> list() const;

    friend constexpr Features operator|(Features a, const Features& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] |= b.words_[i];
        return a;
    }
    friend constexpr bool operator==(const Features&, const Features&) = default;

private:
    std::array<std::uint64_t, 3> words_{};
};

/// Under these, the next step depends on the agent's state as well as on its cell.
inline constexpr Features stateful_rules{Option::turn_cost, Option::break_walls, Option::keys, Option::slide,
                                         Option::run};
inline constexpr Features height_rules{Option::max_climb, Option::max_drop, Option::hiking};
/// The tuned searches of the grid engine serve none of these, not even within a floor and between links.
inline constexpr Features graph_rules =
    stateful_rules | height_rules | Features{Feature::sixteen,    Feature::six,          Feature::eighteen,
                                             Feature::twenty_six, Feature::hexagons,     Feature::knight,
                                             Option::offset,      Option::diagonal_cost, Option::wrap,
                                             Feature::globe,      Option::arrows};
/// With any of these, the graph engine answers.
inline constexpr Features graph_features = graph_rules | Features{Feature::several_floors, Option::links};

/// With these, and for any field, lines at any angle come from the eikonal equation.
inline constexpr Features eikonal_features{Feature::any_in_volume, Feature::any_on_costs};

/// No feature of one set works with any feature of the other.
struct Clash {
    Features these;
    Features those;
};

[[nodiscard]] std::span<const Clash> clashes();

/// `algorithm` is the name of the query's algorithm, if it has one.
[[nodiscard]] Message name_of(Features::Member feature, std::string_view algorithm = {});

/// Throws an `UnsupportedError` that names two of the features, if they do not work together.
void validate(const Features& features, std::string_view algorithm = {});

/// Whether this use of a solver takes the option.
[[nodiscard]] bool is_used_by(Option option, Feature use);

}  // namespace mazepath::detail::inline base
