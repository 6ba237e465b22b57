#include "inputs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "mazepath/files.hpp"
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
