// Tiled's tilesets, templates and objects.
#pragma once

#include <map>
#include <memory>

#include "read/levels/level_parts.hpp"

namespace mazepath::detail::read::levels {

/// The properties of a tile, an object or a layer.
[[nodiscard]] Tags properties_of(const Element& owner);

class TiledObjects {
public:
    /// Reads the map's tilesets into `level`, which must outlive this object, as must the codecs. `to_screen` converts
    /// the coordinates of the map's objects.
    TiledObjects(const Element& root, const LevelCodecs& codecs, const Affine& to_screen, Level& level);

    /// Adds the objects of this element to the layer, whose offset must be set.
    void add_objects(const Element& group, Layer& layer);

private:
    struct Tileset {
        std::map<Tile, TileType> types{};
        /// What a tile that is not in `types` is like.
        TileType usual{};
        /// Where a tile object's position lies in its image, as shares of the width and of the height.
        Position alignment{0, 1};
    };
    /// By the first global id of each.
    using Tilesets = std::map<Tile, std::shared_ptr<const Tileset>>;
    struct Template {
        Element object;
        Tilesets tilesets;
    };

    [[nodiscard]] Tilesets read_tilesets(const Element& owner, const std::string& folder);
    [[nodiscard]] Tileset read_tileset(const Element& element);
    [[nodiscard]] const std::optional<Template>& template_at(const std::string& path);
    [[nodiscard]] std::optional<Outline> outline_of(const Element& object, const Affine& to_screen);
    /// `inherited` are the properties of its template.
    [[nodiscard]] LevelObject read_object(const Element& object, const Tilesets& tilesets, const Affine& to_screen,
                                          const Tags& inherited = {});
    void add_tile(const Element& object, const Tilesets& tilesets, const Affine& place, LevelObject& made);

    const LevelCodecs& codecs_;
    Affine to_screen_;
    Level& level_;
    Position cell_size_;
    bool is_isometric_;
    bool has_rectangular_cells_;
    Allowance objects_{max_objects, "objects"};
    Allowance vertices_{max_vertices, "vertices"};
    // Each file is read once.
    std::map<std::string, std::shared_ptr<const Tileset>> files_;
    std::map<std::string, std::optional<Template>> templates_;
    Tilesets tilesets_;
};

/// Converts the coordinates of objects on isometric tiles of this size, whose top corner is at 0,0.
[[nodiscard]] inline Affine isometric_projection(Position size) {
    return {{size.x / size.y / 2, 0.5}, {-size.x / size.y / 2, 0.5}};
}

}  // namespace mazepath::detail::read::levels
