// A maze as a file gave it: the grid, its ends, its coordinates, and how it was read.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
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

/// What a raster's coordinates mean, kept to be written out with its results. All empty where that is not known.
struct CoordinateSystem {
    /// A GeoTIFF's directory of keys, and the numbers and the text that they point into.
    std::vector<std::uint16_t> keys{};
    std::vector<double> numbers{};
    std::string text{};
    /// Or the well-known text of a .prj file.
    std::string wkt{};
};

struct Map {
    Grid grid;
    /// The ends that the file marks, in the user's coordinates.
    std::vector<Point> starts{};
    std::vector<Point> goals{};
    Frame frame{};
    /// The moves that the format implies: eight for Moving AI and ROS maps.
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
    CoordinateSystem crs{};

    /// Where `moves` are hexagonal.
    HexLayout hex_layout = HexLayout::odd_r;
    Links links{};
    /// Each of these three is empty, or has a value for every cell, at its `index`. Fill them before making a solver.
    std::vector<double> heights{};
    /// A cell with ^, v, < or > is left only in that direction.
    std::string arrows{};
    /// A small letter is a key, which is picked up on entry, and its capital a door.
    std::string keys{};

    /// Levels and Moving AI maps have them, as has whatever is read with `ReadOptions::tiles`.
    Tiles tiles{};
    /// What the editor of an infinite level calls the cell 0,0.
    Point first_tile{};

    detail::ReadReport report{};

    /// Parts the grid's rows into so many floors of equal size. Throws `InputError` if they do not divide.
    void split_into_floors(std::int64_t floors);
    /// Sets `heights`, and shuts the cells whose height is not finite. Throws `InputError` if `given` is not its size.
    void set_heights(Place given, std::vector<double> values);
    /// Sets `tiles`, and makes the grid anew from their floors. Throws `InputError` unless each cell has one.
    void set_tiles(Tiles given);
    /// The same, taking each cell's cost for its kind, as in a raster of land cover. Its walls have no tile.
    void costs_to_tiles();
    /// Opens every cell at a cost of 1, for a map whose numbers were read as costs but are heights.
    void make_ground_plain();
    /// Each takes constant time, and solvers see the change. Of two links between the same places the cheaper stays.
    /// Throws `OutsideError`, or `InputError` for a cost that is negative or not finite.
    void add_link(const Link& link);
    /// False if there was none.
    bool remove_link(Place from, Place to) { return links.remove(from, to); }

    /// The columns, rows and floors, as the user counts them.
    [[nodiscard]] Place size() const;
    [[nodiscard]] bool contains(Place place) const;
    /// A cell's number in reading order.
    [[nodiscard]] std::size_t index(Place place) const { return detail::index_of(place, size()); }
    /// These three throw `InputError` if the map has no place in the world. A cell or a position may be off the map.
    [[nodiscard]] const World& world() const;
    [[nodiscard]] Place place_at(Position position) const;
    [[nodiscard]] Position position_of(Place place) const;

    /// As those of `Grid`, in the user's coordinates. Each throws `OutsideError`, and `set_cost` throws
    /// `UnsupportedError` between thin walls.
    [[nodiscard]] double cost(Place place) const;
    void set_open(Place place, bool open);
    void set_cost(Place place, double cost);
    /// These two throw `InputError` on a map with no tiles. A new tile takes constant time, and every solver sees it.
    [[nodiscard]] Tile tile(Place place) const;
    void set_tile(Place place, Tile tile);
};

/// Fills in the starts, the goals or both if `query` has none, in the user's coordinates. Returns a short phrase that
/// says how they were found, or an empty string if none was missing. If the map does not determine them, throws an
/// `InputError` that lists the candidates. If the blocked margin of a picture cuts off a goal edge, the gaps on that
/// side are added to the goals.
std::string find_ends(const Map& map, Query& query);

namespace detail {

/// Whether an agent's next step depends on its state as well as on its cell.
[[nodiscard]] inline bool is_stateful(const Map& map, const Rules& rules) {
    return rules.turn_cost > 0 || rules.break_walls > 0 || !map.keys.empty();
}

}  // namespace detail
}  // namespace mazepath
