// Decides which layers of a level are read, and which of their tiles and objects are walls.
#pragma once

#include <set>

#include "read/levels/level_parts.hpp"

namespace mazepath::detail::read::levels {

/// A layer that is read.
struct LayerRule {
    /// Which of its tiles or objects are walls. Those that are `marked` have a shape, a class or a property that says
    /// so.
    enum class Walls : std::uint8_t { none, marked, listed, all };

    const Layer* layer = nullptr;
    Walls walls = Walls::none;
    /// The tiles of each of the layer's chunks, and their kinds. Those include 0 if it has an empty cell.
    std::vector<std::vector<std::uint32_t>> tiles{};
    std::set<Tile> kinds{};
    /// Whether the level itself says that these are walls.
    bool is_stated = false;
    /// This is added to the layer's numbers, so that the values of different IntGrid layers are different kinds.
    Tile first_kind = 0;

    [[nodiscard]] Tile kind_of(std::uint32_t number) const {
        return without_flips(number) == 0 ? 0 : first_kind + without_flips(number);
    }
};

class WallRules {
public:
    /// Both arguments must outlive this object. Throws `InputError` if nothing says which cells are walls, or if the
    /// options name something that the level lacks.
    WallRules(const Level& level, const ReadOptions& options);

    /// From the lowest layer to the highest.
    [[nodiscard]] const std::vector<LayerRule>& layers() const { return layers_; }
    /// The names of the kinds, and those that collide by the level's own account.
    [[nodiscard]] const TileMeanings& meanings() const { return meanings_; }
    /// Null for a kind that the level says nothing about.
    [[nodiscard]] const TileType* type_of(Tile kind) const;

    /// Whether a tile's whole cell is a wall, and whether its collision shapes are.
    [[nodiscard]] bool fills_cell(const LayerRule& rule, Tile kind) const;
    [[nodiscard]] bool uses_shapes(const LayerRule& rule, Tile kind) const;
    [[nodiscard]] bool is_wall(const LayerRule& rule, const LevelObject& object) const;
    /// The kinds that are walls wherever they are put, unless the level has them on an open cell.
    [[nodiscard]] Tiles::OpenKinds open_kinds() const;

    /// Adds a note on each layer, and the list of all layers.
    void describe(Map& map) const;

private:
    void read_tiles();
    void add_types(const std::map<Tile, TileType>& types, Tile first_kind);
    void read_wall_list();
    [[nodiscard]] bool is_listed(const LevelObject& object) const;
    void decide_for_objects(LayerRule& rule) const;
    void decide_for_tiles(LayerRule& rule) const;
    void spare_floors();
    [[nodiscard]] bool has_marked_tile(const LayerRule& rule) const;
    [[nodiscard]] bool has_shapes(Tile kind) const;
    [[nodiscard]] bool has_passable(const LayerRule& rule) const;
    [[nodiscard]] const char* which_are_walls(const LayerRule& rule) const;
    [[nodiscard]] bool opens_colliding_tiles(const LayerRule& rule) const;
    [[nodiscard]] bool is_in_doubt() const;
    void refuse_unnamed_values() const;
    [[noreturn]] void refuse_doubt() const;

    const Level& level_;
    const ReadOptions& options_;
    std::vector<LayerRule> layers_;
    std::size_t tile_layers_ = 0;
    std::map<Tile, const TileType*> types_;
    TileMeanings meanings_;
    // The kinds whose class or property says that they collide.
    std::set<Tile> marked_kinds_;
    // The kinds that are said not to collide, and so are open even in a layer of walls.
    std::set<Tile> passable_kinds_;
    // What `ReadOptions::wall` lists.
    std::set<Tile> listed_kinds_;
    std::vector<std::string_view> listed_names_;
    // Names add to the tiles that the level marks as colliding, and a list with numbers replaces them.
    bool keeps_marked_ = true;
};

/// Fills in the level's map: its grid, its tiles, its frame and its objects.
[[nodiscard]] Map paint_level(const Level& level, const WallRules& rules, const ReadOptions& options);

}  // namespace mazepath::detail::read::levels
