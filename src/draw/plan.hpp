// Lays a drawing of any map out on one flat sheet, from which its text, its picture and its replay are all made.
// Each panel of the sheet is a floor, or a projection of a large volume. A flat map is its own sheet, and is not
// copied.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/grid_drawing.hpp"
#include "map/hexagons.hpp"
#include "mazepath/draw.hpp"

namespace mazepath::detail::draw {

struct Panel {
    /// The panel's top-left cell on the sheet.
    Point corner{};
    Point size{};
    std::int32_t Place::*across = &Place::x;
    std::int32_t Place::*down = &Place::y;
    /// Empty for a projection, which shows all floors at once.
    std::optional<std::int32_t> floor{};
    std::string title{};

    [[nodiscard]] Point point(Place place) const { return corner + Point{place.*across, place.*down}; }
};

/// A key, a door or an arrow.
struct Sign {
    Point cell;
    char symbol;
    bool is_arrow;
};

/// A step that is not drawn as part of a line: a link, a change of floor, or a step across a wrapped edge.
struct Leap {
    Point from;
    Point to;
    /// For a step across a wrapped edge, the direction in which it leaves the map. Otherwise 0,0.
    Point wraps{};
};

struct Ends {
    std::vector<Point> starts;
    std::vector<Point> goals;
};

/// A `Point` is a cell of the sheet, unless it is said to be on the grid. The two differ only between thin walls.
/// Whatever converts a `Place` throws `OutsideError` if that place is off the map.
class Plan {
public:
    /// The drawing must outlive the plan. Throws `InputError` for a field of another size, or an agent with no cell.
    explicit Plan(const Drawing& given);

    /// If the map's frame renumbers its cells, this is a copy in the grid's coordinates, which are those of the plan.
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    /// Null unless the drawing is such a copy.
    [[nodiscard]] const GridDrawing* renumbered() const { return renumbered_.get(); }
    /// The drawing's result, or a result with no path.
    [[nodiscard]] const MapResult& result() const { return drawing_.result != nullptr ? *drawing_.result : no_result_; }
    /// The drawing's field on the sheet, or null. A projection has the least cost along each line of sight.
    [[nodiscard]] const Field* field() const { return own_field_ ? &*own_field_ : drawing_.field; }
    /// The picture to show in place of the walls, or null.
    [[nodiscard]] const Image* picture() const;

    [[nodiscard]] bool shows_heights() const { return !has_floors() && map().heights.size() == count_cells(map_size_); }

    /// The sheet's walls and costs. Avoided cells are walls, and tiles have their costs.
    [[nodiscard]] const Grid& grid() const { return own_grid_ ? *own_grid_ : map().grid; }
    [[nodiscard]] bool has_thin_walls() const { return map().frame.thin_walls && !has_floors(); }
    [[nodiscard]] Point to_grid(Point cell) const { return has_thin_walls() ? cell * 2 + Point{1, 1} : cell; }
    [[nodiscard]] Point to_cell(Point p) const { return has_thin_walls() ? Point{p.x / 2, p.y / 2} : p; }
    /// The sheet's columns and rows of cells.
    [[nodiscard]] Point size() const;
    /// Set if the cells are hexagons.
    [[nodiscard]] const std::optional<Hexagons>& hexagons() const { return hexagons_; }
    /// Whether steps are horizontal, vertical or diagonal, so that a path's turning points are enough to draw it.
    [[nodiscard]] bool has_square_steps() const;
    /// Whether a path is drawn in the middle of its corridors, as it is on a picture of a maze.
    [[nodiscard]] bool centres(const MapResult& result) const;

    [[nodiscard]] std::span<const Panel> panels() const { return panels_; }
    [[nodiscard]] bool has_floors() const { return map().frame.has_floors(); }
    /// Whether the panels are projections.
    [[nodiscard]] bool projects() const { return !panels_.front().floor; }
    /// Whether the costs of `grid` count the walls along each line of sight.
    [[nodiscard]] bool counts_walls() const { return projects() && !map().grid.has_costs(); }
    [[nodiscard]] bool is_between_panels(Point cell) const;

    /// The place in the first panel that shows it.
    [[nodiscard]] Point point(Place place) const;
    /// The place in each panel that shows it.
    [[nodiscard]] std::vector<Point> points(Place place) const;
    /// The starts and goals of the query and of `result`, in each panel that shows them. Of a goal edge, only the cell
    /// that was reached is a goal. If no goal was reached on a flat map, all the edge's open cells are goals.
    [[nodiscard]] Ends ends(const MapResult& result) const;
    /// The query's stops, in the order in which the path visits them.
    [[nodiscard]] std::vector<Point> stops() const;

    /// A path as unbroken lines, in order. They list every cell, unless `form` asks for turning points and steps are
    /// square.
    [[nodiscard]] std::vector<std::vector<Point>> lines(const MapResult& result, PathForm form) const;
    /// A result's line at any angle, on a flat map. In a volume, `lines` has the cells that it passes.
    [[nodiscard]] std::span<const Vertex> line(const MapResult& result) const;
    /// The steps from each of the path's lines to the next.
    [[nodiscard]] std::vector<Leap> leaps(const MapResult& result) const;
    /// Whether an agent's step is none of the rules' moves, and so takes a link or crosses a wrapped edge.
    [[nodiscard]] bool is_leap(Place from, Place to) const;
    /// A projection has no links and no signs.
    [[nodiscard]] std::vector<Leap> links() const;
    [[nodiscard]] std::vector<Sign> signs() const;

private:
    [[nodiscard]] const Map& map() const { return own_map_ ? *own_map_ : drawing_.map; }
    [[nodiscard]] std::span<const Vertex> checked_line(const MapResult& result) const;
    void lay_out_floors();
    void lay_out_projections();
    [[nodiscard]] Grid floors_side_by_side() const;
    [[nodiscard]] Grid projections() const;
    [[nodiscard]] Field field_on_panels(const Field& field) const;
    template <class Visit>
    void each_cell_between(Place from, Place to, Visit visit) const;

    std::unique_ptr<GridDrawing> renumbered_;
    const Drawing& drawing_;
    Place map_size_;
    MapResult no_result_;
    std::optional<Hexagons> hexagons_;
    std::vector<Panel> panels_;
    std::optional<Map> own_map_;
    std::optional<Grid> own_grid_;
    std::optional<Field> own_field_;
};

}  // namespace mazepath::detail::draw
