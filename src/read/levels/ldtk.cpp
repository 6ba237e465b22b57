// LDtk's projects, and the levels that it saves in separate files.

#include "read/choose_layer.hpp"
#include "read/levels/collision_names.hpp"
#include "read/levels/elements.hpp"
#include "read/levels/level_parts.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
void add_levels(const Element& world, const std::string& path, std::vector<std::string>& names,
                std::vector<const Element*>& levels) {
    for (const Element& item : world.children) {
        const auto name = [&] { return std::string(text_of(item, "identifier")); };
        if (item.name == "worlds") add_levels(item, name() + '/', names, levels);
        if (item.name != "levels") continue;
        names.push_back(path + name());
        levels.push_back(&item);
    }
}

Position pair_of(const Element& parent, std::string_view name, Position otherwise = {}) {
    return child(parent, name) != nullptr ? pair_in(text_of(parent, name)) : otherwise;
}

// A value's group is its property. A layer that has a group of walls thereby says that its other values are open.
std::map<Tile, TileType> types_of_values(const Element& layer) {
    std::map<std::string_view, std::string_view> groups;
    bool has_group_of_walls = false;
    for (const Element* group : children_of(layer, "intGridValuesGroups")) {
        groups[text_of(*group, "uid")] = text_of(*group, "identifier");
        has_group_of_walls = has_group_of_walls || means_collision(text_of(*group, "identifier"));
    }
    std::map<Tile, TileType> types;
    for (const Element* value : children_of(layer, "intGridValues")) {
        TileType& type = types[number_of(*value, "value")];
        type.name = text_of(*value, "identifier");
        const std::string_view group = groups[text_of(*value, "groupUid")];
        if (!group.empty()) type.properties.emplace_back(group);
        if (has_group_of_walls) type.collides = means_collision(group) || means_collision(type.name);
    }
    return types;
}

class LdtkLevel {
public:
    explicit LdtkLevel(const Element& project) {
        for (const Element* all : children_of(project, "defs")) {
            for (const Element& definition : all->children) definitions_[text_of(definition, "uid")] = &definition;
        }
    }

    Level read(const Element& element) {
        for (const Element* item : children_of(element, "layerInstances")) {
            const std::string name(text_of(*item, "__identifier"));
            const double side = length_of(*item, "__gridSize", 1);
            Layer layer{.name = name,
                        .collides = collision_in({Tags{name}}),
                        .height = -std::ssize(level_.layers),
                        .tessellation = Tessellation(Affine::scale(side, side))};
            layer.extent[1] = Point{number_of(*item, "__cWid"), number_of(*item, "__cHei")} - Point{1, 1};
            layer.offset = {real_of(*item, "__pxTotalOffsetX"), real_of(*item, "__pxTotalOffsetY")};
            const std::string_view type = text_of(*item, "__type");
            if (type == "IntGrid") add_values(*item, layer);
            if (type == "Entities") add_entities(*item, side, layer);
            if (type == "Tiles") add_tiles(*item, side, layer);
            level_.layers.push_back(std::move(layer));
        }
        return std::move(level_);
    }

private:
    // A level's own file has no definitions, and then this is empty.
    [[nodiscard]] const Element& definition(const Element& instance, std::string_view key) const {
        const auto found = definitions_.find(text_of(instance, key));
        return found != definitions_.end() && !found->first.empty() ? *found->second : nothing_;
    }

    void add_values(const Element& instance, Layer& layer) const {
        if (child(instance, "intGridCsv") == nullptr)
            throw InputError("the layer has no intGridCsv; open the file in LDtk 0.8 or later, and save it");
        layer.kind = Layer::Kind::tiles;
        const Point size = layer.extent[1] + Point{1, 1};
        const std::size_t count = checked_area(size.x, size.y);
        layer.chunks = {
            {{}, size, [&instance, count] { return listed_numbers(text_of(instance, "intGridCsv"), count); }}};
        layer.types = types_of_values(definition(instance, "layerDefUid"));
    }

    void add_entities(const Element& instance, double side, Layer& layer) {
        layer.kind = Layer::Kind::objects;
        for (const Element* entity : children_of(instance, "entityInstances")) {
            objects_.spend(1);
            LevelObject object{.name = std::string(text_of(*entity, "__identifier"))};
            for (const Element* field : children_of(*entity, "fieldInstances"))
                add_property(text_of(*field, "__identifier"), text_of(*field, "__value"), object.properties);
            Tags tags;
            for (const Element* tag : children_of(*entity, "__tags")) tags.push_back(tag->text);
            object.collides = collision_in({object.properties, tags, Tags{object.name}});
            object.properties.insert(object.properties.end(), tags.begin(), tags.end());
            const Affine from_cells = Affine::scale(side, side).then(Affine::shift(layer.offset));
            const Position cell = pair_of(*entity, "__grid");
            const Position at = pair_of(*entity, "px", {cell.x * side, cell.y * side});
            const Position size{real_of(*entity, "width", side), real_of(*entity, "height", side)};
            const Position pivot = pair_of(*entity, "__pivot");
            const Position corner{at.x - pivot.x * size.x, at.y - pivot.y * size.y};
            object.outline = Outline::rectangle(size).transformed(Affine::shift(Affine::shift(layer.offset)(corner)));
            // An entity that can be resized is an area, and any other is a sprite.
            const Element& model = definition(*entity, "defUid");
            if (text_of(model, "resizableX") != "true" && text_of(model, "resizableY") != "true" &&
                child(*entity, "__grid") != nullptr)
                object.spot = from_cells({cell.x + 0.5, cell.y + 0.5});
            layer.objects.push_back(std::move(object));
        }
    }

    // These tiles are pictures that may lie on top of each other, so each is an object. Its tileset may tag it.
    void add_tiles(const Element& instance, double side, Layer& layer) {
        layer.kind = Layer::Kind::objects;
        std::map<std::string_view, Tags> tags;
        for (const Element* tag : children_of(definition(instance, "__tilesetDefUid"), "enumTags")) {
            for (const std::string_view id : split(text_of(*tag, "tileIds"), ','))
                tags[id].emplace_back(text_of(*tag, "enumValueId"));
        }
        for (const Element* tile : children_of(instance, "gridTiles")) {
            objects_.spend(1);
            const Affine place = Affine::shift(Affine::shift(layer.offset)(pair_of(*tile, "px")));
            const Tags& own = tags[text_of(*tile, "t")];
            layer.objects.push_back({.properties = own,
                                     .collides = collision_in({own}),
                                     .outline = Outline::rectangle({side, side}).transformed(place)});
        }
    }

    std::map<std::string_view, const Element*> definitions_;
    Element nothing_;
    Allowance objects_{max_objects, "objects"};
    Level level_;
};

}  // namespace

Level read_ldtk(const Element& root, const LevelCodecs& codecs, const ReadOptions& options, Element& part) {
    std::vector<std::string> names;
    std::vector<const Element*> levels;
    add_levels(root, "", names, levels);
    if (child(root, "layerInstances") != nullptr) {
        names.emplace_back(text_of(root, "identifier"));
        levels.push_back(&root);
    }
    const bool takes_first = options.is_for_listing && options.level.empty() && !levels.empty();
    const std::size_t chosen = takes_first ? 0 : choose_by_name(names, options.level, "level", Option::level);
    const Element* element = levels[chosen];
    if (const std::string path(text_of(*element, "externalRelPath"));
        !path.empty() && child(*element, "layerInstances") == nullptr) {
        std::optional<Element> file = codecs.open(path);
        if (!file) throw FileError(Message{"its level ", Message::File{path}, " is missing; supply that file too"});
        element = &(part = std::move(*file));
    }
    const bool is_alone = child(root, "layerInstances") != nullptr && child(root, "__header__") != nullptr;
    const std::optional<Element> project =
        is_alone && !codecs.folder_name.empty() ? codecs.open("../" + codecs.folder_name + ".ldtk") : std::nullopt;
    Level level = LdtkLevel(project ? *project : root).read(*element);
    level.map.format = "LDtk level";
    level.map.title = excerpt(names[chosen], 200);
    level.map.notes = {"the level " + quote(names[chosen])};
    level.lacks_project = is_alone && !project;
    if (level.lacks_project) {
        level.map.notes.emplace_back(
            "without the .ldtk project, values have no names, tiles have no tags, and each entity stands on one cell");
    }
    level.map.report.levels = std::move(names);
    return level;
}

}  // namespace mazepath::detail::read::levels
