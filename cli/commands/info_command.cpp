// mazepath info: how a file was read, and why.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/typed_numbers.hpp"
#include "commands/commands.hpp"
#include "options/map_options.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* info_examples = R"(  mazepath info maze.txt
  mazepath info photo.jpg -o seen.png
  mazepath info level.map --radius 2 --json)";

struct Facts {
    std::int64_t walls = 0;
    bool has_costs = false;
    std::int64_t regions = 0;
    Moves moves = Moves::four;
    /// The query has no ends if the file does not determine them.
    MapQuery ends{};
    /// How the ends were found, or why they were not.
    std::string about_ends{};
};

Facts gather_facts(const MapOptions& map_options, const Map& map) {
    const MapSolver solver = map_options.solver(map);
    Facts facts{.walls = map.frame.count_walls(solver.seen_grid()),
                .has_costs = solver.seen_grid().has_costs(),
                .regions = solver.count_regions(),
                .moves = solver.moves(),
                .ends = map_options.query(map)};
    try {
        facts.about_ends = solver.find_ends(facts.ends);
        if (facts.about_ends.empty()) facts.about_ends = "given as options";
    } catch (const InputError& error) {
        if (error.code() != ErrorCode::unknown_ends) throw;
        facts.about_ends = error.message().text(NumberedSpelling(map.report.numbering));
    }
    return facts;
}

std::vector<Tile> kinds_of(const Map& map) {
    std::vector<Tile> kinds(map.tiles.kinds().begin(), map.tiles.kinds().end());
    std::erase(kinds, no_tile);
    std::ranges::sort(kinds);
    return kinds;
}

void write_level(detail::JsonWriter& json, const Map& map) {
    json.key("levels").array(map.report.levels, [&](const std::string& name) { json.value(printable(name)); });
    json.key("layers").array(map.report.layers, [&](const detail::LayerReport& layer) {
        json.object([&] {
            json.key("name").value(printable(layer.name));
            json.key("kind").value(layer.kind);
            json.key("walls").value(layer.gives_walls);
        });
    });
    json.key("tile_names").array(map.tiles.names, [&](const auto& entry) { json.value(printable(entry.first)); });
    json.key("object_names").array(detail::object_names(map), [&](const auto& entry) {
        json.value(printable(entry.first));
    });
}

void print_facts_as_json(std::ostream& out, const Map& map, const Facts& facts) {
    write_json_line(out, [&](detail::JsonWriter& json) {
        const auto write_end = [&](Place place) { write_place(json, place, notation_in(map)); };
        json.key("format").value(map.format);
        json.key("title").value(map.title);
        json.key("width").value(map.size().x);
        json.key("height").value(map.size().y);
        if (map.frame.has_floors()) json.key("floors").value(map.size().z);
        json.key("thin_walls").value(map.frame.thin_walls);
        json.key("walls").value(facts.walls);
        json.key("costs").value(facts.has_costs);
        const std::optional<int> count = detail::parse_typed<int>(to_string(facts.moves));
        count ? json.key("moves").value(*count) : json.key("moves").value(to_string(facts.moves));
        if (!map.links.empty()) json.key("links").value(map.links.size());
        json.key("regions").value(facts.regions);
        json.key("starts").array(facts.ends.starts, write_end);
        json.key("goals").array(facts.ends.goals, write_end);
        json.key("ends").value(facts.about_ends);
        if (const std::optional<World>& world = map.frame.world; world && world->is_in_pixels) {
            json.key("tile_size").tuple(world->resolution, std::abs(world->row_height.value_or(world->resolution)));
        } else if (world) {
            json.key("resolution").value(world->resolution);
            json.key("origin").tuple(world->origin.x, world->origin.y, world->yaw);
            json.key("row_height").value(world->row_height.value_or(world->resolution));
            json.key("degrees").value(world->degrees);
        }
        if (!map.tiles.empty()) {
            json.key("tiles").array(kinds_of(map), [&](Tile kind) {
                kind < symbol_tile(0) ? json.value(kind)
                                      : json.value(tile_name(kind).substr(1, tile_name(kind).size() - 2));
            });
        }
        if (const Point first = map.frame.first_tile; first != Point{}) json.key("first_tile").tuple(first.x, first.y);
        if (!map.report.layers.empty()) write_level(json, map);
        json.key("notes").array(map.notes, [&](const std::string& note) { json.value(note); });
    });
}

template <class Item, class Name>
std::string list_some(const std::vector<Item>& items, std::size_t most, Name name_of) {
    std::string text;
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i) text += (i > 0 ? " " : "") + name_of(items[i]);
    return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

std::string list_places(const Map& map, const std::vector<Place>& places) {
    return list_some(places, 12, [&](Place place) { return notation_in(map).cell(place); });
}

// The name is the first text in quotes.
std::string name_of_system(const Map& map) {
    const std::size_t first = map.crs.find('"') + 1;
    return map.crs.substr(first, map.crs.find('"', first) - first);
}

std::string describe_lengths(const World& world) {
    if (!world.doubt.empty()) return "not known: " + world.doubt;
    if (world.rows.empty()) return world.unit == 1 ? "" : fmt::format("a map unit is {:.9g} m", world.unit);
    const auto [narrowest, widest] = std::ranges::minmax(world.rows, {}, &RowSize::width);
    return fmt::format("measured on the ground, where a cell is {:.6g} to {:.6g} m wide", narrowest.width,
                       widest.width);
}

void print_facts_as_text(std::ostream& out, const Map& map, const Facts& facts) {
    const auto print_row = [&](std::string_view label, const std::string& text) {
        if (!text.empty()) out << fmt::format("{:<9}{}\n", label, text);
    };
    const Place size = map.size();
    const double share = 100 * static_cast<double>(facts.walls) / size.x / size.y / size.z;
    print_row("Format", map.format);
    print_row("Title", map.title);
    print_row("Size",
              describe_size(map) + (map.frame.has_floors() ? " (columns x rows x floors)" : " (columns x rows)"));
    print_row("Walls", map.frame.thin_walls ? fmt::format("{}, between and around the cells", facts.walls)
                                            : fmt::format("{} ({:.1f}% of the cells)", facts.walls, share));
    if (const std::optional<World>& world = map.frame.world) {
        const Notation notation = notation_in(map, world);
        const Place first = to_place(map.frame.first_tile);
        print_row("Cells", fmt::format("a resolution of {:.9g} by {:.9g}{}, from {} to {}", world->resolution,
                                       std::abs(world->row_height.value_or(world->resolution)), notation.position_unit,
                                       describe_point(first + Place{0, size.y - 1}, notation),
                                       describe_point(first + Place{size.x - 1, 0}, notation)));
        if (!world->is_in_pixels) {
            print_row("Origin", fmt::format("{:.12g},{:.12g}{}, turned by {:.9g} radians", world->origin.x,
                                            world->origin.y, notation.position_unit, world->yaw));
        }
        print_row("System", printable(name_of_system(map)));
        print_row("Lengths", describe_lengths(*world));
    }
    print_row("Tiles", printable(list_some(kinds_of(map), 40, tile_name)));
    const auto print_each = [&](std::string_view label, const auto& items, const auto& describe) {
        for (const auto& item : items) print_row(std::exchange(label, ""), printable(describe(item)));
    };
    print_each("Levels", map.report.levels, [](const std::string& name) { return name; });
    print_each("Layers", map.report.layers, [](const detail::LayerReport& layer) {
        return fmt::format("{}: {}{}", layer.name, layer.kind, layer.gives_walls ? ", with walls" : "");
    });
    print_each("Kinds", map.tiles.names, [](const auto& entry) {
        return fmt::format("{}: {}", entry.first, list_some(entry.second, 12, tile_name));
    });
    print_each("Objects", detail::object_names(map), [](const auto& entry) {
        return entry.second == 1 ? entry.first : fmt::format("{} ({})", entry.first, entry.second);
    });
    print_row("Regions", fmt::format("{}, under {} moves", facts.regions, to_string(facts.moves)));
    print_row("Links", map.links.empty() ? "" : fmt::format("{}, counting each direction", map.links.size()));
    print_row("Start", list_places(map, facts.ends.starts));
    print_row("Goal", list_places(map, facts.ends.goals));
    print_row("Ends", facts.about_ends);
    print_each("Reading", map.notes, [](const std::string& note) { return note; });
}

class InfoCommand {
public:
    explicit InfoCommand(Options& options) {
        options.describe("Say how a file is read: its format, size, walls, ends and regions.", info_examples);
        map_options_.declare(options, {.ends = true, .lists = true});
        destination_.declare(options, {png_format, svg_format},
                             "Draw the walls and the ends as they were read, in a .png or .svg file.");
        options.flag("--json", json_, "Print one JSON object.");
        options.lead_with({"--json", "--output"});
    }

    Exit run() {
        return map_options_.with_map([&](const Map& map) { return report(map); }, &destination_, json_);
    }

private:
    Exit report(const Map& map) {
        const Facts facts = gather_facts(map_options_, map);
        if (destination_.is_wanted()) destination_.write_picture({map, map_options_.rules(), facts.ends});
        (json_ ? print_facts_as_json : print_facts_as_text)(destination_.report(), map, facts);
        return Exit::done;
    }

    MapOptions map_options_;
    Destination destination_;
    bool json_ = false;
};

}  // namespace

Action info_command(Options& options) { return action_of<InfoCommand>(options); }

}  // namespace mazepath::cli::commands
