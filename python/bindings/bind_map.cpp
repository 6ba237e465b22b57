// Maps: making one from an array, reading and editing its cells, and taking it apart for pickle.
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>

#include "array_cells.hpp"
#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/map_solver.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

double cost_at(SharedMap& shared, nb::handle point) {
    const Place place = to_place("the cell", point);
    return shared.reading([&](Work&) { return shared.map.cost(place); });
}

void set_open(SharedMap& shared, nb::handle point, bool open) {
    const Place place = to_place("the cell", point);
    shared.edit([&] { shared.map.set_open(place, open); });
}

void set_cost(SharedMap& shared, nb::handle point, double cost) {
    const Place place = to_place("the cell", point);
    shared.edit([&] { shared.map.set_cost(place, cost); });
}

std::int64_t regions_of(SharedMap& shared, const nb::dict& keywords) {
    const MapSolver solver(shared.map, to_rules(keywords));
    return shared.reading([&](Work&) { return solver.count_regions(); });
}

// The walls, and the costs if there are any. A wall has the cost that it will have once it is opened.
nb::object arrays_of(SharedMap& shared) {
    const Grid& grid = shared.map.grid;
    const std::initializer_list<std::size_t> shape{static_cast<std::size_t>(grid.height()),
                                                   static_cast<std::size_t>(grid.width())};
    std::vector<std::uint8_t> walls;
    std::vector<double> costs;
    shared.reading([&](Work& work) {
        walls.reserve(std::size_t{1} * grid.width() * grid.height());
        costs.reserve(grid.has_costs() ? walls.capacity() : 0);
        for (std::int32_t y = 0; y < grid.height(); ++y) {
            work.check_signals();
            for (std::int32_t x = 0; x < grid.width(); ++x) walls.push_back(grid.is_open({x, y}) ? 0 : 1);
            for (std::int32_t x = 0; x < grid.width() && grid.has_costs(); ++x) {
                costs.push_back(grid.costs()[grid.bits().cell({x, y})]);
            }
        }
    });
    return nb::make_tuple(to_array<bool>(std::move(walls), shape),
                          costs.empty() ? nb::none() : to_array<double>(std::move(costs), shape));
}

nb::list to_list(const std::vector<Point>& points) {
    nb::list list;
    for (const Point point : points) list.append(to_python(point));
    return list;
}

// All that a map holds besides its grid and its picture.
nb::dict details_of(const SharedMap& shared) {
    const Map& map = shared.map;
    nb::list notes;
    for (const std::string& note : map.notes) notes.append(to_text(note));
    return nb::borrow<nb::dict>(nb::dict().type()(
        "starts"_a = to_list(map.starts), "goals"_a = to_list(map.goals), "thin_walls"_a = map.frame.thin_walls,
        "world"_a = nb::cast(map.frame.world, nb::rv_policy::copy), "moves"_a = static_cast<int>(map.moves),
        "format"_a = to_text(map.format), "title"_a = to_text(map.title), "notes"_a = notes,
        "corners_are_ends"_a = map.corners_are_ends, "gaps"_a = map.gaps ? nb::object(to_list(*map.gaps)) : nb::none(),
        "swap_option"_a = map.swap_option, "doubt_about_ends"_a = map.doubt_about_ends,
        "false_gaps"_a = to_list(map.false_gaps), "centre"_a = map.centre ? to_python(*map.centre) : nb::none(),
        "centre_is_goal"_a = map.centre_is_goal, "doubt_about_walls"_a = map.doubt_about_walls,
        "crs"_a = to_text(map.crs.wkt)));
}

void set_details(Map& map, const nb::dict& details) {
    map.starts = to_points("starts", details["starts"]);
    map.goals = to_points("goals", details["goals"]);
    map.frame = {nb::cast<bool>(details["thin_walls"]), nb::cast<std::optional<World>>(details["world"])};
    map.moves = static_cast<Moves>(nb::cast<int>(details["moves"]));
    map.format = nb::cast<std::string>(details["format"]);
    map.title = nb::cast<std::string>(details["title"]);
    for (const nb::handle note : details["notes"]) map.notes.push_back(nb::cast<std::string>(note));
    map.corners_are_ends = nb::cast<bool>(details["corners_are_ends"]);
    if (!details["gaps"].is_none()) map.gaps = to_points("gaps", details["gaps"]);
    map.doubt_about_ends = nb::cast<std::string>(details["doubt_about_ends"]);
    map.swap_option = nb::cast<std::string>(details["swap_option"]);
    // Pickles of version 1.0 end here.
    if (!details.contains("false_gaps")) return;
    map.false_gaps = to_points("false_gaps", details["false_gaps"]);
    if (!details["centre"].is_none()) map.centre = to_place("centre", details["centre"]).flat();
    map.centre_is_goal = nb::cast<bool>(details["centre_is_goal"]);
    map.doubt_about_walls = nb::cast<std::string>(details["doubt_about_walls"]);
    map.crs.wkt = nb::cast<std::string>(details["crs"]);
}

nb::object copy_of(SharedMap& shared) {
    return make_map([&](Work& work) {
        const Hold hold(shared.lock, Access::read, work);
        return shared.map;
    });
}

nb::object from_array(nb::handle array, bool costs) {
    const ArrayCells cells(array);
    return make_map([&](Work& work) { return Map{.grid = cells.to_grid(costs, work)}; });
}

nb::object from_parts(nb::handle walls, nb::handle costs, nb::handle picture, const nb::dict& details) {
    nb::object made = from_array(costs.is_none() ? walls : costs, !costs.is_none());
    Map& map = nb::cast<SharedMap&>(made).map;
    if (!costs.is_none()) {
        const auto shut = nb::cast<Array<std::uint8_t, 2>>(walls);
        for (std::int32_t y = 0; y < static_cast<std::int32_t>(shut.shape(0)); ++y)
            map.grid.set_wall_row(y, {&shut(y, 0), shut.shape(1)});
    }
    if (!picture.is_none()) map.picture = std::make_shared<const Image>(to_image(picture));
    set_details(map, details);
    return made;
}

// Only for a map that no other thread has yet.
void place(SharedMap& shared, const std::array<double, 6>& transform, bool degrees, const std::string& wkt) {
    shared.map.frame.world = World::from_transform(transform, shared.map.grid.height(), degrees);
    shared.map.crs.wkt = wkt;
}

void describe(SharedMap& shared, const std::string& format, const std::string& note) {
    shared.map.format = format;
    shared.map.notes.push_back(note);
}

void bind_world(nb::module_& module) {
    nb::class_<World>(module, "World",
                      "Where a raster or a robot's map lies. Positions are (x, y) in its coordinates, with y up.")
        .def(
            "__init__",
            [](World* world, double resolution, std::pair<double, double> origin, double yaw, std::int32_t height,
               std::optional<double> row_height, bool degrees) {
                new (world) World{resolution, {origin.first, origin.second}, yaw, height, row_height, degrees};
            },
            "resolution"_a, "origin"_a, "yaw"_a, "height"_a, "row_height"_a = nb::none(), "degrees"_a = false)
        .def("__reduce__",
             [](nb::pointer_and_handle<World> self) {
                 const World& world = *self.p;
                 return nb::make_tuple(self.h.type(), nb::make_tuple(world.resolution, self.h.attr("origin"), world.yaw,
                                                                     world.height, world.row_height, world.degrees));
             })
        .def_ro("resolution", &World::resolution, "Metres a cell.")
        .def_prop_ro(
            "origin", [](const World& world) { return std::pair(world.origin.x, world.origin.y); },
            "The map's lower-left corner.")
        .def_ro("yaw", &World::yaw, "The map's rotation in radians.")
        .def_ro("degrees", &World::degrees, "Whether positions are longitude and latitude.")
        .def_prop_ro("transform", &World::transform, "The six numbers with which GDAL places a raster.")
        .def(
            "to_cell",
            [](const World& world, std::pair<double, double> position) {
                return to_python(world.to_cell({position.first, position.second}));
            },
            "position"_a, "The (row, column) that holds a position. It may be off the map.")
        .def("to_cells", &World::to_cells, "metres"_a, "A length in cells, such as a radius.")
        .def(
            "to_position",
            [](const World& world, nb::handle cell) {
                const Position position = world.to_position(to_place("the cell", cell).flat());
                return std::pair(position.x, position.y);
            },
            "cell"_a, "The position of a cell's centre.");
}

}  // namespace

void bind_map(nb::module_& module) {
    bind_world(module);
    nb::class_<SharedMap>(module, "Map")
        .def_static("from_array", from_array)
        .def_static("from_parts", from_parts, "walls"_a, "costs"_a.none(), "picture"_a.none(), "details"_a)
        .def("count_regions", regions_of)
        .def_ro("axes", &SharedMap::axes)
        .def("copy", copy_of)
        .def("place", place)
        .def("describe", describe)
        .def("arrays", arrays_of)
        .def("details", details_of)
        .def("picture",
             [](const SharedMap& shared) { return shared.map.picture ? to_python(*shared.map.picture) : nb::none(); })
        .def("shape", [](const SharedMap& shared) { return to_python(shared.map.size().flat()); })
        .def("has_costs",
             [](SharedMap& shared) { return shared.reading([&](Work&) { return shared.map.grid.has_costs(); }); })
        .def("cost", cost_at, "point"_a.none())
        .def("set_open", set_open, "point"_a.none(), "open"_a)
        .def("set_cost", set_cost, "point"_a.none(), "cost"_a);
}

}  // namespace mazepath::python
