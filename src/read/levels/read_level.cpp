// Recognises a level's file, and takes it through the reader for its editor, the rules for walls and the painting.
#include <algorithm>

#include "read/levels/elements.hpp"
#include "read/levels/wall_rules.hpp"
#include "read/text/array_start.hpp"
#include "read/text/characters.hpp"
#include "read/tile_options.hpp"

namespace mazepath::detail {
namespace read::levels {
namespace {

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
    Element part;
    const Level level = is_ldtk ? read_ldtk(root, codecs, options, part) : read_tiled(root, codecs, options);
    const WallRules rules(level, options);
    Map map = paint_level(level, rules, options);
    rules.describe(map);
    map.report.corners_are_ends = false;
    return map;
}

}  // namespace mazepath::detail
