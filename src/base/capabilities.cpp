#include "base/capabilities.hpp"

#include <algorithm>
#include <array>

#include "mazepath/error.hpp"

namespace mazepath::detail::inline base {
namespace {

constexpr auto clash_table = [] {
    using enum Feature;
    using enum Option;
    constexpr Features volume_moves{six, eighteen, twenty_six};
    constexpr Features across_floors = volume_moves | Features{offsets_across_floors, any_in_volume};
    constexpr Features diagonal_moves{eight, sixteen, eighteen, twenty_six};
    constexpr Features jumps{hexagons, knight, offset};
    constexpr Features other_moves = volume_moves | jumps | Features{sixteen};
    constexpr Features sized_cells{cell_size, oblong_world, unequal_rows};
    constexpr Features unequal_steps{varied_costs, varied_tile_costs, inflate,
                                     oblong_world, unequal_rows,      oblong_cell_size};
    constexpr Features searched_options{nearest, fewest_turns, smooth, algorithm, direction_order};
    constexpr Features path_options = searched_options | Features{letters, via, any_order, max_expansions, path_form};
    constexpr Features grid_engine_options{fewest_turns, smooth, flood, jps};
    return std::array{
        Clash{{offset}, diagonal_moves | Features{four, six, hexagons, knight, hex_layout}},
        Clash{{hex_layout}, diagonal_moves | Features{four, six, knight}},
        Clash{{keys, break_walls}, diagonal_moves},
        Clash{{turn_cost}, other_moves},
        Clash{{slide, run}, other_moves | Features{eight}},
        Clash{{slide}, {keys, break_walls, arrows, max_climb, max_drop}},
        Clash{{diagonal_cost}, other_moves | sized_cells | Features{four}},
        Clash{sized_cells, jumps},
        Clash{height_rules, across_floors},
        Clash{{one_wall}, {eighteen, twenty_six}},
        Clash{{radius, inflate}, across_floors | Features{hexagons, break_walls, unequal_rows}},
        Clash{{unit}, {hexagons, break_walls}},
        Clash{
            {thin_walls},
            other_moves | Features{eight, radius, unit, inflate, cell_size, wrap, break_walls, heights, arrows, keys}},
        Clash{{staggered}, {hexagons, wrap, break_walls}},
        Clash{{letters}, other_moves | Features{eight}},
        Clash{{any_order}, stateful_rules | Features{nearest, stop_areas}},
        Clash{{goal_centre}, {several_floors}},
        Clash{{sources}, {corridor}},
        Clash{{flood, textbook}, unequal_steps | diagonal_moves},
        Clash{{textbook}, stateful_rules | Features{hiking}},
        Clash{{plain_dfs}, {max_cost, nearest, fewest_turns, any_order}},
        Clash{{direction_order}, jumps},
        Clash{{jps}, unequal_steps | Features{four}},
        Clash{grid_engine_options | Features{routes, new_index, index}, graph_features},
        Clash{{sources, corridor}, {path, batch, replay, sliced, routes, table, reach}},
        Clash{{start_costs}, {path, batch, replay, sliced, routes, table}},
        Clash{path_options | Features{goal_keys}, {field, reach}},
        Clash{path_options | Features{goal_edge, goal_centre, goal_keys}, {table}},
        Clash{searched_options | unequal_steps | Features{via, any_order}, {routes}},
        Clash{{fewest_turns, smooth, via, any_order, flood, textbook, jps}, {sliced}},
        Clash{searched_options | Features{replay}, {index}},
        Clash{{any_angle}, graph_rules | Features{links, hex_layout, cut_corners, unit, thin_walls, staggered}},
        Clash{{any_angle},
              {nearest, fewest_turns, smooth, letters, direction_order, flood, textbook, jps, dijkstra, stop_areas,
               sliced, routes}},
        Clash{eikonal_features, {replay, new_index, index}},
        Clash{{any_in_volume}, {unequal_rows}},
        Clash{{line_of_sight}, {hexagons, wrap, globe}},
        Clash{unequal_steps | stateful_rules |
                  Features{long_diagonals, sixteen, eighteen, twenty_six, any_angle, hiking, radius, unit},
              {many_agents}},
    };
}();

// A feature is named by an option, with or without a value, or else by a phrase.
struct FeatureName {
    Features::Member feature;
    std::optional<Option> option;
    std::string_view text{};
};

constexpr auto feature_names = std::to_array<FeatureName>({
    {Feature::four, Option::moves, "4"},
    {Feature::eight, Option::moves, "8"},
    {Feature::sixteen, Option::moves, "16"},
    {Feature::six, Option::moves, "6"},
    {Feature::eighteen, Option::moves, "18"},
    {Feature::twenty_six, Option::moves, "26"},
    {Feature::hexagons, Option::moves, "hex"},
    {Feature::knight, Option::moves, "knight"},
    {Feature::any_angle, Option::moves, "any"},
    {Feature::any_in_volume, {}, "any angle in a volume"},
    {Feature::any_on_costs, {}, "any angle on costs that differ or on rows of unequal size"},
    {Feature::offsets_across_floors, {}, "an offset to another floor"},
    {Feature::one_wall, Option::cut_corners, "one-wall"},
    {Feature::long_diagonals, Option::moves, " 8 with a diagonal cost above 1"},
    {Feature::varied_costs, Option::costs, " that differ"},
    {Feature::varied_tile_costs, Option::tile_costs, " that differ"},
    {Feature::oblong_cell_size, Option::cell_size, " with cells that are not square"},
    {Feature::oblong_world, Option::world, " on cells that are not square"},
    {Feature::unequal_rows, {}, "true metres on longitude and latitude, or on a cylindrical projection"},
    {Feature::globe, Option::wrap, " (a raster that spans the globe has it, unless you set it to none)"},
    {Feature::thin_walls, {}, "a thin-wall maze"},
    {Feature::several_floors, {}, "a map with floors"},
    {Feature::staggered, {}, "a staggered level"},
    {Feature::flood, Option::algorithm, "flood"},
    {Feature::textbook, Option::algorithm, "bfs|dfs|backtrack|plain-dfs"},
    {Feature::plain_dfs, Option::algorithm, "plain-dfs"},
    {Feature::jps, Option::algorithm, "jps"},
    {Feature::dijkstra, Option::algorithm, "dijkstra"},
    {Feature::goal_edge, {}, "an edge as a goal"},
    {Feature::goal_centre, Option::goal, "centre"},
    {Feature::goal_keys, Option::goal, "keys"},
    {Feature::stop_areas, {}, "a stop that is a line or an area"},
    {Feature::path, {}, "a path"},
    {Feature::batch, {}, "a batch"},
    {Feature::replay, {}, "a replay"},
    {Feature::sliced, {}, "a sliced search"},
    {Feature::routes, {}, "a list of routes"},
    {Feature::table, {}, "a table"},
    {Feature::field, {}, "a field"},
    {Feature::reach, {}, "a list of reached cells"},
    {Feature::line_of_sight, {}, "a line of sight"},
    {Feature::new_index, {}, "building an index"},
    {Feature::many_agents, {}, "many agents, which each fill one cell and take one tick for each step"},
});

FeatureName row_of(Features::Member member) {
    const auto row =
        std::ranges::find(feature_names, member.number, [](const FeatureName& name) { return name.feature.number; });
    return row != feature_names.end() ? *row : FeatureName{member, static_cast<Option>(member.number)};
}

[[noreturn]] void refuse(const Clash& clash, Features given, std::string_view algorithm) {
    // What the user cannot remove, such as the map's floors, is named before an option.
    const auto first_given = [&](Features features) {
        return std::ranges::min(features.list(), {}, [&](Features::Member feature) {
            return std::pair{!given.has(feature), row_of(feature).option.has_value()};
        });
    };
    auto one = first_given(clash.these);
    auto other = first_given(clash.those);
    if (!row_of(one).option && row_of(other).option) std::swap(one, other);
    Message message = (name_of(one, algorithm) += {" does not work with "}) += name_of(other, algorithm);
    const bool is_a_choice = row_of(one).option == Option::moves || row_of(other).option == Option::moves;
    if (row_of(other).option) message += {is_a_choice ? "; change one of them" : "; remove one of them"};
    if (row_of(one).option && !row_of(other).option) message += {is_a_choice ? "; change it" : "; remove it"};
    throw UnsupportedError(std::move(message));
}

}  // namespace

std::vector<Features::Member> Features::list() const {
    std::vector<Member> members;
    for (std::size_t number = 0; number < 64 * words_.size(); ++number) {
        if (const Member member(static_cast<std::uint8_t>(number)); has(member)) members.push_back(member);
    }
    return members;
}

std::span<const Clash> clashes() { return clash_table; }

Message name_of(Features::Member feature, std::string_view algorithm) {
    const FeatureName name = row_of(feature);
    if (!name.option) return {std::string(name.text)};
    if (name.text.starts_with(' ')) return {*name.option, std::string(name.text)};
    const bool is_named = name.option == Option::algorithm && !algorithm.empty();
    return {Message::Setting(*name.option, std::string(is_named ? algorithm : name.text))};
}

void validate(const Features& features, std::string_view algorithm) {
    // A thread's next query is usually like its last.
    thread_local Features last_valid;
    if (features == last_valid) return;
    for (const Clash& clash : clash_table) {
        if (features.has_any(clash.these) && features.has_any(clash.those)) refuse(clash, features, algorithm);
    }
    last_valid = features;
}

bool is_used_by(Option option, Feature use) {
    return std::ranges::none_of(clash_table, [&](const Clash& clash) {
        return (clash.these.has(option) && clash.those.has(use)) || (clash.those.has(option) && clash.these.has(use));
    });
}

}  // namespace mazepath::detail::inline base
