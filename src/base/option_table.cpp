// The rows. CONTRIBUTING.md shows how to add one.
#include "base/option_table.hpp"

#include "base/option_row.hpp"
#include "base/typed_numbers.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::inline base {
namespace {

template <class... Name>
constexpr std::array<std::string_view, sizeof...(Name)> names(Name... each) {
    return {each...};
}

constexpr auto unknown_names = names("wall", "open");
constexpr auto moves_names = names("4", "8", "6", "18", "26", "16", "hex", "knight", "any");
constexpr std::array named_moves{Moves::four,    Moves::eight, Moves::six,    Moves::eighteen, Moves::twenty_six,
                                 Moves::sixteen, Moves::hex,   Moves::knight, Moves::any};
constexpr auto cell_shape_names = names("4", "hex");
constexpr auto corner_names = names("never", "one-wall", "always");
constexpr auto step_cost_names = names("enter", "average");
constexpr auto hex_layout_names = names("odd-r", "even-r", "odd-q", "even-q");
constexpr auto wrap_names = names("x", "y", "xy", "none");
constexpr auto heading_names = names("up", "left", "down", "right");
constexpr auto goal_names = names("top", "bottom", "left", "right", "border", "centre", "keys");
constexpr auto path_form_names = names("cells", "turns", "none");
constexpr auto style_names = names("backtracker", "kruskal", "prim", "wilson", "rooms", "rubble");
constexpr auto format_names = names("text", "classic", "movingai", "png");

constexpr std::string_view no_label;
constexpr std::string_view no_flag;

// clang-format off
constexpr std::array read_rows{
    option<&ReadOptions::costs>(Option::costs, "costs", takes::flag,
        "Numbers and samples are costs. A cell is a wall if it is NaN, infinite, negative or has no data.", "Costs"),
    option<&ReadOptions::invert>(Option::invert, "invert", takes::flag, "Swap walls and open cells.", "Invert"),
    option<&ReadOptions::floors>(Option::floors, "floors", takes::flag,
        "In text, blocks that are separated by empty lines are floors.", "Floors"),
    option<&ReadOptions::keys>(Option::keys, "keys", takes::flag,
        "Small letters are keys and capitals are their doors. @ is the start and $ is the goal.", "Keys"),
    option<&ReadOptions::arrows>(Option::arrows, "arrows", takes::flag,
        "A cell that is drawn as ^, v, < or > is left only in that direction.", "Arrows"),
    option<&ReadOptions::tiles>(Option::tiles, "tiles", takes::flag,
        "Each symbol or whole number is a kind of tile, for `tile_costs`.", no_label, no_flag),
    option<&ReadOptions::wall>(Option::wall, "wall", takes::text("SYMBOLS"),
        "The symbols that are walls. Give 0 for a file in which 1 is open. In a level, it lists tiles and objects by "
        "their numbers, classes or properties.", "Wall symbols"),
    option<&ReadOptions::wall_colour>(Option::wall_colour, "wall_colour", takes::text("COLOUR"),
        "In a picture, the colour of the walls: a name, #rrggbb or R,G,B.", "Wall colour"),
    option<&ReadOptions::threshold>(Option::threshold, "threshold", takes::whole(0),
        "In a picture, a pixel is dark if its brightness, from 0 to 255, is below this. With `wall_colour`, it is how "
        "far each channel may differ from that colour.", "Threshold"),
    option<&ReadOptions::unknown_open>(Option::unknown, "unknown", takes::choice(unknown_names, "wall"),
        "What the unknown cells of a ROS map are.", "Unknown cells"),
    option<&ReadOptions::layer>(Option::layer, "layer", takes::list("NAME"),
        "The layers to read from a level, or a raster's band or variable: a name, or a number from 1.", "Layers"),
    option<&ReadOptions::level>(Option::level, "level", takes::text("NAME"),
        "In an LDtk file, the level to read: its name, or its number from 1.", "Level"),
    option<&ReadOptions::page>(Option::page, "page", takes::whole(1, "1"),
        "In a PDF, the page to read, from 1."),
    option<&ReadOptions::row_col>(Option::row_col, "row_col", takes::flag,
        "The command takes and prints points as row, then column. So does a file's header, if it could have either order."),
    option<&ReadOptions::from_one>(Option::from_one, "from_one", takes::flag,
        "The command takes and prints points counted from 1. So does a file's header."),
    option<&ReadOptions::ends>(Option::ends, "ends", takes::places(),
        "The starts and goals that you will use. The area outside a picture's maze is blocked, except around these.",
        no_label, no_flag),
};

constexpr std::array rule_rows{
    option<&Rules::moves>(Option::moves, "moves", takes::choice(moves_names, "by the map"),
        "8 adds diagonals, and 16 the knight's steps too. 6, 18 and 26 go through floors. any gives the shortest line at any angle.", "Moves"),
    option<&Rules::cut_corners>(Option::cut_corners, "cut_corners", takes::choice(corner_names, "never"),
        "Whether a diagonal step may pass no wall, one wall, or between two walls.", "Cut corners"),
    option<&Rules::step_cost>(Option::step_cost, "step_cost", takes::choice(step_cost_names, "enter"),
        "A step pays its length times the cost of the cell that it enters, or times the average of both cells.",
        "Cost of a step"),
    option<&Rules::radius>(Option::radius, "radius", takes::number("R", "0"),
        "Keep at least this far from every wall's square and from the map's edge.", "Radius"),
    option<&Rules::world>(Option::world, "world", takes::flag,
        "On a raster or a ROS map, measure every length and cost in metres, and on a level in pixels. The command then "
        "takes points in the map's coordinates."),
    option<&Rules::cell_size>(Option::cell_size, "cell_size", takes::numbers("DX,DY[,DZ]"),
        "Measure steps, costs and `radius` with cells of this size."),
    option<&Rules::unit>(Option::unit, "unit", takes::number("N", "one cell"),
        "The agent is a square of N by N cells, and its position is the top-left cell. Under `world`, N is a length, "
        "and positions are the square's centre."),
    option<&Rules::inflate>(Option::inflate, "inflate", takes::numbers("R,SCALE[,WEIGHT]"),
        "Within R of a wall, multiply costs by 1 + WEIGHT * exp(-SCALE * (distance - radius)). WEIGHT defaults to 2."),
    option<&Rules::hex_layout>(Option::hex_layout, "hex_layout", takes::choice(hex_layout_names, "odd-r"),
        "Which rows of hexagons are shifted right, or which columns are shifted down."),
    option<&Rules::offsets>(Option::offset, "offsets", takes::places("DX,DY[,DZ]"),
        "Allow only these steps, each of length 1.", no_label, "--offset"),
    option<&Rules::diagonal_cost>(Option::diagonal_cost, "diagonal_cost", takes::number("D"),
        "The length of a diagonal under eight moves, from 1 to 2."),
    option<&Rules::wrap>(Option::wrap, "wrap", takes::choice(wrap_names, "by the map"),
        "Join the left edge to the right (x), the top edge to the bottom (y), or both. A raster that spans the globe "
        "has x.", "Wrap edges"),
    option<&Rules::max_climb>(Option::max_climb, "max_climb", takes::number("H"),
        "The most that a step may rise, on a map with `heights`."),
    option<&Rules::max_drop>(Option::max_drop, "max_drop", takes::number("H"),
        "The most that a step may fall, on a map with `heights`."),
    option<&Rules::hiking>(Option::hiking, "hiking", takes::flag,
        "A step costs its walking time in seconds, which depends on its slope. It needs `heights`."),
    option<&Rules::turn_cost>(Option::turn_cost, "turn_cost", takes::number("C", "0"),
        "The cost of each quarter turn.", "Cost of a turn"),
    option<&Rules::heading>(Option::heading, "heading", takes::choice(heading_names),
        "The direction that the agent faces at the start, for `turn_cost`."),
    option<&Rules::break_walls>(Option::break_walls, "break_walls", takes::whole(0, "0"),
        "How many wall cells a path may enter.", "Walls to break", "--break"),
    option<&Rules::slide>(Option::slide, "slide", takes::flag,
        "Each move goes on until the next cell is a wall or off the map. The agent must come to rest on the goal.",
        "Slide to a wall"),
    option<&Rules::run>(Option::run, "run", takes::numbers("MIN,MAX"),
        "Each straight run, the last included, has from MIN to MAX steps, and the agent never turns round.",
        "Straight runs"),
    option<&Rules::tile_costs>(Option::tile_costs, "tile_costs", takes::text("LIST"),
        "What each kind of tile costs, as in 0=1,3=2.5,10-19=wall or .=1,~=5,else=wall. A level's tiles may "
        "be named by a class or a property.", "Tile costs"),
};

constexpr std::array query_rows{
    option<&MapQuery::via>(Option::via, "via", takes::places(),
        "Stops on the way, which are visited in this order. The command also takes a vector file or an object's name."),
    option<&MapQuery::any_order>(Option::any_order, "any_order", takes::flag,
        "Visit up to 20 stops in the cheapest order."),
    option<&MapQuery::avoid>(Option::avoid, "avoid", takes::places(),
        "Cells that are walls for this query alone, except those that the agent covers at its start or its goal. "
        "A vector file or an object's name gives barriers, in which only a start is exempt."),
    option<&MapQuery::snap>(Option::snap, "snap", takes::flag,
        "Move an end or a stop that is not usable to the nearest usable cell. From an open cell it crosses no wall."),
    option<&MapQuery::snap_within>(Option::snap_within, "snap_within",
        takes::number("D", "two cells, or twice the radius or the unit"), "Snap by at most this distance."),
    option<&MapQuery::max_cost>(Option::max_cost, "max_cost", takes::number("C"),
        "A path that costs more than this is no path, and a field leaves out the cells that cost more."),
    option<&MapQuery::nearest>(Option::nearest, "nearest", takes::flag,
        "If no goal can be reached, go to the reachable cell that is nearest to one. A goal may then be a wall."),
    option<&MapQuery::fewest_turns>(Option::fewest_turns, "fewest_turns", takes::flag,
        "Of the shortest paths, take one with the fewest turns."),
    option<&MapQuery::smooth>(Option::smooth, "smooth", takes::flag,
        "Also give waypoints: the ends of straight segments at any angle."),
    option<&MapQuery::algorithm>(Option::algorithm, "algorithm", takes::choice(algorithm_names, "auto"),
        "The search to run. The default is the fastest exact one for the rules."),
    option<&MapQuery::directions>(Option::direction_order, "directions", takes::text("ORDER", "ULDR, or URLD for backtrack"),
        "The order in which plain-dfs, dfs, backtrack and bfs try up, down, left and right, as in RDLU."),
    option<&MapQuery::max_expansions>(Option::max_expansions, "max_expansions",
        takes::whole(1, "100 million for dfs, backtrack and all routes"),
        "Stop with the status limit after so many expansions."),
    option<&MapQuery::path_form>(Option::path_form, "path_form", takes::choice(path_form_names, "cells"),
        "Give every cell of a path, only its ends and turning points, or nothing."),
    option<&MapQuery::letters>(Option::letters, "letters", takes::flag, "Also give the path as U, D, L and R."),
    option<&MapQuery::sources>(Option::sources, "sources", takes::flag,
        "Also give each cell's cheapest start, by its number from 0."),
    option<&MapQuery::corridor>(Option::corridor, "corridor", takes::flag,
        "Give each cell the cost of the best path through it from a start to a goal."),
};

constexpr std::array generate_rows{
    option<&GenerateOptions::width>(Option::width, "width", takes::whole(0, "41"),
        "The columns of the finished grid.", no_label, no_flag),
    option<&GenerateOptions::height>(Option::height, "height", takes::whole(0, "21"),
        "The rows of the finished grid.", no_label, no_flag),
    option<&GenerateOptions::floors>(Option::floors, "floors", takes::whole(0, "0"),
        "The floors, which are mazes and solid slabs in turn. 0 makes a flat maze.", no_label, no_flag),
    option<&GenerateOptions::moves>(Option::moves, "moves", takes::choice(cell_shape_names, "4"),
        "4 makes square cells, and hex makes hexagons."),
    option<&GenerateOptions::hex_layout>(Option::hex_layout, "hex_layout", takes::choice(hex_layout_names),
        "Make hexagons in this layout."),
    option<&GenerateOptions::seed>(Option::seed, "seed", takes::whole(0, "0"), "The same seed gives the same maze."),
    option<&GenerateOptions::style>(Option::style, "style", takes::choice(style_names, "backtracker"),
        "The kind of maze."),
    option<&GenerateOptions::loops>(Option::loops, "loops", takes::number("P", "0"),
        "The share of the inner walls to open, from 0 to 1."),
    option<&GenerateOptions::density>(Option::density, "density", takes::number("P", "0.25"),
        "In the style rubble, the share of the cells that are walls."),
    option<&GenerateOptions::outer_wall>(Option::outer_wall, "outer_wall", takes::flag,
        "Put a wall with two gaps around the maze. It is on by default.", no_label, no_flag),
};

constexpr std::array other_rows{
    option(Option::links, "links", takes::text("FILE"),
        "Stairs and portals: a table of sx,sy[,sz],gx,gy[,gz], which may have the columns cost and both."),
    option(Option::start_costs, "start_costs", takes::text("FILE"),
        "A number for each cell, in any format that costs come in. Each finite one makes its cell a start with that cost."),
    option(Option::heights, "heights", takes::text("FILE"), "A height for each cell, in any format that costs come in."),
    option(Option::start, "start", takes::places(), 
        "Column and row, from 0 at the top left; a vector file; or the name or class of a level's objects."),
    option(Option::goal, "goal", takes::places("X,Y[,Z]", goal_names),
        "A cell, a vector file, an object's name, or top, bottom, left, right, border, centre or keys."),
    option(Option::size, "shape", takes::text("WxH[xD]"),
        "The width, height and floors of the finished grid (default: 41x21).", "--size"),
    option(Option::format, "format", takes::choice(format_names), "The format to write."),
    option(Option::index, "index", takes::text("FILE"),
        "Answer from an index that mazepath index built for this map and these rules."),
    option(Option::index_size, "max_bytes", takes::number("MB", "60, more on huge maps"),
        "The most that the index may take. A smaller index is slower.", "--max-mb"),
    option(Option::threads, "threads", takes::whole(1, "one for each core"), "How many threads do the work."),
    option(Option::agents, "agents", takes::whole(1, "all"), "Plan only the first so many trips."),
    option(Option::seconds, "seconds", takes::number("S"),
        "Improve the plan of many agents for this long. 0 gives the first plan that is found."),
    option(Option::exact, "exact", takes::flag,
        "Go on until the plan of many agents is proved the cheapest, or until `seconds` or another limit is reached."),
    option(Option::memory, "max_bytes", takes::number("MB", "2000"),
        "About the most memory that planning for many agents may take.", "--max-mb"),
};
// clang-format on

}  // namespace

template <class Owner>
std::span<const OptionRow<Owner>> option_rows() {
    if constexpr (std::is_same_v<Owner, ReadOptions>) return read_rows;
    if constexpr (std::is_same_v<Owner, Rules>) return rule_rows;
    if constexpr (std::is_same_v<Owner, MapQuery>) return query_rows;
    if constexpr (std::is_same_v<Owner, GenerateOptions>) return generate_rows;
}

template std::span<const OptionRow<ReadOptions>> option_rows();
template std::span<const OptionRow<Rules>> option_rows();
template std::span<const OptionRow<MapQuery>> option_rows();
template std::span<const OptionRow<GenerateOptions>> option_rows();

const OptionInfo& option_info(Option option) {
    const OptionInfo* found = nullptr;
    const auto look_in = [&](const auto& rows) {
        const auto row = std::ranges::find(rows, option, &OptionInfo::option);
        if (found == nullptr && row != rows.end()) found = &*row;
    };
    look_in(other_rows);
    look_in(read_rows);
    look_in(rule_rows);
    look_in(query_rows);
    look_in(generate_rows);
    if (found == nullptr) throw std::logic_error("an option has no row");
    return *found;
}

std::string OptionInfo::flag() const {
    std::string flag = "--" + std::string(keyword);
    std::ranges::replace(flag, '_', '-');
    return own_flag ? std::string(*own_flag) : flag;
}

std::optional<Choice> OptionInfo::find_choice(std::string_view name) const {
    const auto found = std::ranges::find(choices, name);
    if (found == choices.end()) return std::nullopt;
    return Choice{static_cast<std::size_t>(found - choices.begin()), *found};
}

std::optional<OptionValue> OptionInfo::parse(std::string_view text) const {
    switch (kind) {
        case OptionKind::flag:
            return text.empty() ? std::optional<OptionValue>(true) : std::nullopt;
        case OptionKind::number:
            if (const auto number = parse_typed<double>(text); number && *number >= 0) return *number;
            return std::nullopt;
        case OptionKind::whole:
            if (const auto number = parse_typed<std::uint64_t>(text); number && *number >= least) return *number;
            return std::nullopt;
        case OptionKind::choice:
            return find_choice(text);
        case OptionKind::numbers:
            if (std::vector<double> numbers = parse_coordinates<double>(text, ','); !numbers.empty()) return numbers;
            return std::nullopt;
        default:
            return std::string(text);
    }
}

const Rules& usual_rules() {
    static const Rules usual;
    return usual;
}

void assign(Moves& moves, Choice choice) {
    moves = named_moves.at(std::ranges::find(moves_names, choice.name) - moves_names.begin());
}

}  // namespace mazepath::detail::inline base

std::string_view mazepath::to_string(Moves moves) {
    const auto found = std::ranges::find(detail::named_moves, moves);
    return found != detail::named_moves.end() ? detail::moves_names.at(found - detail::named_moves.begin()) : "offsets";
}
