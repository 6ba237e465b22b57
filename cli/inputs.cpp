#include "inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <tuple>

#include "mazepath/files.hpp"
#include "mazepath/solver.hpp"
#include "numbers.hpp"

namespace mazepath::cli {
namespace {

constexpr std::array<std::string_view, 5> edge_names{"top", "bottom", "left", "right", "border"};

const World& world_of(const Frame& frame) {
    if (!frame.world) throw InputError("--world needs a ROS map, whose YAML file gives the metres; leave it out");
    return *frame.world;
}

}  // namespace

void Inputs::declare_map(Options& options) {
    options.argument("MAP", path_, "A maze as text, a picture, an array or a robot's map; - is standard input");
    options.group("Reading the map");
    options.flag("--costs", read_options_.costs, "Numbers are costs; NaN, infinite, negative and empty are walls");
    options.option("--wall", "SYMBOLS", read_options_.wall, "The symbols that are walls; --wall 0 where 1 is open");
    options.flag("--invert", read_options_.invert, "Swap wall and floor");
    options.choice(
        "--unknown", {"wall", "open"}, [this](std::size_t i) { read_options_.unknown_open = i == 1; },
        "What a ROS map's unknown cells are (default: wall)");
    options.flag("--world", world_, "On a ROS map, take the ends and --radius in metres");
}

void Inputs::declare_rules(Options& options) {
    options.group("Rules");
    options.choice(
        "--moves", {"4", "8"}, [this](std::size_t i) { moves_ = i == 0 ? Moves::four : Moves::eight; },
        "8 adds diagonal steps (default: 4, or 8 on Moving AI and ROS maps)");
    options.choice(
        "--cut-corners", {"never", "one-wall", "always"},
        [this](std::size_t i) { rules_.cut_corners = static_cast<CutCorners>(i); },
        "A diagonal step may pass no wall (default), one, or between two");
    options.choice(
        "--step-cost", {"enter", "average"}, [this](std::size_t i) { rules_.step_cost = static_cast<StepCost>(i); },
        "A step pays for the cell entered (default), or the mean of both");
    options.option("--radius", "R", rules_.radius, "Keep more than R from every wall and from beyond the map");
}

void Inputs::declare_starts(Options& options) {
    options.group("Ends");
    options.option("--start", "X,Y", starts_, "Column and row, from 0 at the top left; may be repeated");
}

void Inputs::declare_goals(Options& options) {
    options.option("--goal", "X,Y", goals_, "A cell, or top, bottom, left, right or border; may be repeated");
}

Map Inputs::read() const {
    ReadOptions options = read_options_;
    if (!world_) {
        Query given;
        add_ends({.grid = Grid(1, 1)}, given);
        options.ends = given.starts;
        options.ends.insert(options.ends.end(), given.goals.begin(), given.goals.end());
    }
    return read_map(std::filesystem::path(path_), options);
}

Rules Inputs::rules(const Map& map) const {
    Rules rules = rules_;
    rules.moves = moves_.value_or(map.moves);
    if (!world_ && map.frame.world && rules.radius > 0 && rules.radius < 1) {
        throw InputError("--radius is in cells, and less than one keeps no distance; for metres add --world");
    }
    if (world_) rules.radius = world_of(map.frame).to_cells(rules.radius);
    return map.frame.to_grid(rules);
}

void Inputs::add_ends(const Map& map, Query& query) const {
    for (const std::string& text : starts_) query.starts.push_back(parse_point("--start", text, map.frame));
    for (const std::string& text : goals_) {
        const auto* const edge = std::ranges::find(edge_names, text);
        if (edge != edge_names.end()) {
            query.goal_edges.push_back(static_cast<Edge>(edge - edge_names.begin()));
        } else {
            query.goals.push_back(parse_point("--goal", text, map.frame));
        }
    }
}

Point Inputs::parse_point(const std::string& option, const std::string& text, const Frame& frame) const {
    if (world_) {
        const auto metres = parse_pair<double>(text, ',');
        if (metres && std::isfinite(metres->first) && std::isfinite(metres->second)) {
            return world_of(frame).to_cell({metres->first, metres->second});
        }
        throw InputError(option + " takes X,Y in metres under --world, as in 1.5,-2, not '" + text + "'");
    }
    if (const auto cell = parse_pair<std::int32_t>(text, ',')) return {cell->first, cell->second};
    throw InputError(option + " takes a column and a row, as in 3,7" +
                     (option == "--goal" ? ", or top, bottom, left, right or border" : "") + ", not '" + text + "'" +
                     (text.find('.') != std::string::npos ? "; for metres add --world" : ""));
}

std::unique_ptr<OutputFile> Inputs::open_output(const std::string& output) const {
    if (output.empty()) return nullptr;
    refuse_overwrite(output, path_ == "-" ? "/dev/stdin" : path_);
    return std::make_unique<OutputFile>(output);
}

Exit Inputs::about_map(const Action& work) const { return about(path_ == "-" ? "standard input" : path_, work); }

Exit Inputs::about_map(const Map& map, const Action& work) const {
    return about_map([&] {
        try {
            return work();
        } catch (const OutsideError&) {
            check_ends_in_metres(map);
            throw;
        } catch (const BlockedError&) {
            check_ends_in_metres(map);
            throw;
        }
    });
}

// The library's messages speak of cells.
void Inputs::check_ends_in_metres(const Map& map) const {
    if (!world_) return;
    Solver solver(map.grid, rules(map));
    const auto check = [&](const std::string& name, const std::string& text) {
        const Point cell = parse_point("--" + name, text, map.frame);
        const std::string end = "the " + name + " " + text + " m is ";
        if (!map.grid.contains(cell)) {
            const Position first = world_of(map.frame).to_position({0, map.grid.height() - 1});
            const Position last = world_of(map.frame).to_position({map.grid.width() - 1, 0});
            throw InputError(end +
                             fmt::format("outside the map, whose corner cells are at {:.3f},{:.3f} and {:.3f},{:.3f}",
                                         first.x, first.y, last.x, last.y));
        }
        if (!map.grid.is_open(cell)) {
            throw InputError(end + "on an occupied " + (read_options_.unknown_open ? "" : "or unknown ") +
                             "cell (pixel " + to_string(cell) + "); move it to free space");
        }
        try {
            std::ignore = solver.find_path(cell, cell);
        } catch (const BlockedError&) {
            throw InputError(end + fmt::format("within {} m of a wall or the map's edge; move it, or lower --radius",
                                               rules_.radius));
        }
    };
    for (const std::string& text : starts_) check("start", text);
    for (const std::string& text : goals_) {
        if (std::ranges::find(edge_names, text) == edge_names.end()) check("goal", text);
    }
}

std::optional<World> Inputs::metres(const Map& map) const {
    return world_ ? std::optional(world_of(map.frame)) : std::nullopt;
}

void refuse_overwrite(const std::string& output, const std::string& input) {
    std::error_code missing;
    if (std::filesystem::equivalent(output, input, missing)) {
        throw FileError(output + ": this is an input, and will not be overwritten; give -o another name");
    }
}

}  // namespace mazepath::cli
