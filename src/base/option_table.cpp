// The one table of options.
#include <algorithm>

#include "mazepath/option.hpp"

namespace mazepath {
namespace {

using Takes = OptionInfo::Takes;
template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<2> unknown_names{"wall", "open"};
constexpr Names<8> moves_names{"4", "8", "6", "18", "26", "16", "hex", "knight"};
constexpr Names<4> hex_layout_names{"odd-r", "even-r", "odd-q", "even-q"};
constexpr Names<3> wrap_names{"x", "y", "xy"};
constexpr Names<4> heading_names{"up", "left", "down", "right"};
constexpr Names<3> corner_names{"never", "one-wall", "always"};
constexpr Names<2> step_cost_names{"enter", "average"};
constexpr Names<7> goal_names{"top", "bottom", "left", "right", "border", "centre", "keys"};
constexpr Names<3> path_form_names{"cells", "turns", "none"};
constexpr Names<4> format_names{"text", "classic", "movingai", "png"};

constexpr std::array option_table{
    OptionInfo{Option::costs, "--costs", "costs", Takes::nothing},
    OptionInfo{Option::wall, "--wall", "wall", Takes::text},
    OptionInfo{Option::invert, "--invert", "invert", Takes::nothing},
    OptionInfo{Option::threshold, "--threshold", "threshold", Takes::number},
    OptionInfo{Option::wall_colour, "--wall-colour", "wall_colour", Takes::text},
    OptionInfo{Option::unknown, "--unknown", "unknown", Takes::text, unknown_names},
    OptionInfo{Option::world, "--world", "world", Takes::nothing},
    OptionInfo{Option::moves, "--moves", "moves", Takes::number, moves_names},
    OptionInfo{Option::cut_corners, "--cut-corners", "cut_corners", Takes::text, corner_names},
    OptionInfo{Option::step_cost, "--step-cost", "step_cost", Takes::text, step_cost_names},
    OptionInfo{Option::radius, "--radius", "radius", Takes::number},
    OptionInfo{Option::cell_size, "--cell-size", "cell_size", Takes::number},
    OptionInfo{Option::start, "--start", "start", Takes::place},
    OptionInfo{Option::goal, "--goal", "goal", Takes::place, goal_names},
    OptionInfo{Option::max_cost, "--max-cost", "max_cost", Takes::number},
    OptionInfo{Option::nearest, "--nearest", "nearest", Takes::nothing},
    OptionInfo{Option::fewest_turns, "--fewest-turns", "fewest_turns", Takes::nothing},
    OptionInfo{Option::smooth, "--smooth", "smooth", Takes::nothing},
    OptionInfo{Option::sources, "--sources", "sources", Takes::nothing},
    OptionInfo{Option::corridor, "--corridor", "corridor", Takes::nothing},
    OptionInfo{Option::path_form, "--path-form", "path_form", Takes::text, path_form_names},
    OptionInfo{Option::algorithm, "--algorithm", "algorithm", Takes::text},
    OptionInfo{Option::max_expansions, "--max-expansions", "max_expansions", Takes::number},
    OptionInfo{Option::index, "--index", "index", Takes::text},
    OptionInfo{Option::index_size, "--max-mb", "max_bytes", Takes::number},
    OptionInfo{Option::threads, "--threads", "threads", Takes::number},
    OptionInfo{Option::size, "--size", "shape", Takes::text},
    OptionInfo{Option::seed, "--seed", "seed", Takes::number},
    OptionInfo{Option::style, "--style", "style", Takes::text, style_names},
    OptionInfo{Option::loops, "--loops", "loops", Takes::number},
    OptionInfo{Option::density, "--density", "density", Takes::number},
    OptionInfo{Option::format, "--format", "format", Takes::text, format_names},
    OptionInfo{Option::floors, "--floors", "floors", Takes::nothing},
    OptionInfo{Option::arrows, "--arrows", "arrows", Takes::nothing},
    OptionInfo{Option::keys, "--keys", "keys", Takes::nothing},
    OptionInfo{Option::links, "--links", "links", Takes::text},
    OptionInfo{Option::heights, "--heights", "heights", Takes::text},
    OptionInfo{Option::hex_layout, "--hex-layout", "hex_layout", Takes::text, hex_layout_names},
    OptionInfo{Option::offset, "--offset", "offsets", Takes::number},
    OptionInfo{Option::diagonal_cost, "--diagonal-cost", "diagonal_cost", Takes::number},
    OptionInfo{Option::wrap, "--wrap", "wrap", Takes::text, wrap_names},
    OptionInfo{Option::max_climb, "--max-climb", "max_climb", Takes::number},
    OptionInfo{Option::max_drop, "--max-drop", "max_drop", Takes::number},
    OptionInfo{Option::hiking, "--hiking", "hiking", Takes::nothing},
    OptionInfo{Option::turn_cost, "--turn-cost", "turn_cost", Takes::number},
    OptionInfo{Option::heading, "--heading", "heading", Takes::text, heading_names},
    OptionInfo{Option::break_walls, "--break", "break_walls", Takes::number},
    OptionInfo{Option::letters, "--letters", "letters", Takes::nothing},
    // The command reads tiles whenever it is given their costs.
    OptionInfo{Option::tiles, "--tile-costs", "tiles", Takes::nothing},
    OptionInfo{Option::layer, "--layer", "layer", Takes::text},
    OptionInfo{Option::level, "--level", "level", Takes::text},
    OptionInfo{Option::tile_costs, "--tile-costs", "tile_costs", Takes::text},
    OptionInfo{Option::unit, "--unit", "unit", Takes::number},
    OptionInfo{Option::inflate, "--inflate", "inflate", Takes::number},
    OptionInfo{Option::avoid, "--avoid", "avoid", Takes::place},
    OptionInfo{Option::snap, "--snap", "snap", Takes::nothing},
    OptionInfo{Option::via, "--via", "via", Takes::place},
    OptionInfo{Option::any_order, "--any-order", "any_order", Takes::nothing},
    OptionInfo{Option::snap_within, "--snap-within", "snap_within", Takes::number},
};
static_assert(std::ranges::is_sorted(option_table, {}, &OptionInfo::option) &&
                  option_table.size() == static_cast<std::size_t>(option_table.back().option) + 1,
              "an option's number is its row");

}  // namespace

std::optional<std::size_t> OptionInfo::find_choice(std::string_view name) const {
    const auto found = std::ranges::find(choices, name);
    if (found == choices.end()) return std::nullopt;
    return static_cast<std::size_t>(found - choices.begin());
}

const OptionInfo& option_info(Option option) { return option_table.at(static_cast<std::size_t>(option)); }

std::optional<Option> find_option(std::string_view keyword) {
    const auto found = std::ranges::find(option_table, keyword, &OptionInfo::keyword);
    if (found == option_table.end()) return std::nullopt;
    return found->option;
}

}  // namespace mazepath
