// Reads the IntGrid layers of LDtk's projects, and of levels that LDtk saves in separate files.
#include "read/levels/elements.hpp"
#include "read/levels/layer_data.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::levels {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
void add_levels(const Element& world, const std::string& path, std::vector<Named>& levels) {
    for (const Element& item : world.children) {
        if (item.name == "levels") levels.push_back({path + std::string(text_of(item, "identifier")), &item});
        if (item.name == "worlds") add_levels(item, std::string(text_of(item, "identifier")) + '/', levels);
    }
}

Map read_int_grid(const Element& level, const std::string& level_name, const ReadOptions& options) {
    std::vector<Named> layers;
    for (const Element& item : level.children) {
        if (item.name == "layerInstances" && text_of(item, "__type") == "IntGrid")
            layers.push_back({std::string(text_of(item, "__identifier")), &item});
    }
    const auto& [name, layer] = choose(layers, options.layer, "IntGrid layer", Option::layer);
    if (child(*layer, "intGridCsv") == nullptr)
        throw InputError("the layer has no intGridCsv; open the file in LDtk 0.8 or later, and save it");
    const Point size{number_of(*layer, "__cWid"), number_of(*layer, "__cHei")};
    const std::vector<Tile> tiles = listed_numbers(text_of(*layer, "intGridCsv"), checked_area(size.x, size.y));
    Map map{.grid = Grid(size.x, size.y),
            .format = "LDtk level",
            .title = excerpt(level_name, 200),
            .notes = {"the layer " + quote(name)}};
    map.tiles.append(tiles);
    return map;
}

}  // namespace

Map read_ldtk(const Element& root, const LevelCodecs& codecs, const ReadOptions& options) {
    std::vector<Named> levels;
    add_levels(root, "", levels);
    if (child(root, "layerInstances") != nullptr) levels.push_back({std::string(text_of(root, "identifier")), &root});
    const auto& [name, level] = choose(levels, options.level, "level", Option::level);
    const std::string path(text_of(*level, "externalRelPath"));
    if (path.empty() || child(*level, "layerInstances") != nullptr) return read_int_grid(*level, name, options);
    return read_int_grid(codecs.open(path), name, options);
}

}  // namespace mazepath::detail::read::levels
