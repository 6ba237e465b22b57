// Converts a map to plain values, for its properties and for pickle, and back.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "array_cells.hpp"
#include "bindings.hpp"
#include "bytes.hpp"
#include "points.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// The walls, and the costs if there are any. A wall has the cost that it will have once it is opened.
nb::object arrays_of(SharedMap& shared) {
    const Grid& grid = shared.map.grid;
    const std::vector<std::size_t> shape{static_cast<std::size_t>(grid.height()),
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

nb::list to_list(const Map& map, const std::vector<Point>& points) {
    nb::list list;
    for (const Point point : points) list.append(to_python(map.frame.folded(point), map.frame.has_floors()));
    return list;
}

std::vector<Point> to_points(const Map& map, std::string_view what, nb::handle list) {
    std::vector<Point> points;
    for (const Place place : to_places(what, list, map.frame.has_floors())) points.push_back(map.frame.unfolded(place));
    return points;
}

// All that a map holds besides its cells, its links and its picture.
nb::dict details_of(const SharedMap& shared) {
    const Map& map = shared.map;
    const std::optional<Stagger>& stagger = map.frame.stagger;
    nb::list notes;
    for (const std::string& note : map.notes) notes.append(to_text(note));
    return nb::borrow<nb::dict>(nb::dict().type()(
        "starts"_a = to_list(map, map.starts), "goals"_a = to_list(map, map.goals),
        "thin_walls"_a = map.frame.thin_walls, "world"_a = nb::cast(map.frame.world, nb::rv_policy::copy),
        "moves"_a = static_cast<int>(map.moves), "format"_a = to_text(map.format), "title"_a = to_text(map.title),
        "notes"_a = notes, "corners_are_ends"_a = map.report.corners_are_ends,
        "gaps"_a = map.report.gaps ? nb::object(to_list(map, *map.report.gaps)) : nb::none(),
        "swap_option"_a = map.report.swap_option, "doubt_about_ends"_a = map.report.doubt_about_ends,
        "false_gaps"_a = to_list(map, map.report.false_gaps),
        "centre"_a = map.report.centre ? to_python(mazepath::to_place(*map.report.centre), false) : nb::none(),
        "centre_is_goal"_a = map.report.centre_is_goal, "doubt_about_walls"_a = map.doubt_about_walls,
        "crs"_a = to_text(map.crs), "floor_rows"_a = map.frame.floor_rows,
        "hex_layout"_a = static_cast<int>(map.hex_layout), "has_water"_a = !map.report.other_tile_costs.empty(),
        "first_tile"_a = to_python(mazepath::to_place(map.frame.first_tile), false),
        "cell_size"_a =
            map.cell_size ? nb::make_tuple(map.cell_size->x, map.cell_size->y, map.cell_size->z) : nb::make_tuple(),
        "cell_unit"_a = to_text(map.cell_unit),
        "stagger"_a = stagger ? nb::make_tuple(static_cast<int>(stagger->layout), stagger->size.x, stagger->size.y)
                              : nb::make_tuple(),
        "occupancy"_a = nb::make_tuple(map.report.least_occupied, map.report.is_unknown_open),
        "saved_rules"_a = map.report.saved_rules));
}

void set_details(Map& map, const nb::dict& details) {
    map.frame = {nb::cast<bool>(details["thin_walls"]), nb::cast<std::optional<World>>(details["world"]),
                 nb::cast<std::int32_t>(details.attr("get")("floor_rows", 0))};
    map.starts = to_points(map, "starts", details["starts"]);
    map.goals = to_points(map, "goals", details["goals"]);
    map.moves = static_cast<Moves>(nb::cast<int>(details["moves"]));
    map.format = nb::cast<std::string>(details["format"]);
    map.title = nb::cast<std::string>(details["title"]);
    for (const nb::handle note : details["notes"]) map.notes.push_back(nb::cast<std::string>(note));
    map.report.corners_are_ends = nb::cast<bool>(details["corners_are_ends"]);
    if (!details["gaps"].is_none()) map.report.gaps = to_points(map, "gaps", details["gaps"]);
    map.report.doubt_about_ends = nb::cast<std::string>(details["doubt_about_ends"]);
    map.report.swap_option = nb::cast<std::string>(details["swap_option"]);
    // Pickles of version 1.0 end here.
    if (!details.contains("false_gaps")) return;
    map.report.false_gaps = to_points(map, "false_gaps", details["false_gaps"]);
    if (!details["centre"].is_none()) map.report.centre = to_place("centre", details["centre"], false).flat();
    map.report.centre_is_goal = nb::cast<bool>(details["centre_is_goal"]);
    map.doubt_about_walls = nb::cast<std::string>(details["doubt_about_walls"]);
    map.crs = nb::cast<std::string>(details["crs"]);
    map.hex_layout = static_cast<HexLayout>(nb::cast<int>(details["hex_layout"]) % 4);
    if (details.contains("saved_rules"))
        map.report.saved_rules = nb::cast<decltype(map.report.saved_rules)>(details["saved_rules"]);
    if (nb::cast<bool>(details["has_water"])) map.report.other_tile_costs = detail::water_tile_costs;
    map.frame.first_tile = to_place("first_tile", details["first_tile"], false).flat();
    // Pickles of version 1.1 end here.
    if (!details.contains("cell_size")) return;
    if (const auto numbers = nb::cast<std::vector<std::int32_t>>(details["stagger"]); numbers.size() == 3)
        map.frame.stagger = {static_cast<HexLayout>(numbers[0] % 4), {numbers[1], numbers[2]}};
    std::tie(map.report.least_occupied, map.report.is_unknown_open) =
        nb::cast<std::pair<int, bool>>(details["occupancy"]);
    if (const auto sides = nb::cast<std::vector<double>>(details["cell_size"]); sides.size() == 3)
        map.cell_size = {sides[0], sides[1], sides[2]};
    map.cell_unit = nb::cast<std::string>(details["cell_unit"]);
}

nb::object from_parts(nb::handle walls, nb::handle costs, nb::handle picture, const nb::dict& details) {
    const ArrayCells cells(costs.is_none() ? walls : costs);
    nb::object made = make_map([&](Work& work) { return cells.to_map(!costs.is_none(), work); });
    Map& map = nb::cast<SharedMap&>(made).map;
    if (!costs.is_none()) {
        const auto blocked = nb::cast<Array<std::uint8_t, 2>>(walls);
        for (std::int32_t y = 0; y < static_cast<std::int32_t>(blocked.shape(0)); ++y)
            map.grid.set_wall_row(y, {&blocked(y, 0), blocked.shape(1)});
    }
    if (!picture.is_none()) map.picture = std::make_shared<const Image>(to_image(picture));
    set_details(map, details);
    return made;
}

nb::object planes_of(const SharedMap& shared) {
    const Map& map = shared.map;
    return nb::make_tuple(to_array<double>(map.heights, {map.heights.size()}), to_bytes(map.arrows),
                          to_bytes(map.keys));
}

void set_planes(SharedMap& shared, const Array<double, 1>& heights, const nb::bytes& arrows, const nb::bytes& keys) {
    shared.map.heights.assign(heights.data(), heights.data() + heights.size());
    shared.map.arrows.assign(arrows.c_str(), arrows.size());
    shared.map.keys.assign(keys.c_str(), keys.size());
}

// The kinds of tile, the blocked cells, and which kinds are passable. None if the map has no tiles.
nb::object tiles_of(SharedMap& shared) {
    const Tiles& tiles = shared.map.tiles;
    if (tiles.empty()) return nb::none();
    std::vector<Tile> kinds(tiles.size());
    std::vector<Place> blocked;
    shared.reading([&](Work&) {
        detail::each_cell(shared.map, [&, i = std::size_t{0}](Place place) mutable {
            if (tiles.is_blocked(i)) blocked.push_back(place);
            kinds[i] = tiles[i];
            ++i;
        });
    });
    return nb::make_tuple(to_array<Tile>(std::move(kinds), {tiles.size()}), to_python(blocked, shared.floors()),
                          tiles.open_kinds.listed, tiles.open_kinds.are_the_others);
}

void restore_tiles(SharedMap& shared, const Array<Tile, 1>& kinds, nb::handle blocked, std::vector<Tile> floors,
                   bool floors_are_the_others) {
    if (kinds.size() != detail::count_cells(shared.map.size())) throw InputError("a map needs one tile for each cell");
    shared.map.tiles.append({kinds.data(), kinds.size()});
    shared.map.tiles.open_kinds = {std::move(floors), floors_are_the_others};
    for (const Place place : to_places("the blocked cells", blocked, shared)) shared.map.set_open(place, false);
}

// What a level says besides its cells: its objects, the names of its tiles, its solid kinds, and a missing tileset.
nb::object level_of(const SharedMap& shared) {
    nb::list objects;
    for (const MapObject& object : shared.map.objects) {
        std::vector<Place> ends;
        for (const auto& [first, last] : object.runs)
            ends.insert(ends.end(), {mazepath::to_place(first), mazepath::to_place(last)});
        objects.append(nb::make_tuple(to_text(object.name), to_text(object.class_name), to_python(ends, false)));
    }
    const Tiles& tiles = shared.map.tiles;
    nb::dict names;
    for (const auto& [name, kinds] : tiles.names) names[to_text(name)] = kinds;
    return nb::make_tuple(objects, names, tiles.solid_kinds, to_text(tiles.missing_tileset));
}

void restore_level(SharedMap& shared, const nb::list& objects, const nb::dict& names, std::vector<Tile> solid_kinds,
                   std::string missing_tileset) {
    for (const nb::handle object : objects) {
        MapObject& made = shared.map.objects.emplace_back(
            MapObject{nb::cast<std::string>(object[0]), nb::cast<std::string>(object[1])});
        const std::vector<Place> ends = to_places("an object", object[2], false);
        for (std::size_t i = 1; i < ends.size(); i += 2) made.runs.push_back({ends[i - 1].flat(), ends[i].flat()});
    }
    Tiles& tiles = shared.map.tiles;
    for (const auto [name, kinds] : names)
        tiles.names[nb::cast<std::string>(name)] = nb::cast<std::vector<Tile>>(kinds);
    tiles.solid_kinds = std::move(solid_kinds);
    tiles.missing_tileset = std::move(missing_tileset);
}

}  // namespace

void bind_map_details(nb::class_<SharedMap>& map) {
    map.def_static("from_parts", from_parts, "walls"_a, "costs"_a.none(), "picture"_a.none(), "details"_a)
        .def("arrays", arrays_of)
        .def("details", details_of)
        .def("tiles", tiles_of)
        .def("restore_tiles", restore_tiles)
        .def("level", level_of)
        .def("restore_level", restore_level)
        .def("planes", planes_of)
        .def("set_planes", set_planes)
        .def("picture",
             [](const SharedMap& shared) { return shared.map.picture ? to_python(*shared.map.picture) : nb::none(); });
}

}  // namespace mazepath::python
