// A maze with all that its file says: the grid, the start and the goal, the coordinates, and how it was read.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/detail/places.hpp"
#include "mazepath/detail/read_report.hpp"
#include "mazepath/frame.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/image.hpp"
#include "mazepath/links.hpp"
#include "mazepath/place.hpp"
#include "mazepath/query.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/tiles.hpp"

namespace mazepath {

/// An object of a Tiled map, or an entity of an LDtk level.
struct MapObject {
    /// Either may be empty. An entity has only a name.
    std::string name{};
    std::string class_name{};
    /// The object's cells, as the first and the last cell of each run along a row or a column.
    std::vector<std::array<Point, 2>> runs{};
};

/// The functions of a map take places in the user's coordinates. These may differ from the points of `grid`: see
/// `Frame`.
struct Map {
    Grid grid;
    /// The starts and goals that the file marks, in the user's coordinates. On a map with floors, `Frame::folded`
    /// converts each to a place.
    std::vector<Point> starts{};
    std::vector<Point> goals{};
    Frame frame = Frame();  // With braces, GCC 12 warns falsely wherever a map is made.
    /// The moves that the format implies: eight for Moving AI maps, and for maps with a place in the world.
    Moves moves = Moves::four;

    /// The format's name, such as "number grid".
    std::string format{};
    /// The title that the file gives, if any.
    std::string title{};
    /// Each choice that the reader made, as a short phrase such as "1 is a wall".
    std::vector<std::string> notes{};
    /// The picture that the grid was read from, with one pixel for each cell. It is null if the picture was just small
    /// black and white cells.
    std::shared_ptr<const Image> picture{};

    /// Every file that `read_map` opened for this map, starting with the file that it was given.
    std::vector<std::string> files{};
    /// What the reader may have wrongly turned into walls. Show this to the user when there is no path.
    std::string doubt_about_walls{};
    /// A raster's coordinate system as well-known text (WKT), or empty if it is not known.
    std::string crs{};
    /// The size of a pixel or voxel that a TIFF states, and its unit. An uneven raster has 1, in the unit "cells".
    std::optional<CellSize> cell_size{};
    std::string cell_unit{};

    /// The layout of the hexagons, if `moves` is `Moves::hex`.
    HexLayout hex_layout = HexLayout::odd_r;
    Links links{};
    /// `heights`, `arrows` and `keys` are each empty, or have a value for every cell at the cell's `index`. Fill them
    /// before making a solver.
    std::vector<double> heights{};
    /// A cell with ^, v, < or > can be left only in that direction.
    std::string arrows{};
    /// A small letter is a key, which the agent picks up when it enters the cell. The same letter as a capital is a
    /// door that this key opens.
    std::string keys{};

    /// Each cell's kind of tile. Tiled and LDtk levels and Moving AI maps have tiles, and so does a map that is read
    /// with `ReadOptions::tiles`.
    Tiles tiles{};
    /// The objects of a level that have a name or a class.
    std::vector<MapObject> objects{};

    /// For the library's own use.
    detail::ReadReport report{};

    /// Divides the grid's rows into floors of equal size. Throws `InputError` if they do not divide evenly.
    void split_into_floors(std::int64_t floors);
    /// Sets `heights`, and blocks the cells whose height is not finite. `given` is the size of `values` in columns,
    /// rows and floors. Throws `InputError` if that is not the map's size.
    void set_heights(Place given, std::vector<double> values);
    /// Sets `tiles`, and rebuilds the grid so that the cells with `Tiles::open_kinds` are open. Throws `InputError`
    /// unless there is one tile for each cell.
    void set_tiles(Tiles given);
    /// Like `set_tiles`, but each cell's cost becomes its tile, as for a raster of land cover. A wall gets `no_tile`.
    void costs_to_tiles();
    /// Opens every cell at a cost of 1, for a map whose numbers were read as costs but are heights.
    void make_ground_plain();
    /// Adding or removing a link takes constant time, and existing solvers see the change. If the same link is added
    /// twice, the cheaper one is kept. Throws `OutsideError`, or `InputError` for a cost that is negative or not
    /// finite.
    void add_link(const Link& link);
    /// Returns false if there was no such link.
    bool remove_link(Place from, Place to) { return links.remove(from, to); }

    /// The numbers of columns, rows and floors, in the user's cells.
    [[nodiscard]] Place size() const;
    [[nodiscard]] bool contains(Place place) const;
    /// A cell's number in reading order.
    [[nodiscard]] std::size_t index(Place place) const {
        return detail::index_of(place - to_place(frame.first_tile), size());
    }
    /// The cells of each object that has this name or class, in upper or lower case, for `Query::start_areas` and the
    /// like. If there is no such object, throws an `InputError` that lists the names.
    [[nodiscard]] std::vector<std::vector<Place>> areas_of(std::string_view name) const;
    /// `world`, `place_at` and `position_of` throw `InputError` if the map has no world coordinates. The place or the
    /// position may be off the map.
    [[nodiscard]] const World& world() const;
    [[nodiscard]] Place place_at(Position position) const;
    [[nodiscard]] Position position_of(Place place) const;

    /// Like the functions of `Grid`, in the user's coordinates. Each throws `OutsideError`. `set_cost` throws
    /// `UnsupportedError` if the map has thin walls.
    [[nodiscard]] double cost(Place place) const;
    void set_open(Place place, bool open);
    void set_cost(Place place, double cost);
    /// `tile` and `set_tile` throw `InputError` if the map has no tiles. Setting a tile takes constant time, and
    /// existing solvers see the change.
    [[nodiscard]] Tile tile(Place place) const;
    void set_tile(Place place, Tile tile);
};

/// Fills in the starts, the goals or both if `query` has none, in the user's coordinates. Returns a short phrase that
/// says how they were found, or an empty string if none was missing. If the map does not determine them, throws an
/// `InputError` that lists the candidates. If the blocked margin of a picture cuts off a goal edge, the gaps on that
/// side are added to the goals.
std::string find_ends(const Map& map, Query& query);

namespace detail {

/// Calls `visit` with each of the user's cells, in reading order.
template <class Visit>
void each_cell(const Map& map, Visit visit) {
    each_place(map.size(), [&](Place offset) { visit(to_place(map.frame.first_tile) + offset); });
}

/// A level with its cells numbered as its grid has them, for a picture or an editor. Its `ReadReport::editor_frame`
/// keeps the old numbering.
[[nodiscard]] Map numbered_as_grid(const Map& map);

/// The names and the classes of the map's objects, each with the number of objects that have it.
[[nodiscard]] std::map<std::string, std::size_t> object_names(const Map& map);
/// Whether an object has this name or class, as `Map::areas_of` compares them.
[[nodiscard]] bool is_named(const MapObject& object, std::string_view name);

/// The side of the agent's square in cells.
[[nodiscard]] std::uint64_t unit_in_cells(const Map& map, const Rules& rules);
/// Under `Rules::world` an agent is placed by its centre. This is the side that `World::for_agent` then takes.
[[nodiscard]] inline std::uint64_t centred_side(const Map& map, const Rules& rules) {
    return rules.world ? unit_in_cells(map, rules) : 1;
}
/// The places on the map at which an agent of this side has its centre on a cell of the area.
[[nodiscard]] std::vector<Place> centred_on(std::vector<Place> area, const Map& map, std::uint64_t side);

/// The unit of a solver's lengths: "cells", "m", "px", "map units" if a raster has no coordinate system, or
/// `Map::cell_unit`. It is empty if the rules give the size of a cell.
[[nodiscard]] std::string length_unit(const Map& map, const Rules& rules);

/// The rules, with those of a saved maze in place of any that are left out. Throws `InputError` for a faulty one.
[[nodiscard]] Rules with_saved_rules(const Map& map, Rules rules);

/// Whether an agent's next step depends on its state as well as on its cell.
[[nodiscard]] bool is_stateful(const Map& map, const Rules& given);

}  // namespace detail
}  // namespace mazepath
