#include "read/levels/tiled_objects.hpp"

#include <algorithm>

#include "read/levels/collision_names.hpp"
#include "read/levels/elements.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {
namespace {

// Tiled 1.9 alone calls it "class".
std::string class_of(const Element& element) {
    return std::string(text_of(element, text_of(element, "type").empty() ? "class" : "type"));
}

// XML has an empty element for such a flag.
bool has_flag(const Element& object, std::string_view name) {
    return child(object, name) != nullptr && text_of(object, name) != "false";
}

Position position_of(const Element& element) { return {real_of(element, "x"), real_of(element, "y")}; }

// XML has all the points in one attribute, and JSON has a child for each.
std::vector<Position> points_of(const Element& object, std::string_view name) {
    std::vector<Position> points;
    for (const Element* item : children_of(object, name)) {
        if (child(*item, "points") == nullptr) points.push_back(position_of(*item));
        for (const std::string_view pair : split(text_of(*item, "points"), ' ')) {
            if (!trim(pair).empty()) points.push_back(pair_in(pair));
        }
    }
    return points;
}

// Before Tiled 1.2, JSON has one object for all the tiles, whose keys are their ids.
std::vector<std::pair<Tile, const Element*>> tiles_of(const Element& tileset) {
    std::vector<std::pair<Tile, const Element*>> tiles;
    for (const Element* item : children_of(tileset, "tile", "tiles")) {
        if (child(*item, "id") != nullptr) tiles.emplace_back(number_of(*item, "id"), item);
        for (const Element& keyed : item->children) {
            if (const std::optional<Tile> id = parse_count(keyed.name)) tiles.emplace_back(*id, &keyed);
        }
    }
    return tiles;
}

Position image_size(const Element& tile, Position usual) {
    const Element* const image = child(tile, "image");
    const auto side = [&](const std::string& name, double otherwise) {
        const double whole = real_of(tile, "image" + name, image != nullptr ? real_of(*image, name) : 0);
        const double length = real_of(tile, name, whole);
        return length >= 1 ? length : otherwise;
    };
    return {side("width", usual.x), side("height", usual.y)};
}

Position alignment_of(std::string_view name, bool is_isometric) {
    if (name.empty() || name == "unspecified") return {is_isometric ? 0.5 : 0, 1};
    const auto share = [](bool is_first, bool is_last) { return is_first ? 0 : 0.5 + (is_last ? 0.5 : 0); };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

// Later properties replace earlier ones of the same name.
Tags overridden(Tags earlier, const Tags& later) {
    const auto name_of = [](std::string_view tag) { return tag.substr(0, tag.find(':')); };
    std::erase_if(earlier,
                  [&](const std::string& tag) { return std::ranges::count(later, name_of(tag), name_of) > 0; });
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

// The object's own members, and the template's others. An object's own shape replaces the template's, of any kind.
Element with_template(const Element& object, const Element& model) {
    constexpr std::array<std::string_view, 6> shapes{"polygon", "polyline", "ellipse", "capsule", "point", "text"};
    const bool has_shape = std::ranges::any_of(shapes, [&](std::string_view name) { return has_flag(object, name); });
    Element whole = object;
    for (const Element& member : model.children) {
        if (child(object, member.name) == nullptr && !(has_shape && is_one_of(member.name, shapes)))
            whole.children.push_back(member);
    }
    return whole;
}

// A value of a class has members, which count as properties of their own.
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
void add_value(std::string_view name, const Element& value, Tags& tags) {
    add_property(name, value.text, tags);
    for (const Element& member : value.children) add_value(member.name, member, tags);
}

}  // namespace

// XML has a list of properties, JSON a child for each, and old JSON one object of names and values.
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
Tags properties_of(const Element& owner) {
    Tags tags;
    std::vector<const Element*> properties;
    for (const Element* list : children_of(owner, "properties")) {
        if (child(*list, "name") != nullptr && child(*list, "value") != nullptr) {
            properties.push_back(list);
            continue;
        }
        for (const Element& item : list->children)
            item.name == "property" ? properties.push_back(&item) : add_value(item.name, item, tags);
    }
    for (const Element* property : properties) {
        const Element* const value = child(*property, "value");
        const std::string_view name = text_of(*property, "name");
        value != nullptr ? add_value(name, *value, tags) : add_property(name, property->text, tags);
        std::ranges::move(properties_of(*property), std::back_inserter(tags));
    }
    return tags;
}

TiledObjects::TiledObjects(const Element& root, const LevelCodecs& codecs, const Affine& to_screen, Level& level)
    : codecs_(codecs),
      to_screen_(to_screen),
      level_(level),
      cell_size_{length_of(root, "tilewidth", 1), length_of(root, "tileheight", 1)},
      is_isometric_(text_of(root, "orientation") == "isometric"),
      has_rectangular_cells_(text_of(root, "orientation").empty() || text_of(root, "orientation") == "orthogonal"),
      tilesets_(read_tilesets(root, "")) {
    for (const auto& [first, tileset] : tilesets_) {
        const auto next = tilesets_.upper_bound(first);
        objects_.spend(tileset->types.size());
        for (const auto& [id, type] : tileset->types) {
            if (next != tilesets_.end() && first + id >= next->first) break;
            for (const Outline& shape : type.shapes) vertices_.spend(shape.points.size());
            level.types[first + id] = type;
        }
    }
}

TiledObjects::Tilesets TiledObjects::read_tilesets(const Element& owner, const std::string& folder) {
    Tilesets tilesets;
    for (const Element* element : children_of(owner, "tileset", "tilesets")) {
        std::shared_ptr<const Tileset>& tileset = tilesets[number_of(*element, "firstgid")];
        if (child(*element, "source") == nullptr) {
            tileset = std::make_shared<Tileset>(read_tileset(*element));
            continue;
        }
        const std::string path = folder + std::string(text_of(*element, "source"));
        if (!files_.contains(path)) {
            const std::optional<Element> file = codecs_.open(path);
            if (!file) level_.missing_tilesets.push_back(path);
            files_[path] = std::make_shared<Tileset>(read_tileset(file.value_or(Element())));
        }
        tileset = files_[path];
    }
    return tilesets;
}

TiledObjects::Tileset TiledObjects::read_tileset(const Element& element) {
    Tileset tileset{.alignment = alignment_of(text_of(element, "objectalignment"), is_isometric_)};
    const auto side = [&](std::string_view name) { return std::max(real_of(element, name), 1.0); };
    tileset.usual.image_size = {side("tilewidth"), side("tileheight")};
    if (const Element* const offset = child(element, "tileoffset")) tileset.usual.offset = position_of(*offset);
    tileset.usual.keeps_aspect = text_of(element, "fillmode") == "preserve-aspect-fit";
    const Element* const grid = child(element, "grid");
    for (const auto& [id, tile] : tiles_of(element)) {
        TileType type = tileset.usual;
        type.name = class_of(*tile);
        type.properties = properties_of(*tile);
        type.image_size = image_size(*tile, tileset.usual.image_size);
        type.shown_size = text_of(element, "tilerendersize") == "grid" ? cell_size_ : type.image_size;
        Affine to_image;
        if (grid != nullptr && text_of(*grid, "orientation") == "isometric") {
            const Position size{length_of(*grid, "width", 1), length_of(*grid, "height", 1)};
            to_image = isometric_projection(size).then(Affine::shift({size.x / 2, type.image_size.y - size.y}));
        }
        for (const Element* group : children_of(*tile, "objectgroup")) {
            for (const Element* object : children_of(*group, "object", "objects")) {
                if (std::optional<Outline> shape = read_object(*object, {}, to_image).outline)
                    type.shapes.push_back(*shape);
            }
        }
        tileset.types[id] = std::move(type);
    }
    for (const Element* old : children_of(element, "tileproperties")) {
        for (const Element& tile : old->children) {
            TileType& type = tileset.types.try_emplace(parse_count(tile.name).value_or(0), tileset.usual).first->second;
            add_value("", tile, type.properties);
        }
    }
    for (auto& [id, type] : tileset.types) type.collides = collision_in({type.properties});
    return tileset;
}

const std::optional<TiledObjects::Template>& TiledObjects::template_at(const std::string& path) {
    const auto [known, is_new] = templates_.try_emplace(path);
    const std::optional<Element> file = is_new ? codecs_.open(path) : std::nullopt;
    if (!file) return known->second;
    if (const Element* const object = child(*file, "object"))
        known->second = {*object, read_tilesets(*file, path.substr(0, path.rfind('/') + 1))};
    return known->second;
}

void TiledObjects::add_objects(const Element& group, Layer& layer) {
    const Affine to_screen = to_screen_.then(Affine::shift(layer.offset));
    for (const Element* object : children_of(group, "object", "objects")) {
        const std::string path(text_of(*object, "template"));
        const std::optional<Template> none;
        const std::optional<Template>& model = path.empty() ? none : template_at(path);
        if (!model && !path.empty()) layer.missing_template = path;
        const Tilesets& tilesets = !model || child(*object, "gid") != nullptr ? tilesets_ : model->tilesets;
        LevelObject made = model ? read_object(with_template(*object, model->object), tilesets, to_screen,
                                               properties_of(model->object))
                                 : read_object(*object, tilesets, to_screen);
        // Among diamonds or hexagons, a sprite's upright image also hides cells that it does not stand on.
        if (made.outline && made.spot && !has_rectangular_cells_)
            made.outline = layer.tessellation.outline_of(layer.tessellation.cell_at(*made.spot));
        layer.objects.push_back(std::move(made));
    }
}

// The outline is relative to the object's position, before its rotation.
std::optional<Outline> TiledObjects::outline_of(const Element& object, const Affine& to_screen) {
    const Position size{real_of(object, "width"), real_of(object, "height")};
    const double round_end = std::min(size.x, size.y) / 2;
    Outline outline{points_of(object, "polygon")};
    if (outline.points.empty()) outline = {points_of(object, "polyline"), false};
    if (outline.points.empty()) {
        if (has_flag(object, "point") || has_flag(object, "text") || (size.x <= 0 && size.y <= 0)) return std::nullopt;
        outline = round_end > 0 ? Outline::rectangle(size) : Outline{{{}, size}, false};
        if (round_end > 0 && has_flag(object, "ellipse")) outline = Outline::rounded(size, {size.x / 2, size.y / 2});
        if (round_end > 0 && has_flag(object, "capsule")) outline = Outline::rounded(size, {round_end, round_end});
    }
    vertices_.spend(outline.points.size());
    return outline.transformed({to_screen.across, to_screen.down});
}

LevelObject TiledObjects::read_object(const Element& object, const Tilesets& tilesets, const Affine& to_screen,
                                      const Tags& inherited) {
    objects_.spend(1);
    LevelObject made{std::string(text_of(object, "name")), class_of(object), properties_of(object)};
    made.collides = collision_in({made.properties, inherited, Tags{made.name, made.class_name}});
    made.properties = overridden(inherited, made.properties);
    const Affine place = Affine::turn(real_of(object, "rotation")).then(Affine::shift(to_screen(position_of(object))));
    if (child(object, "gid") != nullptr) {
        add_tile(object, tilesets, place, made);
    } else if (const std::optional<Outline> outline = outline_of(object, to_screen)) {
        made.outline = outline->transformed(place);
    } else {
        made.spot = place.origin;
    }
    return made;
}

// A tile object is an upright image on every kind of map, and has the class and the properties of its tile.
void TiledObjects::add_tile(const Element& object, const Tilesets& tilesets, const Affine& place, LevelObject& made) {
    const auto number = static_cast<std::uint32_t>(std::clamp<double>(real_of(object, "gid"), 0, UINT32_MAX));
    auto found = tilesets.upper_bound(without_flips(number));
    const Tileset unknown{.usual = {.image_size = cell_size_}};
    const Tileset& tileset = found != tilesets.begin() ? *(--found)->second : unknown;
    const auto listed =
        &tileset != &unknown ? tileset.types.find(without_flips(number) - found->first) : tileset.types.end();
    const TileType& type = listed != tileset.types.end() ? listed->second : tileset.usual;
    if (!made.collides) made.collides = collision_in({type.properties, Tags{type.name}});
    if (made.class_name.empty()) made.class_name = type.name;
    made.properties = overridden(type.properties, made.properties);

    Position size{real_of(object, "width"), real_of(object, "height")};
    if (size.x <= 0 || size.y <= 0) size = type.image_size;
    const Affine from_corner =
        Affine::shift({-tileset.alignment.x * size.x, (1 - tileset.alignment.y) * size.y}).then(place);
    const Position scale = type.scale_at(size);
    const Position shown{type.image_size.x * scale.x, type.image_size.y * scale.y};
    const Position offset{type.offset.x * scale.x, type.offset.y * scale.y};
    const Affine from_image =
        Affine::shift({offset.x + (size.x - shown.x) / 2, offset.y - (size.y + shown.y) / 2}).then(from_corner);
    made.outline = Outline::rectangle(shown).transformed(from_image);
    // A tall sprite stands on the cell at its foot. An isometric tileset's offset is the part drawn below the ground.
    const double ground = shown.y - (is_isometric_ ? offset.y : 0);
    made.spot = from_image({shown.x / 2, ground - std::min(shown.y, cell_size_.y) / 2});
    for (const Outline& shape : type.placed_shapes(number & flip_bits, size, false)) {
        vertices_.spend(shape.points.size());
        made.shapes.push_back(shape.transformed(from_corner));
    }
}

Position TileType::scale_at(Position size) const {
    const Position scale{size.x / image_size.x, size.y / image_size.y};
    const double least = std::min(scale.x, scale.y);
    return keeps_aspect ? Position{least, least} : scale;
}

std::vector<Outline> TileType::placed_shapes(std::uint32_t flips, Position size, bool is_hexagonal) const {
    if (shapes.empty()) return {};
    const auto is_set = [&](unsigned bit) { return (flips >> bit & 1U) != 0; };
    const Position scale = scale_at(size);
    Affine place = Affine::shift({-image_size.x / 2, -image_size.y / 2}).then(Affine::scale(scale.x, scale.y));
    if (is_set(29) && !is_hexagonal) {
        place = place.then({{0, 1}, {1, 0}});
        std::swap(size.x, size.y);
    }
    place = place.then(Affine::scale(is_set(31) ? -1 : 1, is_set(30) ? -1 : 1));
    if (is_hexagonal) place = place.then(Affine::turn((is_set(29) ? 60 : 0) + (is_set(28) ? 120 : 0)));
    place = place.then(Affine::shift({offset.x * scale.x + size.x / 2, offset.y * scale.y - size.y / 2}));
    std::vector<Outline> placed = shapes;
    for (Outline& shape : placed) shape = shape.transformed(place);
    return placed;
}

}  // namespace mazepath::detail::read::levels
