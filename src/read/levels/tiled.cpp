// Tiled's maps. Its XML and its JSON differ only in a few names, and in where a layer says how it is packed.
#include <algorithm>

#include "base/option_table.hpp"
#include "read/levels/elements.hpp"
#include "read/levels/layer_data.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::levels {
namespace {

// A rectangle of a layer's tiles: all of them, or one chunk of an infinite map's.
struct Chunk {
    const Element* element;
    Point corner;
    Point size;
};

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
void add_tile_layers(const Element& group, const std::string& path, std::vector<Named>& layers) {
    for (const Element& item : group.children) {
        const std::string_view type = item.name == "layers" ? text_of(item, "type") : item.name;
        const auto name = [&] { return path + std::string(text_of(item, "name")); };
        if (type == "layer" || type == "tilelayer") layers.push_back({name(), &item});
        if (type == "group") add_tile_layers(item, name() + '/', layers);
    }
}

// The element that holds the encoding, the compression and the chunks.
const Element& packing_of(const Element& layer) {
    const Element* const data = layer.name == "layer" ? child(layer, "data") : nullptr;
    return *(data != nullptr ? data : &layer);
}

Point size_of(const Element& element) { return {number_of(element, "width"), number_of(element, "height")}; }

std::vector<Chunk> chunks_of(const Element& layer) {
    std::vector<Chunk> chunks;
    for (const Element& item : packing_of(layer).children) {
        if (item.name == "chunk" || item.name == "chunks")
            chunks.push_back({&item, {number_of(item, "x"), number_of(item, "y")}, size_of(item)});
    }
    return chunks;
}

// The extent covers the chunks of all layers, so that the layers line up. If possible it also covers the editor's 0,0.
Chunk extent_of(std::span<const Named> layers) {
    Point low{INT32_MAX, INT32_MAX};
    Point high{INT32_MIN, INT32_MIN};
    for (const Named& layer : layers) {
        for (const Chunk& chunk : chunks_of(*layer.element)) {
            checked_area(chunk.size.x, chunk.size.y);
            low = {std::min(low.x, chunk.corner.x), std::min(low.y, chunk.corner.y)};
            high = {std::max(high.x, chunk.corner.x + chunk.size.x), std::max(high.y, chunk.corner.y + chunk.size.y)};
        }
    }
    if (low.x > high.x) return {};
    const Point with_origin{std::min(low.x, 0), std::min(low.y, 0)};
    if ((1.0 * high.x - with_origin.x) * (1.0 * high.y - with_origin.y) <= max_layer_cells / 4.0) low = with_origin;
    // An odd shift would swap the rows of hexagons.
    low = {low.x & ~1, low.y & ~1};
    checked_area(std::int64_t{high.x} - low.x, std::int64_t{high.y} - low.y);
    return {nullptr, low, high - low};
}

std::vector<Tile> tiles_of(const Chunk& chunk, const Element& packing, const LevelCodecs& codecs) {
    const std::size_t count = checked_area(chunk.size.x, chunk.size.y);
    const Element* const data = child(*chunk.element, "data");
    const std::string_view text = (data != nullptr ? data : chunk.element)->text;
    if (text_of(packing, "encoding") == "base64")
        return packed_numbers(text, std::string(text_of(packing, "compression")), count, codecs);
    // The oldest form has an element for each tile.
    std::string numbers;
    for (const Element& tile : chunk.element->children) {
        if (tile.name == "tile") numbers.append(child(tile, "gid") != nullptr ? text_of(tile, "gid") : "0") += ',';
    }
    return listed_numbers(numbers.empty() ? text : numbers, count);
}

std::vector<Tile> joined_chunks(const Element& layer, const Chunk& extent, const LevelCodecs& codecs,
                                const Control& control) {
    std::vector<Tile> tiles(checked_area(extent.size.x, extent.size.y));
    std::size_t filled = 0;
    for (const Chunk& chunk : chunks_of(layer)) {
        control.poll(filled, tiles.size());
        filled += checked_area(chunk.size.x, chunk.size.y);
        if (filled > tiles.size())
            throw InputError("the layer's chunks overlap; the file is damaged, so save it again");
        const std::vector<Tile> part = tiles_of(chunk, packing_of(layer), codecs);
        for (std::int32_t y = 0; y < chunk.size.y; ++y) {
            const std::size_t first =
                index_of(to_place(chunk.corner - extent.corner + Point{0, y}), to_place(extent.size));
            std::copy_n(&part[std::size_t{1} * y * chunk.size.x], chunk.size.x, &tiles[first]);
        }
    }
    return tiles;
}

void set_shape(const Element& root, Map& map) {
    const std::string_view orientation = text_of(root, "orientation");
    if (orientation == "staggered") {
        throw UnsupportedError(
            "in a staggered isometric map, tiles that touch are not neighbours in its rows and columns; "
            "draw the level as an isometric, orthogonal or hexagonal map");
    }
    if (orientation != "hexagonal") return;
    const bool is_even = text_of(root, "staggerindex") == "even";
    map.moves = Moves::hex;
    map.hex_layout = static_cast<HexLayout>((text_of(root, "staggeraxis") == "x" ? 2 : 0) + (is_even ? 1 : 0));
    map.notes.push_back("hexagons, laid out as " + choice_name(Option::hex_layout, map.hex_layout));
}

}  // namespace

Map read_tiled(const Element& root, const LevelCodecs& codecs, const ReadOptions& options) {
    if (root.name == "tileset" || text_of(root, "type") == "tileset")
        throw InputError("this is a tileset of Tiled, which holds no level; give the .tmx or .tmj file that uses it");
    if (!options.level.empty()) throw UnsupportedError(Message{"a Tiled map is one level; leave out ", Option::level});
    std::vector<Named> layers;
    add_tile_layers(root, "", layers);
    const Named& layer = choose(layers, options.layer, "tile layer", Option::layer);
    const Element& packing = packing_of(*layer.element);

    const bool is_infinite = text_of(root, "infinite") == "1" || text_of(root, "infinite") == "true";
    const Chunk whole =
        is_infinite ? extent_of(layers)
                    : Chunk{&packing, {}, size_of(child(*layer.element, "width") != nullptr ? *layer.element : root)};
    const std::vector<Tile> tiles =
        is_infinite ? joined_chunks(*layer.element, whole, codecs, options.control) : tiles_of(whole, packing, codecs);

    Map map{.grid = Grid(whole.size.x, whole.size.y),
            .format = "Tiled map",
            .notes = {"the layer " + quote(layer.name)},
            .first_tile = whole.corner};
    set_shape(root, map);
    if (whole.corner != Point{}) {
        map.notes.push_back("the first cell is the editor's tile x " + std::to_string(whole.corner.x) + ", y " +
                            std::to_string(whole.corner.y));
    }
    map.tiles.append(tiles);
    return map;
}

}  // namespace mazepath::detail::read::levels
