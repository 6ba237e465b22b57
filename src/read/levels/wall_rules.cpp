#include "read/levels/wall_rules.hpp"

#include <algorithm>

#include "map/names.hpp"
#include "map/tile_prices.hpp"
#include "read/choose_layer.hpp"
#include "read/levels/collision_names.hpp"
#include "read/levels/level_parts.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {
namespace {

using Walls = LayerRule::Walls;

bool is_marked(const LevelObject& object) { return object.collides.value_or(!object.shapes.empty()); }

bool has_name(const LevelObject& object, std::string_view name) {
    const auto is_it = [&](std::string_view own) { return !own.empty() && is_same_name(own, name); };
    return is_it(object.name) || is_it(object.class_name) || std::ranges::any_of(object.properties, is_it);
}

void decode_chunks(LayerRule& rule, const Control& control) {
    for (const Chunk& chunk : rule.layer->chunks) {
        control.poll(0, 0);
        const std::vector<std::uint32_t>& numbers = rule.tiles.emplace_back(chunk.decode());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (i > 0 && numbers[i] == numbers[i - 1]) continue;
            if (rule.kinds.insert(rule.kind_of(numbers[i])).second)
                Allowance(Tiles::max_kinds, "kinds of tile").spend(rule.kinds.size());
        }
    }
    if (rule.tiles.empty()) rule.kinds.insert(0);
}

// The tile layers come first, so that other layers do not change their numbers.
std::vector<const Layer*> in_numbered_order(const Level& level) {
    std::vector<const Layer*> layers;
    layers.reserve(level.layers.size());
    for (const Layer& layer : level.layers) layers.push_back(&layer);
    std::ranges::stable_sort(layers, {}, &Layer::kind);
    return layers;
}

// The layers that can be chosen.
std::vector<std::string> layer_names(const Level& level) {
    std::vector<std::string> names;
    for (const Layer* layer : in_numbered_order(level)) {
        if (layer->kind != Layer::Kind::decoration) names.push_back(layer->name);
    }
    return names;
}

std::vector<LayerRule> chosen_layers(const Level& level, const std::string& wanted) {
    const std::vector<const Layer*> layers = in_numbered_order(level);
    std::vector<LayerRule> rules;
    for (const std::size_t number : choose_several(layer_names(level), wanted, "tile or object layer", Option::layer))
        rules.push_back({layers[number]});
    std::ranges::sort(rules, {}, [](const LayerRule& rule) { return rule.layer->height; });
    return rules;
}

}  // namespace

WallRules::WallRules(const Level& level, const ReadOptions& options)
    : level_(level), options_(options), layers_(chosen_layers(level, options.layer)) {
    read_tiles();
    read_wall_list();
    for (LayerRule& rule : layers_)
        rule.layer->kind == Layer::Kind::tiles ? decide_for_tiles(rule) : decide_for_objects(rule);
    if (!options.invert) spare_floors();
    if (level.lacks_project && !options.is_for_listing) refuse_unnamed_values();
    if (is_in_doubt() && !options.is_for_listing) refuse_doubt();

    // The name of a level's only tile layer says nothing about one kind of tile, so it makes none solid.
    std::set<Tile> solid;
    for (const auto& [kind, type] : types_) {
        if (type->collides == true) solid.insert(kind);
    }
    for (const LayerRule& rule : layers_) {
        for (const Tile kind : rule.kinds) {
            if (has_shapes(kind) || (rule.is_stated && tile_layers_ > 1 && fills_cell(rule, kind))) solid.insert(kind);
        }
    }
    if (options.wall.empty() && !options.invert) meanings_.solid_kinds.assign(solid.begin(), solid.end());
}

void WallRules::read_tiles() {
    Allowance(10'000, "layers").spend(level_.layers.size());
    Allowance cells(2 * max_layer_cells, "cells in all its tile layers");
    for (const LayerRule& rule : layers_) {
        if (rule.layer->kind == Layer::Kind::tiles) ++tile_layers_;
        for (const Chunk& chunk : rule.layer->chunks) cells.spend(checked_area(chunk.size.x, chunk.size.y));
    }
    add_types(level_.types, 0);
    for (LayerRule& rule : layers_) {
        if (const auto& types = rule.layer->types) {
            // The values of each further IntGrid layer start at the next thousand. The editor lists the highest first.
            rule.first_kind = 1000 * static_cast<Tile>(std::ranges::count_if(layers_, [&](const LayerRule& other) {
                                  return other.layer->types && other.layer->height > rule.layer->height;
                              }));
            add_types(*types, rule.first_kind);
        }
        decode_chunks(rule, options_.control);
    }
    if (!level_.missing_tilesets.empty()) meanings_.missing_tileset = level_.missing_tilesets.front();
}

void WallRules::add_types(const std::map<Tile, TileType>& types, Tile first_kind) {
    for (const auto& [number, type] : types) {
        if (number <= 0 || number != without_flips(number)) continue;
        types_[first_kind + number] = &type;
        Tags tags = type.properties;
        if (!type.name.empty()) tags.push_back(type.name);
        for (const std::string& tag : tags) meanings_.names[tag].push_back(first_kind + number);
        if (const std::optional<bool> collides = type.collides ? type.collides : collision_in({Tags{type.name}}))
            (*collides ? marked_kinds_ : passable_kinds_).insert(first_kind + number);
    }
}

void WallRules::read_wall_list() {
    if (options_.wall.empty()) return;
    for (const std::string_view field : split(options_.wall, ',')) {
        const std::string_view name = trim(field);
        const std::optional<Tile> number = parse_count(name);
        const std::vector<Tile> kinds = number ? std::vector{*number} : meanings_.kinds_named(name);
        listed_kinds_.insert(kinds.begin(), kinds.end());
        keeps_marked_ = keeps_marked_ && !number;
        if (number) continue;
        listed_names_.push_back(name);
        std::map<std::string, bool> known;
        bool names_object = false;
        for (const LayerRule& rule : layers_) {
            for (const LevelObject& object : rule.layer->objects) {
                names_object = names_object || has_name(object, name);
                known[object.name] = known[object.class_name] = true;
            }
        }
        if (!kinds.empty() || names_object) continue;
        known.erase("");
        Message message = unknown_tile_name(meanings_, Option::wall, name);
        throw InputError(known.empty() ? message : message += {"; the objects are " + list_names(known)});
    }
}

bool WallRules::is_listed(const LevelObject& object) const {
    return std::ranges::any_of(listed_names_, [&](std::string_view name) { return has_name(object, name); });
}

void WallRules::decide_for_objects(LayerRule& rule) const {
    const Layer& layer = *rule.layer;
    if (std::ranges::any_of(layer.objects, is_marked)) rule.walls = Walls::marked;
    if (std::ranges::any_of(layer.objects, [&](const LevelObject& object) { return is_listed(object); }))
        rule.walls = Walls::listed;
    if (layer.collides == true || (rule.walls == Walls::none && !options_.layer.empty())) rule.walls = Walls::all;
    if (rule.walls == Walls::all && !layer.missing_template.empty()) {
        throw FileError(
            Message{"its template ", Message::File{layer.missing_template}, " is missing; supply that file too"});
    }
}

bool WallRules::has_marked_tile(const LayerRule& rule) const {
    return std::ranges::any_of(rule.kinds, [&](Tile kind) { return marked_kinds_.contains(kind) || has_shapes(kind); });
}

bool WallRules::has_shapes(Tile kind) const {
    return type_of(kind) != nullptr && !type_of(kind)->shapes.empty() && !passable_kinds_.contains(kind);
}

bool WallRules::has_passable(const LayerRule& rule) const {
    return std::ranges::any_of(rule.kinds, [&](Tile kind) { return passable_kinds_.contains(kind); }) ||
           is_one_of(std::optional(false), rule.layer->objects, &LevelObject::collides);
}

void WallRules::decide_for_tiles(LayerRule& rule) const {
    const auto is_listed_kind = [&](Tile kind) { return kind != 0 && listed_kinds_.contains(kind); };
    // A class alone, such as an IntGrid value named "walls", does not say that the other tiles are open.
    const bool tells_apart = std::ranges::any_of(rule.kinds, [&](Tile kind) {
        return has_shapes(kind) || (type_of(kind) != nullptr && type_of(kind)->collides == true);
    });
    const bool is_only_layer = tile_layers_ == 1 && rule.layer->collides != false;
    const bool is_singled_out = is_only_layer || (!options_.layer.empty() && !options_.tiles);
    const bool is_layer_of_walls = rule.layer->collides == true;
    if (tile_layers_ == 1 ? !listed_kinds_.empty() : std::ranges::any_of(rule.kinds, is_listed_kind)) {
        rule.walls = Walls::listed;
    } else if (is_layer_of_walls || (is_singled_out && !tells_apart && listed_kinds_.empty())) {
        rule.walls = Walls::all;
        rule.is_stated = is_layer_of_walls;
    } else if (has_marked_tile(rule)) {
        rule.walls = Walls::marked;
        rule.is_stated = true;
    }
}

// A layer with a tile on every cell is the floor, if anything else says where the walls are.
void WallRules::spare_floors() {
    const auto is_full = [](const LayerRule& rule) { return rule.walls == Walls::all && !rule.kinds.contains(0); };
    const bool has_other_walls = std::ranges::any_of(
        layers_, [&](const LayerRule& rule) { return rule.walls != Walls::none && !is_full(rule); });
    for (LayerRule& rule : layers_) {
        if (!is_full(rule)) continue;
        if (has_other_walls && !rule.is_stated) rule.walls = Walls::none;
        if (has_marked_tile(rule)) rule.walls = Walls::marked;
    }
}

bool WallRules::is_in_doubt() const {
    return !options_.tiles && options_.wall.empty() &&
           std::ranges::count(layers_, Walls::none, &LayerRule::walls) == std::ssize(layers_);
}

// The names and groups of values may tell walls from ladders or water, so several values cannot be read without them.
void WallRules::refuse_unnamed_values() const {
    std::set<Tile> values;
    for (const LayerRule& rule : layers_) values.insert(rule.kinds.upper_bound(0), rule.kinds.end());
    if (values.size() < 2 || options_.tiles || !options_.wall.empty()) return;
    throw InputError(Message{
        "only the level's project says which of its IntGrid values collide; give the .ldtk file and ",
        Message::Setting(Option::level, level_.map.title), ", or give ", Option::wall, " the numbers of the walls"});
}

void WallRules::refuse_doubt() const {
    Message message{"the level does not say what collides"};
    if (!meanings_.missing_tileset.empty()) {
        message +=
            {", and its tileset ", Message::File{meanings_.missing_tileset}, " is missing; supply that file, or"};
    }
    message += {meanings_.missing_tileset.empty() ? "; give " : " give ", Option::layer,
                " the name or the number of each layer of walls: " + list_choices(layer_names(level_))};
    if (!meanings_.names.empty()) message += {"; or give ", Option::wall, " some of " + list_names(meanings_.names)};
    throw InputError(message);
}

const TileType* WallRules::type_of(Tile kind) const {
    const auto found = types_.find(kind);
    return found != types_.end() ? found->second : nullptr;
}

bool WallRules::fills_cell(const LayerRule& rule, Tile kind) const {
    if (rule.walls == Walls::listed)
        return listed_kinds_.contains(kind) || (keeps_marked_ && marked_kinds_.contains(kind));
    return rule.walls == Walls::all ? kind != 0 && !passable_kinds_.contains(kind) : marked_kinds_.contains(kind);
}

bool WallRules::uses_shapes(const LayerRule& rule, Tile kind) const {
    return has_shapes(kind) && (rule.walls != Walls::listed || keeps_marked_);
}

bool WallRules::is_wall(const LayerRule& rule, const LevelObject& object) const {
    return (rule.walls == Walls::all && object.collides != false) || is_marked(object) || is_listed(object);
}

Tiles::OpenKinds WallRules::open_kinds() const {
    const auto is_all_tiles = [](const LayerRule& rule) {
        return rule.layer->kind == Layer::Kind::tiles && rule.walls == Walls::all;
    };
    if (tile_layers_ == 1 && std::ranges::any_of(layers_, is_all_tiles)) {
        std::vector<Tile> open{0};
        open.insert(open.end(), passable_kinds_.begin(), passable_kinds_.end());
        return {open, false};
    }
    std::set<Tile> walls = listed_kinds_;
    if (keeps_marked_) walls.insert(marked_kinds_.begin(), marked_kinds_.end());
    return {{walls.begin(), walls.end()}, true};
}

const char* WallRules::which_are_walls(const LayerRule& rule) const {
    if (rule.walls == Walls::listed)
        return keeps_marked_ && has_marked_tile(rule) ? "the listed and the colliding " : "the listed ";
    return rule.walls == Walls::all && !has_passable(rule) ? "all " : "the colliding ";
}

bool WallRules::opens_colliding_tiles(const LayerRule& rule) const {
    return rule.walls == Walls::listed && std::ranges::any_of(rule.kinds, [&](Tile kind) {
               const bool is_in_walls = rule.layer->collides == true && kind != 0 && !passable_kinds_.contains(kind);
               return (is_in_walls || marked_kinds_.contains(kind) || has_shapes(kind)) && !fills_cell(rule, kind) &&
                      !uses_shapes(rule, kind);
           });
}

void WallRules::describe(Map& map) const {
    constexpr std::array kinds{"tiles", "objects", "decoration"};
    std::string unused;
    for (const Layer* layer : in_numbered_order(level_)) {
        const auto rule = std::ranges::find(layers_, layer, &LayerRule::layer);
        const Walls walls = rule != layers_.end() ? rule->walls : Walls::none;
        const std::string kind = kinds.at(static_cast<std::size_t>(layer->kind));
        map.report.layers.push_back({layer->name, kind, walls != Walls::none});
        const std::string part = kind + " of the layer " + in_quotes(layer->name);
        if (rule != layers_.end() && options_.tiles && layer->kind == Layer::Kind::tiles) {
            map.notes.push_back("the " + part + " have their costs");
        } else if (walls != Walls::none) {
            map.notes.push_back(which_are_walls(*rule) + part + " are walls");
            if (opens_colliding_tiles(*rule))
                map.notes.push_back("the colliding " + part + " that are not listed are open");
        } else {
            unused += (unused.empty() ? "" : ", ") + in_quotes(layer->name);
        }
        if (!layer->missing_template.empty())
            map.notes.push_back("the template " + in_quotes(layer->missing_template) + " is missing");
    }
    if (is_in_doubt())
        map.notes.emplace_back("the level does not say what collides, so a search needs the layers to be named");
    if (options_.invert) map.notes.emplace_back("walls and open cells are swapped");
    if (!unused.empty()) map.notes.push_back("no walls come from " + unused);
    for (const std::string& path : level_.missing_tilesets)
        map.notes.push_back("the tileset " + in_quotes(path) + " is missing, so its tiles have no properties");
}

}  // namespace mazepath::detail::read::levels
