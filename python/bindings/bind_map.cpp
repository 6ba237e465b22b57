// Maps: making one from an array, and reading and editing its cells and links.
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "array_cells.hpp"
#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/solver.hpp"
#include "points.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

template <auto Read>
auto read_cell(SharedMap& shared, nb::handle point) {
    const Place place = to_place("the cell", point, shared);
    return shared.reading([&](Work&) { return (shared.map.*Read)(place); });
}

// Calls `Change(place, value)` for each of the points, with one value for all or with one each. Nothing changes if a
// point is off the map.
template <class Value, auto Change>
void edit_cells(SharedMap& shared, nb::handle points, const std::vector<Value>& values) {
    const std::vector<Place> places = to_places("the cell", points, shared);
    if (values.size() != 1 && values.size() != places.size()) {
        throw InputError("there are " + std::to_string(places.size()) + " cells and " + std::to_string(values.size()) +
                         " values; give one, or one for each cell");
    }
    shared.edit([&] {
        for (const Place place : places) std::ignore = shared.map.cost(place);
        for (std::size_t i = 0; i < places.size(); ++i)
            (shared.map.*Change)(places[i], values[values.size() == 1 ? 0 : i]);
    });
}

void set_tile(SharedMap& shared, nb::handle points, const nb::list& values) {
    std::vector<Tile> tiles;
    for (const nb::handle value : values) tiles.push_back(to_tile(value));
    edit_cells<Tile, &Map::set_tile>(shared, points, tiles);
}

void add_link(SharedMap& shared, nb::handle start, nb::handle goal, double cost) {
    const Link link{to_place("a link's start", start, shared), to_place("a link's end", goal, shared), cost};
    shared.edit([&] { shared.map.add_link(link); });
}

bool remove_link(SharedMap& shared, nb::handle start, nb::handle goal) {
    const Place from = to_place("a link's start", start, shared);
    const Place to = to_place("a link's end", goal, shared);
    bool was_there = false;
    shared.edit([&] { was_there = shared.map.remove_link(from, to); });
    return was_there;
}

nb::list links_of(SharedMap& shared) {
    nb::list links;
    for (const Link& link : shared.reading([&](Work&) { return shared.map.links.list(); })) {
        links.append(
            nb::make_tuple(to_python(link.from, shared.floors()), to_python(link.to, shared.floors()), link.cost));
    }
    return links;
}

nb::object cells_of(const SharedMap& shared, const std::string& name) {
    std::vector<Place> cells;
    for (const std::vector<Place>& area : shared.map.areas_of(name))
        cells.insert(cells.end(), area.begin(), area.end());
    return to_python(cells, false);
}

// Where each cell of a flat map lies in its grid.
nb::object grid_points(const SharedMap& shared) {
    std::vector<Place> points;
    detail::each_cell(shared.map,
                      [&](Place cell) { points.push_back(mazepath::to_place(shared.map.frame.to_grid(cell.flat()))); });
    return to_python(points, false);
}

std::int64_t regions_of(SharedMap& shared, const nb::dict& keywords) {
    const auto rules = from_keywords<Rules>(keywords);
    return shared.reading([&](Work&) { return MapSolver(shared.map, rules).count_regions(); });
}

nb::object copy_of(SharedMap& shared) {
    nb::object copy = make_map([&](Work& work) {
        const Hold hold(shared.lock, Access::read, work);
        return shared.map;
    });
    nb::cast<SharedMap&>(copy).axes.update(shared.axes);
    return copy;
}

nb::object from_array(nb::handle array, bool costs) {
    const ArrayCells cells(array);
    return make_map([&](Work& work) { return cells.to_map(costs, work); });
}

nb::tuple placing_of(const SharedMap& shared) {
    return nb::make_tuple(nb::cast(shared.map.frame.world, nb::rv_policy::copy), to_text(shared.map.crs));
}

std::vector<std::filesystem::path> files_of(const SharedMap& shared) {
    return {shared.map.files.begin(), shared.map.files.end()};
}

// The functions from here on are only for a map that no other thread has yet.
void add_file(SharedMap& shared, const std::filesystem::path& path) { shared.map.files.push_back(path.string()); }

void make_ground_plain(SharedMap& shared) {
    without_gil([&](Work&) { shared.map.make_ground_plain(); });
}

void set_heights(SharedMap& shared, nb::handle shape, const Array<double, 1>& heights) {
    Place size = to_place("the shape of the heights", shape, std::nullopt);
    if (nb::len(shape) == 2) size.z = 1;
    shared.map.set_heights(size, {heights.data(), heights.data() + heights.size()});
}

void describe(SharedMap& shared, const std::string& format, const std::string& note) {
    if (!format.empty()) shared.map.format = format;
    shared.map.notes.push_back(note);
}

}  // namespace

void bind_map(nb::module_& module) {
    bind_world(module);
    nb::class_<SharedMap> map(module, "Map");
    bind_map_details(map);
    map.def_static("from_array", from_array)
        .def("set_heights", set_heights)
        .def("make_ground_plain", make_ground_plain)
        .def("files", files_of)
        .def("add_file", add_file)
        .def("add_link", add_link)
        .def("remove_link", remove_link)
        .def("links", links_of)
        .def("count_regions", regions_of)
        .def_ro("axes", &SharedMap::axes)
        .def("placing", placing_of)
        .def("copy", copy_of)
        .def("describe", describe)
        .def("set_world", [](SharedMap& shared, const World& world) { shared.map.frame.world = world; })
        .def("shape", [](const SharedMap& shared) { return to_python(shared.map.size(), shared.floors()); })
        .def("first_tile",
             [](const SharedMap& shared) { return to_python(mazepath::to_place(shared.map.frame.first_tile), false); })
        .def("moves", [](const SharedMap& shared) { return to_text(to_string(shared.map.moves)); })
        .def("cells_of", cells_of)
        .def("grid_points", grid_points)
        .def("has_costs",
             [](SharedMap& shared) { return shared.reading([&](Work&) { return shared.map.grid.has_costs(); }); })
        .def("cost", read_cell<&Map::cost>, "point"_a.none())
        .def("tile", read_cell<&Map::tile>, "point"_a.none())
        .def("costs_to_tiles", [](SharedMap& shared) { without_gil([&](Work&) { shared.map.costs_to_tiles(); }); })
        .def("set_open", edit_cells<bool, &Map::set_open>, "points"_a.none(), "open"_a)
        .def("set_cost", edit_cells<double, &Map::set_cost>, "points"_a.none(), "costs"_a)
        .def("set_tile", set_tile, "points"_a.none(), "tiles"_a);
    module.attr("first_symbol") = symbol_tile(0);
    module.attr("no_tile") = no_tile;
}

}  // namespace mazepath::python
