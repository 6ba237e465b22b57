#include "options/map_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include "mazepath/files.hpp"
#include "options/numbers.hpp"
#include "output/console.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::inline options {

void MapOptions::declare_map(Options& options) {
    options.argument("MAP", path_,
                     "A maze as text, a picture, an array, a raster, a level or a robot's map; - is standard input");
    options.group("Reading the map");
    options.flag(Option::costs, read_options_.costs,
                 "Numbers and samples are costs; no data, NaN, infinite and negative are walls");
    options.option(Option::wall, "SYMBOLS", read_options_.wall, "The symbols that are walls; --wall 0 where 1 is open");
    options.flag(Option::invert, read_options_.invert, "Swap wall and floor");
    options.option(Option::threshold, "N", read_options_.threshold,
                   "In a picture, a brightness below N of 255 is dark");
    options.option(Option::wall_colour, "COLOUR", read_options_.wall_colour,
                   "In a picture, the walls' colour: a name, #rrggbb or R,G,B");
    options.choice(
        Option::unknown, [this](std::size_t i) { read_options_.unknown_open = i == 1; },
        "What a ROS map's unknown cells are (default: wall)");
    options.flag(
        Option::world, world_,
        "On a raster or a ROS map, take points in its coordinates, and measure every length and cost in its unit");
    options.option(Option::layer, "NAME", read_options_.layer,
                   "In a Tiled or LDtk file, the layer: its name, or its number from 1");
    options.option(Option::level, "NAME", read_options_.level, "In an LDtk file, the level");
    options.flag(Option::floors, read_options_.floors, "Blocks of text that empty lines part are floors");
    options.flag(Option::arrows, read_options_.arrows, "A cell drawn as ^, v, < or > is left only that way");
    options.flag(Option::keys, read_options_.keys,
                 "Small letters are keys and capitals their doors; @ and $ are the ends");
    options.option(Option::links, "FILE", links_,
                   "Stairs and portals: a table of sx,sy[,sz],gx,gy[,gz], with cost and both");
    options.option(Option::heights, "FILE", heights_, "A height for each cell, in any format that costs come in");
}

void MapOptions::declare_starts(Options& options) {
    options.group("Ends and stops");
    options.option(Option::start, "X,Y[,Z]", starts_, "Column and row, from 0 at the top left; may be repeated");
}

void MapOptions::declare_goals(Options& options) {
    options.option(Option::goal, "X,Y[,Z]", goals_,
                   "A cell, or top, bottom, left, right, border, centre or keys; may be repeated");
}

void MapOptions::declare_obstacles(Options& options) {
    options.option(Option::avoid, "X,Y[,Z]", avoided_,
                   "A wall for this search alone, except on the start's own cells; may be repeated");
    options.flag(Option::snap, snap_, "Move an end or a stop that is not usable to a usable cell nearby");
    options.option(Option::snap_within, "D", snap_within_,
                   "Snap by at most D (default: two cells, or twice --radius or --unit)");
}

void MapOptions::declare_stops(Options& options) {
    options.option(Option::via, "X,Y[,Z]", stops_, "A stop on the way; may be repeated");
    options.flag(Option::any_order, any_order_, "Visit up to 20 stops in the cheapest order");
}

Map MapOptions::read() const {
    ReadOptions options = read_options_;
    options.tiles = !rules().tile_costs.empty();
    MapQuery given;
    if (!world_) parse_ends(nullptr, given);
    for (const std::vector<Place>* ends : {&given.starts, &given.goals, &given.via}) {
        for (const Place end : *ends) options.ends.push_back(end.flat());
    }
    std::error_code missing;
    const bool has_only_heights =
        std::filesystem::equivalent(heights_, path_, missing) && !options.costs && !options.tiles;
    options.costs = options.costs || has_only_heights;
    Map map = read_map(std::filesystem::path(path_), options);
    if (has_only_heights) map.make_ground_plain();
    if (!heights_.empty()) read_heights(heights_, map);
    if (!links_.empty()) read_links(std::filesystem::path(links_), map, world_ ? map.frame.world : std::nullopt);
    return map;
}

MapRules MapOptions::rules() const {
    MapRules rules = rules_.rules();
    rules.world = world_;
    return rules;
}

MapSolver MapOptions::solver(const Map& map, std::uint64_t threads) const {
    MapSolver solver(map, rules(), static_cast<unsigned>(std::min<std::uint64_t>(threads, max_threads)));
    if (!std::exchange(has_warned_, true)) {
        for (const Message& warning : solver.warnings()) print_error(Message{"warning: "} += warning);
    }
    return solver;
}

void MapOptions::parse_ends(const Map* map, MapQuery& query) const {
    for (const std::string& text : starts_) query.starts.push_back(parse_place(Option::start, text, map));
    for (const std::string& text : goals_) {
        if (!query.add_goal(text)) query.goals.push_back(parse_place(Option::goal, text, map));
    }
    for (const std::string& text : stops_) query.via.push_back(parse_place(Option::via, text, map));
    for (const std::string& text : avoided_) query.avoid.push_back(parse_place(Option::avoid, text, map));
    query.any_order = any_order_;
    query.snap = snap_;
    if (snap_within_ >= 0) query.snap_within = snap_within_;
}

Place MapOptions::parse_place(Option end, const std::string& text, const Map* map) const {
    const std::string flag(option_info(end).flag);
    if (world_ && map != nullptr && map->frame.world) {
        const std::vector<double> metres = parse_coordinates<double>(text, ',');
        if (metres.size() == 2 && std::isfinite(metres[0]) && std::isfinite(metres[1]))
            return to_place(map->frame.world->to_cell({metres[0], metres[1]}));
        throw InputError(flag + " takes X,Y in the map's coordinates under --world, as in 1.5,-2, not '" + text + "'");
    }
    const std::vector<std::int32_t> cell = parse_coordinates<std::int32_t>(text, ',');
    if (cell.empty()) {
        throw InputError(flag + " takes a column and a row, as in 3,7" +
                         (end == Option::goal ? ", or top, bottom, left, right, border, centre or keys" : "") +
                         ", not '" + text + "'" +
                         (text.find('.') != std::string::npos ? "; for map coordinates or metres add --world" : ""));
    }
    if (map != nullptr && map->frame.has_floors() != (cell.size() == 3)) {
        throw InputError(flag + " " + text +
                         (cell.size() == 3
                              ? " has three coordinates, and this map has no floors; give X,Y, or for text add --floors"
                              : " has two coordinates, and this map has floors; give X,Y,Z"));
    }
    return {cell[0], cell[1], cell.size() == 3 ? cell[2] : 0};
}

Exit MapOptions::about(const Map& map, const Action& work) const {
    return detail::about_file(input_name(path_), [&] {
        try {
            return work();
        } catch (const InputError& error) {
            if (const std::optional<std::string> explained = explain_in_metres(map, error))
                throw InputError(*explained);
            throw;
        }
    });
}

std::optional<std::string> MapOptions::explain_in_metres(const Map& map, const Error& error) const {
    const std::optional<Place> place = error.place();
    if (!map.frame.world || !place) return std::nullopt;
    if (!world_) {
        if (error.code() != ErrorCode::outside) return std::nullopt;
        return error.what() + std::string(". For map coordinates add --world");
    }
    const auto is_the_place = [&](const std::string& text) {
        return !MapQuery().add_goal(text) && parse_place(Option::goal, text, &map) == *place;
    };
    const Notation notation = notation_in(map, map.frame.world);
    std::string end;
    for (const auto& [what, texts] : {std::pair{"the avoided cell ", &avoided_},
                                      {"the goal ", &goals_},
                                      {"the stop ", &stops_},
                                      {"the start ", &starts_}}) {
        const auto given = std::ranges::find_if(*texts, is_the_place);
        if (given == texts->end()) continue;
        end = what + *given + (map.picture ? " m is " : " is ");
    }
    if (end.empty()) return std::nullopt;
    if (error.option() == Option::avoid || error.option() == Option::snap_within) {
        const std::string_view text = error.what();
        return end + std::string(text.substr(text.find(" is ") + 4));
    }

    switch (error.code()) {
        case ErrorCode::outside:
            return end + fmt::format("outside the map, whose corner cells are at {} and {}{}",
                                     describe_point({0, map.size().y - 1}, notation),
                                     describe_point({map.size().x - 1, 0}, notation), notation.position_unit);
        case ErrorCode::on_wall:
            if (!map.picture) {
                return end + "on a cell with no data, or a wall (cell " + to_string(*place) +
                       "); move it, or add --snap";
            }
            return end + fmt::format("on an occupied {}cell (pixel {}); move it to free space, or add --snap",
                                     read_options_.unknown_open ? "" : "or unknown ", to_string(*place));
        case ErrorCode::near_wall:
            return end +
                   (rules().unit > 1
                        ? "too near a wall or the map's edge for --unit; move it, or add --snap"
                        : fmt::format(
                              "within {}{} of a wall or the map's edge; move it, or lower --radius, or add --snap",
                              rules().radius, notation.length_unit));
        default:
            return std::nullopt;
    }
}

}  // namespace mazepath::cli::inline options
