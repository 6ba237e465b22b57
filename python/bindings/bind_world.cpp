// The georeferencing of a raster or a robot's map.
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings.hpp"
#include "points.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// A world whose cells have the sizes of those in `count` rows from `first`. Its positions have no meaning.
World world_of_rows(const World& whole, std::int32_t first, std::int32_t count) {
    World world = whole;
    world.height = count;
    world.period = 0;
    world.rows.clear();
    for (std::int32_t y = first; y < first + count && !whole.rows.empty(); ++y)
        world.rows.push_back(whole.rows.at(std::clamp(y, 0, whole.height - 1)));
    return world;
}

}  // namespace

void bind_world(nb::module_& module) {
    const auto pair_of = [](Position position) { return nb::make_tuple(position.x, position.y); };
    nb::class_<Position>(
        module, "Position",
        "A point in metres, or in a raster's coordinates. It stands for its cell wherever a point is taken.")
        .def(nb::init<double, double>(), "x"_a, "y"_a)
        .def_ro("x", &Position::x)
        .def_ro("y", &Position::y)
        .def("__iter__", [=](Position position) { return nb::iter(pair_of(position)); })
        .def("__hash__", [=](Position position) { return nb::hash(pair_of(position)); })
        .def(
            "__eq__", [](Position a, Position b) { return a.x == b.x && a.y == b.y; }, nb::is_operator())
        .def("__repr__", [=](Position position) { return nb::str("Position{!r}").format(pair_of(position)); })
        .def("__reduce__", [=](Position position) { return nb::make_tuple(nb::type<Position>(), pair_of(position)); });

    nb::class_<World>(module, "World",
                      "Where a map lies. Positions are (x, y) in its coordinates, with y up, or in a level's pixels.")
        .def(
            "__init__",
            [](World* world, double resolution, std::pair<double, double> origin, double yaw, std::int32_t height,
               std::optional<double> row_height, bool degrees, bool is_raster, double unit,
               const std::vector<double>& rows, double period, const std::string& doubt, bool is_in_pixels) {
                new (world) World{resolution, {origin.first, origin.second},
                                  yaw,        height,
                                  row_height, degrees,
                                  is_raster,  unit,
                                  {},         period,
                                  doubt,      is_in_pixels};
                for (std::size_t i = 1; i < rows.size(); i += 2) world->rows.push_back({rows[i - 1], rows[i]});
            },
            "resolution"_a, "origin"_a, "yaw"_a, "height"_a, "row_height"_a = nb::none(), "degrees"_a = false,
            "is_raster"_a = false, "unit"_a = 1, "rows"_a = nb::tuple(), "period"_a = 0, "doubt"_a = "",
            "is_in_pixels"_a = false)
        .def("__reduce__",
             [](nb::pointer_and_handle<World> self) {
                 const World& world = *self.p;
                 std::vector<double> rows;
                 for (const RowSize row : world.rows) rows.insert(rows.end(), {row.width, row.height});
                 return nb::make_tuple(
                     self.h.type(), nb::make_tuple(world.resolution, self.h.attr("origin"), world.yaw, world.height,
                                                   world.row_height, world.degrees, world.is_raster, world.unit, rows,
                                                   world.period, to_text(world.doubt), world.is_in_pixels));
             })
        .def_ro("resolution", &World::resolution, "A cell's width, in the map's own unit.")
        .def_ro("doubt", &World::doubt, "Why a cell's size in metres is not known, or an empty string.")
        .def_prop_ro(
            "origin", [](const World& world) { return std::pair(world.origin.x, world.origin.y); },
            "The map's lower-left corner.")
        .def_ro("yaw", &World::yaw, "The map's rotation in radians.")
        .def_ro("degrees", &World::degrees, "Whether positions are longitude and latitude.")
        .def_ro("is_raster", &World::is_raster, "False for a robot's map.")
        .def_prop_ro("_has_unequal_rows", [](const World& world) { return !world.rows.empty(); })
        .def_prop_ro("_cell_sides",
                     [](const World& world) { return std::pair(world.cell_size().y, world.cell_size().x); })
        .def("_spans_globe", &World::spans_globe)
        .def("_of_rows", world_of_rows)
        .def_prop_ro("transform", &World::transform, "The six numbers with which GDAL places a raster.")
        .def(
            "to_cell",
            [](const World& world, std::pair<double, double> position) {
                return to_python(mazepath::to_place(world.to_cell({position.first, position.second})), false);
            },
            "position"_a, "The (row, column) that holds a position. It may be off the map.")
        .def("to_cells", &World::to_cells, "metres"_a, "A length in cells, such as a radius.")
        .def(
            "to_position",
            [](const World& world, nb::handle cell) {
                const Position position = world.to_position(to_place("the cell", cell, false).flat());
                return std::pair(position.x, position.y);
            },
            "cell"_a, "The position of a cell's centre.");
}

}  // namespace mazepath::python
