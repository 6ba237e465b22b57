// Converts between a grid's points and the coordinates that its file's user thinks in.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {

/// A place in a robot's world in metres, or in a raster's map coordinates, with y pointing up.
struct Position {
    double x = 0;
    double y = 0;
};

/// Where a grid lies in the world. Metres stand for a raster's own unit.
struct World {
    /// Metres a cell.
    double resolution = 1;
    /// The lower-left corner of the grid, and its rotation in radians.
    Position origin{};
    double yaw = 0;
    /// The grid's height in cells.
    std::int32_t height = 0;
    /// Metres a row, where cells are not square. Negative where the first row is the lowest: `origin` is then the
    /// upper-left corner.
    std::optional<double> row_height{};
    /// Positions and sizes are degrees of longitude and latitude.
    bool degrees = false;
    /// A position between two rows is in the later one, as in GDAL. In ROS it is in the earlier.
    bool is_raster = false;

    /// From GDAL's six numbers: the first cell's corner is at [0],[3], a column adds [1],[4] and a row [2],[5]. Throws
    /// `InputError` for a raster that is rotated, sheared or mirrored.
    [[nodiscard]] static World from_transform(const std::array<double, 6>& transform, std::int32_t height,
                                              bool degrees);
    [[nodiscard]] std::array<double, 6> transform() const;
    [[nodiscard]] CellSize cell_size() const;

    /// The cell that holds a position; it may be off the grid.
    [[nodiscard]] Point to_cell(Position position) const;
    /// A length in cells. 0.15 m at 0.05 m a cell is exactly 3, whatever the division rounds to.
    [[nodiscard]] double to_cells(double metres) const;
    /// The centre of a cell.
    [[nodiscard]] Position to_position(Point cell) const;
};

/// How the cells of a map's user lie in its grid. A `MapSolver` applies this itself.
struct Frame {
    /// Walls lie between cells. A maze of W×H cells is then a grid of (2W+1)×(2H+1), with the user's cell
    /// x,y at 2x+1,2y+1. Otherwise the user's points are the grid's.
    bool thin_walls = false;
    /// Set for maps that have a place in metres.
    std::optional<World> world{};
    /// The rows of each floor, or 0 on a flat map. The grid holds the floors one below the other, with a row of walls
    /// between each two. To whatever takes a `Point`, such a map is that one tall grid.
    std::int32_t floor_rows = 0;

    [[nodiscard]] bool has_floors() const { return floor_rows > 0; }
    /// From a place on the map to its point in the tall grid, and back.
    [[nodiscard]] Point unfolded(Place place) const { return {place.x, place.y + place.z * (floor_rows + 1)}; }
    [[nodiscard]] Place folded(Point point) const {
        if (!has_floors()) return to_place(point);
        return {point.x, point.y % (floor_rows + 1), point.y / (floor_rows + 1)};
    }

    /// The grid's width and height in the user's cells.
    [[nodiscard]] Point size(const Grid& grid) const;
    /// The wall cells, or the walls between and around the cells where they are thin.
    [[nodiscard]] std::int64_t count_walls(const Grid& grid) const;

    [[nodiscard]] Point to_grid(Point point) const;
    [[nodiscard]] Point to_user(Point point) const;
    /// The query with its starts and goals as points of `grid`, for a search of your own. Throws `OutsideError`.
    [[nodiscard]] Query to_grid(Query query, const Grid& grid) const;
};

}  // namespace mazepath
