// Recognises a level's file, passes it to the reader for its editor, and decides which tiles are walls.
#include <algorithm>
#include <utility>

#include "read/levels/elements.hpp"
#include "read/text/array_start.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"
#include "read/tile_options.hpp"

namespace mazepath::detail {
namespace read::levels {
namespace {

Tiles::OpenKinds floors_under(const ReadOptions& options) {
    if (options.wall.empty()) return {{0}, options.invert};
    Tiles::OpenKinds floors{{}, !options.invert};
    for (const std::string_view field : split(options.wall, ',')) {
        const std::optional<Tile> tile = parse_count(field);
        if (!tile) {
            throw InputError(Message{"in a level ", Option::wall, " takes tiles' numbers, as in 1,5; for ranges use ",
                                     Option::tile_costs});
        }
        floors.listed.push_back(*tile);
    }
    return floors;
}

std::string describe_floors(const ReadOptions& options) {
    if (options.tiles) return "each cell is a kind of tile";
    const bool lists_floors = options.wall.empty() != options.invert;
    return (options.wall.empty() ? "the empty tile 0" : "each tile of " + quote(options.wall)) +
           (lists_floors ? " is open, and the others are walls" : " is a wall, and the others are open");
}

void refuse_other_options(const ReadOptions& options) {
    refuse_tile_clashes(options);
    if (options.costs) {
        throw UnsupportedError(Message{"a level holds kinds of tile, so it does not work with ", Option::costs,
                                       "; give ", Option::tile_costs});
    }
    for (const auto& [is_given, option] : {std::pair{options.floors, Option::floors},
                                           {options.arrows, Option::arrows},
                                           {options.keys, Option::keys},
                                           {options.threshold.has_value(), Option::threshold},
                                           {!options.wall_colour.empty(), Option::wall_colour}}) {
        if (is_given) throw UnsupportedError(Message{"a level does not work with ", option, "; leave it out"});
    }
}

}  // namespace
}  // namespace read::levels

std::string_view level_syntax(std::string_view head) {
    using namespace read;
    head = from_first_word(head.substr(head.starts_with("\xef\xbb\xbf") ? 3 : 0));
    if (head.starts_with('<')) return contains(head, "tilewidth=") && !contains(head, "<html") ? "XML" : "";
    const bool is_level = has_any_string(head, {"LDtk", "layerInstances", "appBuildId", "tiledversion", "tilelayer",
                                                "compressionlevel"}) ||
                          (has_any_string(head, {"layers"}) && has_any_string(head, {"infinite", "tilewidth"}));
    return is_level && is_json_object(head) ? "JSON" : "";
}

Map read_level(const Element& root, const LevelCodecs& codecs, const ReadOptions& options) {
    using namespace read::levels;
    refuse_other_options(options);
    const bool is_ldtk = std::ranges::any_of(std::array{"__header__", "jsonVersion", "layerInstances"},
                                             [&](const char* key) { return child(root, key) != nullptr; });
    Map map = (is_ldtk ? read_ldtk : read_tiled)(root, codecs, options);
    map.tiles.open_kinds = floors_under(options);
    map.set_tiles(std::exchange(map.tiles, {}));
    map.notes.push_back(describe_floors(options));
    map.report.corners_are_ends = false;
    return map;
}

}  // namespace mazepath::detail
