// mazepath info: how a file was read, and why.
#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "commands.hpp"
#include "inputs.hpp"
#include "mazepath/regions.hpp"
#include "picture.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath info maze.txt
  mazepath info photo.jpg -o seen.png
  mazepath info level.map --radius 2 --json)";

struct Settings {
    Inputs inputs;
    std::string output;
    bool json = false;
};

struct Facts {
    Point size{};
    /// Wall cells, or the walls between cells where they are thin.
    std::int64_t walls = 0;
    std::int64_t regions = 0;
    int moves = 0;
    /// Has no ends if the file does not settle them.
    Query ends{};
    /// How the ends were found, or why they were not.
    std::string about_ends{};
};

Facts gather(const Inputs& inputs, const Map& map) {
    const Rules rules = inputs.rules(map);
    Facts facts{.size = map.frame.size(map.grid),
                .walls = std::int64_t{map.grid.width()} * map.grid.height() - map.grid.count_open(),
                .regions = count_regions(map.grid, rules),
                .moves = static_cast<int>(rules.moves)};
    if (map.frame.thin_walls) facts.walls -= std::int64_t{facts.size.x + 1} * (facts.size.y + 1);  // the posts
    inputs.add_ends(map, facts.ends);
    static_cast<void>(map.frame.to_grid(facts.ends, map.grid));  // refuses an end that is off the map
    try {
        facts.about_ends = find_ends(map, facts.ends);
        if (facts.about_ends.empty()) facts.about_ends = "given as options";
    } catch (const InputError& error) {
        facts.about_ends = error.what();
    }
    return facts;
}

std::string json(const std::string& text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return quoted + '"';
}

std::string json(Point point) { return fmt::format("[{}, {}]", point.x, point.y); }

template <class Item>
std::string json(const std::vector<Item>& items) {
    std::string list;
    for (const Item& item : items) list += (list.empty() ? "" : ", ") + json(item);
    return '[' + list + ']';
}

void print_json(const Map& map, const Facts& facts) {
    std::cout << fmt::format(
        R"({{"format": {}, "title": {}, "width": {}, "height": {}, "thin_walls": {}, "walls": {}, )"
        R"("costs": {}, "moves": {}, "regions": {}, "starts": {}, "goals": {}, "ends": {}, )",
        json(map.format), json(map.title), facts.size.x, facts.size.y, map.frame.thin_walls, facts.walls,
        map.grid.has_costs(), facts.moves, facts.regions, json(facts.ends.starts), json(facts.ends.goals),
        json(facts.about_ends));
    if (const std::optional<World>& world = map.frame.world) {
        std::cout << fmt::format(R"("resolution": {}, "origin": [{}, {}, {}], )", world->resolution, world->origin.x,
                                 world->origin.y, world->yaw);
    }
    std::cout << R"("notes": )" << json(map.notes) << "}\n";
}

void print_row(std::string_view label, const std::string& text) {
    if (!text.empty()) std::cout << fmt::format("{:<9}{}\n", label, text);
}

std::string list_points(const std::vector<Point>& points) {
    constexpr std::size_t most = 12;
    std::string text;
    for (std::size_t i = 0; i < std::min(points.size(), most); ++i) text += (i > 0 ? " " : "") + to_string(points[i]);
    return points.size() > most ? fmt::format("{} and {} more", text, points.size() - most) : text;
}

void print_text(const Map& map, const Facts& facts) {
    const double share = 100 * static_cast<double>(facts.walls) / facts.size.x / facts.size.y;
    print_row("Format", map.format);
    print_row("Title", map.title);
    print_row("Size", fmt::format("{}x{} (columns x rows)", facts.size.x, facts.size.y));
    print_row("Walls", map.frame.thin_walls ? fmt::format("{}, between and around the cells", facts.walls)
                                            : fmt::format("{} ({:.1f}% of the cells)", facts.walls, share));
    print_row("Regions", fmt::format("{}, under {} moves", facts.regions, facts.moves));
    print_row("Start", list_points(facts.ends.starts));
    print_row("Goal", list_points(facts.ends.goals));
    print_row("Ends", facts.about_ends);
    for (std::size_t i = 0; i < map.notes.size(); ++i) print_row(i == 0 ? "Reading" : "", map.notes[i]);
}

Exit info(const Settings& settings) {
    Picture picture(settings.inputs, settings.output, Picture::Kinds::still);
    const Map map = settings.inputs.read();
    return settings.inputs.about_map([&] {
        const Facts facts = gather(settings.inputs, map);
        picture.write_still(map, facts.ends);
        (settings.json ? print_json : print_text)(map, facts);
        return Exit::done;
    });
}

}  // namespace

Action info_command(Options& options) {
    const auto settings = std::make_shared<Settings>();
    options.describe("Say how a file is read: its format, size, walls, ends and regions", examples);
    settings->inputs.declare_map(options);
    settings->inputs.declare_starts(options);
    settings->inputs.declare_goals(options);
    settings->inputs.declare_rules(options);
    options.group("Output");
    options.option("-o,--output", "FILE", settings->output, "Draw the walls and ends that were seen, as .png or .svg");
    options.flag("--json", settings->json, "Print one JSON object");
    return [settings] { return info(*settings); };
}

}  // namespace mazepath::cli
