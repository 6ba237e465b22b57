#include "options/map_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "mazepath/files.hpp"
#include "options/numbers.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::inline options {
namespace {

Place parse_place(Option end, const std::string& text, const MapSolver* in_world) {
    const std::string flag(option_info(end).flag);
    if (in_world != nullptr) {
        const auto metres = parse_pair<double>(text, ',');
        if (metres && std::isfinite(metres->first) && std::isfinite(metres->second)) {
            return in_world->place_at({metres->first, metres->second});
        }
        throw InputError(flag + " takes X,Y in the map's coordinates under --world, as in 1.5,-2, not '" + text + "'");
    }
    if (const auto cell = parse_pair<std::int32_t>(text, ',')) return {cell->first, cell->second};
    throw InputError(flag + " takes a column and a row, as in 3,7" +
                     (end == Option::goal ? ", or top, bottom, left, right, border or centre" : "") + ", not '" + text +
                     "'" + (text.find('.') != std::string::npos ? "; for map coordinates or metres add --world" : ""));
}

CellSize parse_cell_size(const std::string& text) {
    const bool has_z = std::ranges::count(text, ',') == 2;
    const std::size_t end = has_z ? text.rfind(',') : text.size();
    const auto flat = parse_pair<double>(text.substr(0, end), ',');
    const std::optional<double> z = has_z ? parse_number<double>(text.substr(end + 1)) : 1;
    if (!flat || !z)
        throw InputError("--cell-size takes a cell's width and height, as in 30,30 or 0.5,1, not '" + text + "'");
    return {flat->first, flat->second, *z};
}

}  // namespace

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
    options.flag(Option::world, rules_.world,
                 "On a raster or a ROS map, take the ends and --radius in its coordinates, and measure with its cells");
}

void MapOptions::declare_rules(Options& options) {
    options.group("Rules");
    options.choice(
        Option::moves, [this](std::size_t i) { rules_.moves = i == 0 ? Moves::four : Moves::eight; },
        "8 adds diagonal steps (default: 4, or 8 on Moving AI and ROS maps)");
    options.choice(
        Option::cut_corners, [this](std::size_t i) { rules_.cut_corners = static_cast<CutCorners>(i); },
        "A diagonal step may pass no wall (default), one, or between two");
    options.choice(
        Option::step_cost, [this](std::size_t i) { rules_.step_cost = static_cast<StepCost>(i); },
        "A step pays for the cell entered (default), or the mean of both");
    options.option(Option::radius, "R", rules_.radius, "Keep more than R from every wall and from beyond the map");
    options.option(Option::cell_size, "DX,DY", cell_size_, "Measure steps, costs and --radius with cells of this size");
}

void MapOptions::declare_starts(Options& options) {
    options.group("Ends");
    options.option(Option::start, "X,Y", starts_, "Column and row, from 0 at the top left; may be repeated");
}

void MapOptions::declare_goals(Options& options) {
    options.option(Option::goal, "X,Y", goals_,
                   "A cell, or top, bottom, left, right, border or centre; may be repeated");
}

Map MapOptions::read() const {
    ReadOptions options = read_options_;
    MapQuery given;
    if (!rules_.world) parse_ends(nullptr, given);
    for (const Place start : given.starts) options.ends.push_back(start.flat());
    for (const Place goal : given.goals) options.ends.push_back(goal.flat());
    return read_map(std::filesystem::path(path_), options);
}

MapSolver MapOptions::solver(const Map& map, std::uint64_t threads) const {
    MapRules rules = rules_;
    if (!cell_size_.empty()) rules.cell_size = parse_cell_size(cell_size_);
    if (!rules.world && !rules.cell_size && map.frame.world && rules_.radius > 0 && rules_.radius < 1) {
        throw InputError("--radius is in cells, and less than one keeps no distance; for metres add --world");
    }
    return MapSolver(map, rules, static_cast<unsigned>(std::min<std::uint64_t>(threads, max_threads)));
}

void MapOptions::add_ends(const MapSolver& solver, MapQuery& query) const {
    parse_ends(rules_.world ? &solver : nullptr, query);
}

void MapOptions::parse_ends(const MapSolver* in_world, MapQuery& query) const {
    for (const std::string& text : starts_) query.starts.push_back(parse_place(Option::start, text, in_world));
    for (const std::string& text : goals_) {
        if (!query.add_goal(text)) query.goals.push_back(parse_place(Option::goal, text, in_world));
    }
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
    if (!rules_.world) {
        if (error.code() != ErrorCode::outside) return std::nullopt;
        return error.what() + std::string(". For map coordinates add --world");
    }
    const MapSolver in_world = solver(map);
    const auto is_the_place = [&](const std::string& text) {
        return !MapQuery().add_goal(text) && parse_place(Option::goal, text, &in_world) == *place;
    };
    const auto start = std::ranges::find_if(starts_, is_the_place);
    const auto goal = std::ranges::find_if(goals_, is_the_place);
    if (start == starts_.end() && goal == goals_.end()) return std::nullopt;
    const std::string end =
        (start != starts_.end() ? "the start " + *start : "the goal " + *goal) + (map.picture ? " m is " : " is ");

    switch (error.code()) {
        case ErrorCode::outside:
            return end + fmt::format("outside the map, whose corner cells are at {} and {}",
                                     describe_point({0, map.size().y - 1}, map.frame.world),
                                     describe_point({map.size().x - 1, 0}, map.frame.world));
        case ErrorCode::on_wall:
            if (!map.picture)
                return end + "on a cell with no data, or a wall (cell " + to_string(*place) + "); move it";
            return end + fmt::format("on an occupied {}cell (pixel {}); move it to free space",
                                     read_options_.unknown_open ? "" : "or unknown ", to_string(*place));
        case ErrorCode::near_wall:
            return end +
                   fmt::format("within {} m of a wall or the map's edge; move it, or lower --radius", rules_.radius);
        default:
            return std::nullopt;
    }
}

}  // namespace mazepath::cli::inline options
