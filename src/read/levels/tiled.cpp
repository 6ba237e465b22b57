// Tiled's maps and their layers. Its XML and its JSON differ only in a few names, and in where a layer says how it is
// packed.
#include <algorithm>
#include <cmath>

#include "base/option_table.hpp"
#include "map/box.hpp"
#include "read/levels/collision_names.hpp"
#include "read/levels/elements.hpp"
#include "read/levels/level_parts.hpp"
#include "read/levels/tiled_objects.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::levels {
namespace {

Point size_of(const Element& element) { return {number_of(element, "width"), number_of(element, "height")}; }

std::vector<std::uint32_t> tiles_in(const Element& chunk, Point size, const Element& packing,
                                    const LevelCodecs& codecs) {
    const std::size_t count = checked_area(size.x, size.y);
    const Element* const data = child(chunk, "data");
    const std::string_view text = (data != nullptr ? *data : chunk).text;
    if (text_of(packing, "encoding") == "base64")
        return packed_numbers(text, std::string(text_of(packing, "compression")), count, codecs);
    // The oldest form has an element for each tile.
    std::string numbers;
    for (const Element* tile : children_of(chunk, "tile"))
        numbers.append(child(*tile, "gid") != nullptr ? text_of(*tile, "gid") : "0") += ',';
    return listed_numbers(numbers.empty() ? text : numbers, count);
}

// Tiled rounds the slopes of hexagons and diamonds down to whole pixels, so an odd size may lose one pixel.
Tessellation as_tiled_draws(Position size, double side, HexLayout layout) {
    const auto rounded = [](double length, double straight) {
        return length < 2 ? length : straight + 2 * std::floor((length - straight) / 2);
    };
    const bool shifts_rows = Hexagons{layout}.shifts_rows();
    return {{rounded(size.x, shifts_rows ? 0 : side), rounded(size.y, shifts_rows ? side : 0)}, side, layout};
}

class TiledMap {
public:
    TiledMap(const Element& root, const LevelCodecs& codecs) : root_(root), codecs_(codecs) {}

    Level read() {
        level_.map.format = "Tiled map";
        Layer whole;
        const Affine to_screen = lay_out(whole.tessellation);
        TiledObjects objects(root_, codecs_, to_screen, level_);
        add_layers(root_, whole, objects);
        const Run cells = extent();
        for (Layer& layer : level_.layers) layer.extent = cells;
        return std::move(level_);
    }

private:
    [[nodiscard]] bool is_infinite() const {
        return text_of(root_, "infinite") == "1" || text_of(root_, "infinite") == "true";
    }

    // Returns the conversion of the objects' coordinates to the screen.
    Affine lay_out(Tessellation& tessellation) {
        const std::string_view orientation = text_of(root_, "orientation");
        const double width = length_of(root_, "tilewidth", 1);
        const Position size{width, length_of(root_, "tileheight", width)};
        Map& map = level_.map;
        if (orientation == "hexagonal" || orientation == "staggered") {
            const bool is_even = text_of(root_, "staggerindex") == "even";
            const auto layout =
                static_cast<HexLayout>((text_of(root_, "staggeraxis") == "x" ? 2 : 0) + (is_even ? 1 : 0));
            const bool is_hex = orientation == "hexagonal";
            const double side =
                std::clamp(real_of(root_, "hexsidelength"), 0.0, Hexagons{layout}.shifts_rows() ? size.y : size.x);
            tessellation = as_tiled_draws(size, is_hex ? side : 0, layout);
            if (is_hex) std::tie(map.moves, map.hex_layout) = std::pair(Moves::hex, layout);
            if (!is_hex) map.frame.stagger = {layout};
            map.notes.push_back((is_hex ? "hexagons" : "diamonds") +
                                (", laid out as " + choice_name(Option::hex_layout, layout)));
            return {};
        }
        Affine to_screen;
        if (orientation == "isometric") to_screen = isometric_projection(size);
        if (orientation == "oblique")
            to_screen = {{1, real_of(root_, "skewy") / size.x}, {real_of(root_, "skewx") / size.y, 1}};
        const Position cell{orientation == "isometric" ? size.y : size.x, size.y};
        level_.pixels_a_cell = cell;
        tessellation = Tessellation(Affine::scale(cell.x, cell.y).then(to_screen));
        if (tessellation.cell_area() < 1e-6)
            throw InputError("the level's tiles are so skewed that they have no area; correct that");
        return to_screen;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
    void add_layers(const Element& group, const Layer& outer, TiledObjects& objects) {
        constexpr std::array<std::string_view, 5> types{"layer", "tilelayer", "objectgroup", "imagelayer", "group"};
        for (const Element& item : group.children) {
            const std::string_view type = item.name == "layers" ? text_of(item, "type") : item.name;
            if (!is_one_of(type, types)) continue;
            Layer layer = outer;
            layer.name += text_of(item, "name");
            layer.height = std::ssize(level_.layers);
            layer.offset = Affine::shift(outer.offset)({real_of(item, "offsetx"), real_of(item, "offsety")});
            const Tags names{std::string(text_of(item, "name")), std::string(text_of(item, "class"))};
            if (const std::optional<bool> own = collision_in({properties_of(item), names})) layer.collides = own;
            if (type == "group") {
                layer.name += '/';
                add_layers(item, layer, objects);
                continue;
            }
            if (type == "objectgroup") {
                layer.kind = Layer::Kind::objects;
                objects.add_objects(item, layer);
            } else if (type != "imagelayer") {
                layer.kind = Layer::Kind::tiles;
                add_chunks(item, layer);
            }
            level_.layers.push_back(std::move(layer));
        }
    }

    void add_chunks(const Element& element, Layer& layer) const {
        const Element* const data = element.name == "layer" ? child(element, "data") : nullptr;
        // This element holds the encoding, the compression and the chunks.
        const Element* const packing = data != nullptr ? data : &element;
        const auto add = [&](const Element* chunk, Point corner, Point size) {
            checked_area(size.x, size.y);
            layer.chunks.push_back(
                {corner, size, [=, &codecs = codecs_] { return tiles_in(*chunk, size, *packing, codecs); }});
        };
        if (!is_infinite()) return add(packing, {}, size_of(child(element, "width") != nullptr ? element : root_));
        for (const Element* chunk : children_of(*packing, "chunk", "chunks"))
            add(chunk, {number_of(*chunk, "x"), number_of(*chunk, "y")}, size_of(*chunk));
    }

    // An infinite map covers the chunks of all its layers. If possible it also covers the editor's 0,0.
    [[nodiscard]] Run extent() const {
        std::optional<Box> box;
        for (const Layer& layer : level_.layers) {
            const Affine shift = Affine::shift(is_infinite() ? layer.offset : Position());
            for (const Chunk& chunk : layer.chunks) {
                for (const Point corner : {chunk.corner, chunk.corner + chunk.size - Point{1, 1}}) {
                    const Point cell = layer.tessellation.cell_at(shift(layer.tessellation.centre_of(corner)));
                    if (!box) box = {cell, cell};
                    box->include({cell, cell});
                }
            }
        }
        auto [low, high] = box ? *box : Box{{}, size_of(root_) - Point{1, 1}};
        const Point with_origin{std::min(low.x, 0), std::min(low.y, 0)};
        if ((1.0 + high.x - with_origin.x) * (1.0 + high.y - with_origin.y) <= max_layer_cells / 4.0) low = with_origin;
        // An odd shift would swap the rows of hexagons.
        low = {low.x & ~1, low.y & ~1};
        checked_area(std::int64_t{high.x} - low.x + 1, std::int64_t{high.y} - low.y + 1);
        return {low, high};
    }

    const Element& root_;
    const LevelCodecs& codecs_;
    Level level_;
};

}  // namespace

Level read_tiled(const Element& root, const LevelCodecs& codecs, const ReadOptions& options) {
    if (root.name == "tileset" || text_of(root, "type") == "tileset")
        throw InputError("this is a tileset of Tiled, which holds no level; give the .tmx or .tmj file that uses it");
    if (!options.level.empty()) throw UnsupportedError(Message{"a Tiled map is one level; leave out ", Option::level});
    return TiledMap(root, codecs).read();
}

}  // namespace mazepath::detail::read::levels
