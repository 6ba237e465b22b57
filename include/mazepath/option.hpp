// The names of the options and of their values, which every front end and every message takes from here.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace mazepath {

enum class Option : std::uint8_t {
    costs,
    wall,
    invert,
    threshold,
    wall_colour,
    unknown,
    world,
    moves,
    cut_corners,
    step_cost,
    radius,
    cell_size,
    start,
    goal,
    max_cost,
    nearest,
    fewest_turns,
    smooth,
    sources,
    corridor,
    path_form,
    algorithm,
    max_expansions,
    index,
    index_size,
    threads,
    size,
    seed,
    style,
    loops,
    density,
    format,
    floors,
    arrows,
    keys,
    links,
    heights,
    hex_layout,
    offset,
    diagonal_cost,
    wrap,
    max_climb,
    max_drop,
    hiking,
    turn_cost,
    heading,
    break_walls,
    letters,
    tiles,
    layer,
    level,
    tile_costs,
    unit,
    inflate,
    avoid,
    snap,
    via,
    any_order,
    snap_within,
};

/// In the order of `Style`.
inline constexpr std::array<std::string_view, 6> style_names{"backtracker", "kruskal", "prim",
                                                             "wilson",      "rooms",   "rubble"};

// The rest serves the front ends, and is not covered by the compatibility promise.

struct OptionInfo {
    enum class Takes : std::uint8_t { nothing, number, text, place };

    Option option;
    /// On a command line, and in a programming language.
    std::string_view flag;
    std::string_view keyword;
    Takes takes;
    /// The values that have a name, in the order of their enumeration. Those of `algorithm` are in `algorithms()`.
    std::span<const std::string_view> choices{};

    /// The index of `name` in `choices`.
    [[nodiscard]] std::optional<std::size_t> find_choice(std::string_view name) const;
};

[[nodiscard]] const OptionInfo& option_info(Option option);
[[nodiscard]] std::optional<Option> find_option(std::string_view keyword);

}  // namespace mazepath
