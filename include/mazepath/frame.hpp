// Converts between three kinds of coordinates: positions in the world, the cells of a map as its user counts them, and
// the points of the map's grid.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {

/// A place in a robot's world in metres or in a raster's map coordinates, with y pointing up, or in a level's pixels.
struct Position {
    double x = 0;
    double y = 0;
};

/// Where a grid lies in the world. Positions, `resolution` and `row_height` are in the map's own unit, which for a
/// raster may be the foot or the degree.
struct World {
    /// The width of a cell.
    double resolution = 1;
    /// The lower-left corner of the grid, and its rotation in radians.
    Position origin{};
    double yaw = 0;
    /// The grid's height in cells.
    std::int32_t height = 0;
    /// The height of a cell, if cells are not square. It is negative if row 0 is the southernmost, and
    /// `origin` is then the upper-left corner.
    std::optional<double> row_height{};
    /// If true, positions are longitude and latitude.
    bool degrees = false;
    /// If true, a position exactly between two rows belongs to the row with the higher number, as in GDAL. Otherwise it
    /// belongs to the row with the lower number, as in ROS.
    bool is_raster = false;
    /// The metres in one unit of the map.
    double unit = 1;
    /// The size of each row's cells in metres on the ground, if that differs from row to row. For `degrees`, the
    /// default is their size on WGS 84.
    std::vector<RowSize> rows{};
    /// How far x goes once around the globe, such as 360, or 0 if x never repeats.
    double period = 0;
    /// Why the size of a cell in metres is not known, and the remedy. It is empty if the size is known.
    std::string doubt{};
    /// If true, positions and lengths are in the pixels of a game's level, with y pointing down.
    bool is_in_pixels = false;

    /// Converts GDAL's geotransform: the first cell's corner is at [0],[3], each column adds [1],[4], and each row adds
    /// [2],[5]. Throws `InputError` for a raster that is rotated, sheared or mirrored.
    [[nodiscard]] static World from_transform(const std::array<double, 6>& transform, std::int32_t height,
                                              bool degrees);
    /// The geotransform, in GDAL's order.
    [[nodiscard]] std::array<double, 6> transform() const;
    /// The size of a cell in metres. Throws `InputError` if there is a `doubt`.
    [[nodiscard]] CellSize cell_size() const;
    /// Whether a grid of this many columns goes once around the globe.
    [[nodiscard]] bool spans_globe(std::int32_t columns) const;
    /// The world as an agent of `side` × `side` cells sees it: a cell's position is the centre of the agent whose
    /// top-left cell it is.
    [[nodiscard]] World for_agent(std::uint64_t side) const;

    /// The cell that contains a position. The cell may be off the grid. Any multiple of `period` may be added to x.
    [[nodiscard]] Point to_cell(Position position) const;
    /// A position in columns and rows from the top-left corner of the grid.
    [[nodiscard]] Position in_cells(Position position) const;
    /// Converts a length to cells. Rounding errors are removed, so 0.15 m at 0.05 m per cell is exactly 3.
    [[nodiscard]] double to_cells(double metres) const;
    /// The centre of a cell.
    [[nodiscard]] Position to_position(Point cell) const { return position_of(to_vertex(cell)); }
    [[nodiscard]] Position position_of(Vertex vertex) const;
};

/// The diamonds of a staggered isometric level, whose rows or columns are shifted like those of hexagons.
struct Stagger {
    HexLayout layout = HexLayout::odd_r;
    /// The numbers of columns and rows.
    Point size{};

    /// The grid is a square of this side, which holds the diamonds turned by 45 degrees. Its x axis points down and to
    /// the right, as on an isometric map. Its points outside the level are walls.
    [[nodiscard]] std::int32_t grid_side() const;
};

/// How the user's cells are laid out in a map's grid. A `MapSolver` makes these conversions for you.
struct Frame {
    /// If true, walls lie between cells. A maze of W×H cells is then stored as a grid of (2W+1)×(2H+1), with the user's
    /// cell x,y at 2x+1,2y+1. Otherwise the user's cells are the grid's points.
    bool thin_walls = false;
    /// The map's position in the world, for a ROS map, a georeferenced raster or a level.
    std::optional<World> world{};
    /// The number of rows in each floor, or 0 on a flat map. The grid holds the floors one below the other, separated
    /// by a row of walls. A function that takes a `Point` sees such a map as that one tall grid.
    std::int32_t floor_rows = 0;
    /// The user's coordinates of the first cell. In an infinite level they may be negative, and are always even.
    Point first_tile{};
    std::optional<Stagger> stagger{};

    /// Whether a level's cells have other coordinates in its grid than in its editor.
    [[nodiscard]] bool renumbers_cells() const { return first_tile != Point{} || stagger; }
    [[nodiscard]] bool has_floors() const { return floor_rows > 0; }
    /// `unfolded` converts a place to its point in the tall grid, and `folded` converts it back.
    [[nodiscard]] Point unfolded(Place place) const { return {place.x, place.y + place.z * (floor_rows + 1)}; }
    [[nodiscard]] Place folded(Point point) const {
        if (!has_floors()) return to_place(point);
        return {point.x, point.y % (floor_rows + 1), point.y / (floor_rows + 1)};
    }

    /// The grid's width and height in the user's cells.
    [[nodiscard]] Point size(const Grid& grid) const;
    /// The number of wall cells. With thin walls, it is the number of wall segments between and around the cells.
    [[nodiscard]] std::int64_t count_walls(const Grid& grid) const;

    /// `to_grid` converts a user's cell to a point of the grid, and `to_user` converts it back. They change a point
    /// only if the walls are thin, or if the frame `renumbers_cells`.
    [[nodiscard]] Point to_grid(Point point) const;
    [[nodiscard]] Point to_user(Point point) const;
    /// Converts a query's starts and goals to points of `grid`, for a search of your own. Throws `OutsideError`.
    [[nodiscard]] Query to_grid(Query query, const Grid& grid) const;
};

}  // namespace mazepath
