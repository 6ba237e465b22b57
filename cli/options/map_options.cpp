#include "options/map_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "mazepath/files.hpp"
#include "options/numbers.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::inline options {

void MapOptions::declare_map(Options& options) {
    options.argument("MAP", path_,
                     "A maze as text, a picture, an array, a raster or a robot's map; - is standard input");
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
    options.flag(Option::world, world_,
                 "On a raster or a ROS map, take the ends and --radius in its coordinates, and measure with its cells");
    options.flag(Option::floors, read_options_.floors, "Blocks of text that empty lines part are floors");
    options.flag(Option::arrows, read_options_.arrows, "A cell drawn as ^, v, < or > is left only that way");
    options.flag(Option::keys, read_options_.keys,
                 "Small letters are keys and capitals their doors; @ and $ are the ends");
    options.option(Option::links, "FILE", links_,
                   "Stairs and portals: a table of sx,sy[,sz],gx,gy[,gz], with cost and both");
    options.option(Option::heights, "FILE", heights_, "A height for each cell, in any format that costs come in");
}

void MapOptions::declare_starts(Options& options) {
    options.group("Ends");
    options.option(Option::start, "X,Y[,Z]", starts_, "Column and row, from 0 at the top left; may be repeated");
}

void MapOptions::declare_goals(Options& options) {
    options.option(Option::goal, "X,Y[,Z]", goals_,
                   "A cell, or top, bottom, left, right, border, centre or keys; may be repeated");
}

Map MapOptions::read() const {
    ReadOptions options = read_options_;
    MapQuery given;
    if (!world_) parse_ends(nullptr, given);
    for (const Place start : given.starts) options.ends.push_back(start.flat());
    for (const Place goal : given.goals) options.ends.push_back(goal.flat());
    Map map = read_map(std::filesystem::path(path_), options);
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
    const MapRules given = rules();
    if (!world_ && !given.cell_size && map.frame.world && given.radius > 0 && given.radius < 1) {
        throw InputError("--radius is in cells, and less than one keeps no distance; for metres add --world");
    }
    return MapSolver(map, given, static_cast<unsigned>(std::min<std::uint64_t>(threads, max_threads)));
}

void MapOptions::parse_ends(const Map* map, MapQuery& query) const {
    for (const std::string& text : starts_) query.starts.push_back(parse_place(Option::start, text, map));
    for (const std::string& text : goals_) {
        if (!query.add_goal(text)) query.goals.push_back(parse_place(Option::goal, text, map));
    }
}

Place MapOptions::parse_place(Option end, const std::string& text, const Map* map) const {
    const std::string flag(option_info(end).flag);
    if (world_ && map != nullptr && map->frame.world) {
        const auto metres = parse_pair<double>(text, ',');
        if (metres && std::isfinite(metres->first) && std::isfinite(metres->second)) {
            return to_place(map->frame.world->to_cell({metres->first, metres->second}));
        }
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
    return about_file(input_name(path_), [&] {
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
    const auto start = std::ranges::find_if(starts_, is_the_place);
    const auto goal = std::ranges::find_if(goals_, is_the_place);
    if (start == starts_.end() && goal == goals_.end()) return std::nullopt;
    const std::string end =
        (start != starts_.end() ? "the start " + *start : "the goal " + *goal) + (map.picture ? " m is " : " is ");

    switch (error.code()) {
        case ErrorCode::outside:
            return end + fmt::format("outside the map, whose corner cells are at {} and {}",
                                     describe_point({0, map.size().y - 1}, {.metres = map.frame.world}),
                                     describe_point({map.size().x - 1, 0}, {.metres = map.frame.world}));
        case ErrorCode::on_wall:
            if (!map.picture)
                return end + "on a cell with no data, or a wall (cell " + to_string(*place) + "); move it";
            return end + fmt::format("on an occupied {}cell (pixel {}); move it to free space",
                                     read_options_.unknown_open ? "" : "or unknown ", to_string(*place));
        case ErrorCode::near_wall:
            return end +
                   fmt::format("within {} m of a wall or the map's edge; move it, or lower --radius", rules().radius);
        default:
            return std::nullopt;
    }
}

}  // namespace mazepath::cli::inline options
