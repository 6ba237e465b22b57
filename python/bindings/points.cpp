#include "points.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "bindings.hpp"
#include "mazepath/error.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

// Returns a tuple, which no other thread can change, or null if `value` is text or cannot be iterated.
nb::object items_of(nb::handle value) {
    if (nb::isinstance<nb::str>(value) || nb::isinstance<nb::bytes>(value)) return {};
    nb::object items = nb::steal(PySequence_Tuple(value.ptr()));
    if (items.is_valid()) return items;
    if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
    PyErr_Clear();
    return {};
}

bool is_number(nb::handle value) { return PyNumber_Check(value.ptr()) != 0 && PySequence_Check(value.ptr()) == 0; }

// Whole floats count, since np.loadtxt gives them. The clamp keeps a far point from wrapping onto the grid.
std::optional<std::int32_t> coordinate(nb::handle value) {
    double number = 0;
    if (!is_number(value) || !nb::try_cast(value, number) || number != std::floor(number)) return std::nullopt;
    return static_cast<std::int32_t>(std::clamp<double>(number, -INT32_MAX, INT32_MAX));
}

[[noreturn]] void refuse_points(std::string_view what, const std::string& cause) {
    throw nb::value_error((std::string(what) + cause).c_str());
}

// A pandas table iterates over its keys as a mapping does. A series iterates over its values, so a table's row is a
// point, but a series with points for its keys is a mapping.
void refuse_mapping(std::string_view what, nb::handle value) {
    if (PyTuple_Check(value.ptr()) || PyList_Check(value.ptr()) || !nb::hasattr(value, "keys")) return;
    const auto is_one = [](nb::handle of, const char* name) {
        return nb::getattr(of, name, nb::none()).equal(nb::int_(1));
    };
    if (is_one(value, "ndim") && is_one(value.attr("keys")(), "nlevels")) return;
    refuse_points(what,
                  " takes points without weights, not a mapping or a table; pass list(mapping.keys()) or "
                  "table.to_numpy()");
}

// Refuses the numbers that look like a cell's coordinates but mean something else.
void require_cell_number(std::string_view what, nb::handle number, nb::handle point, PointForm form) {
    if (PyLong_CheckExact(number.ptr())) return;
    if (PyBool_Check(number.ptr()) || std::string_view(Py_TYPE(number.ptr())->tp_name).starts_with("numpy.bool"))
        refuse_points(what, " takes points, not bools; for the cells of a mask pass np.argwhere(mask)");
    if (form.is_under_world && form.world != nullptr && is_number(number) && PyIndex_Check(number.ptr()) == 0) {
        refuse_points(what, " is " + shown(point) +
                                ", and under world=True floats could be a position or a cell; pass Position(x, y), or "
                                "(row, column) as integers");
    }
}

Place place_at(std::string_view what, Position position, PointForm form) {
    if (form.world != nullptr && std::isfinite(position.x + position.y)) {
        return mazepath::to_place(form.side > 1 ? form.world->for_agent(form.side).to_cell(position)
                                                : form.world->to_cell(position));
    }
    refuse_points(what, " is a Position, which needs finite numbers and a map with a world, such as a ROS map");
}

// Reads an array of points without making an object of each.
template <class Integer>
bool add_rows(nb::handle points, PointForm form, std::vector<Place>& cells) {
    nb::ndarray<const Integer, nb::ndim<2>, nb::device::cpu> rows;
    if (!nb::ndarray_check(points) || !nb::try_cast(points, rows, false)) return false;
    const std::size_t axes = rows.shape(1);
    if (axes != (form.floors.value_or(axes == 3) ? 3 : 2)) return false;
    const auto at = [&](std::size_t row, std::size_t axis) {
        return static_cast<std::int32_t>(std::clamp<Integer>(rows(row, axis), -INT32_MAX, INT32_MAX));
    };
    for (std::size_t i = 0; i < rows.shape(0); ++i)
        cells.push_back({at(i, axes - 1), at(i, axes - 2), axes == 3 ? at(i, 0) : 0});
    return true;
}

// Nothing unless the map is a level, and every item is a string that is not the name of a goal such as "top".
std::optional<Areas> objects_named(std::string_view what, nb::handle names, PointForm form) {
    if (form.owner == nullptr || form.owner->map.objects.empty()) return std::nullopt;
    Areas areas;
    for (const nb::handle item : names) {
        std::string_view name;
        if (!nb::isinstance<nb::str>(item) || !nb::try_cast(item, name) ||
            (what == "goal" && MapQuery().add_goal(name)))
            return std::nullopt;
        for (std::vector<Place>& area : form.owner->map.areas_of(name))
            areas.push_back(detail::centred_on(std::move(area), form.owner->map, form.side));
    }
    return areas;
}

// A feature that is off the map gets a cell that is too.
std::vector<Place> to_single_cells(std::string_view what, nb::handle points, PointForm form) {
    const std::optional<Areas> areas = to_areas(what, points, form);
    if (!areas) return to_places(what, points, form);
    std::vector<Place> cells;
    for (const std::vector<Place>& area : *areas) {
        if (area.size() > 1)
            throw InputError("a batch or a plan takes points, and no lines or areas; pass those to find_path");
        cells.push_back(area.empty() ? Place{0, 0, -1} : area[0]);
    }
    return cells;
}

}  // namespace

PointForm::PointForm(const SharedMap& shared, const Rules& rules)
    : floors(shared.floors()),
      world(shared.map.frame.world ? &*shared.map.frame.world : nullptr),
      owner(&shared),
      is_under_world(rules.world),
      side(detail::centred_side(shared.map, rules)) {}

Place to_place(std::string_view what, nb::handle point, PointForm form) {
    if (nb::isinstance<Position>(point)) return place_at(what, nb::cast<Position>(point), form);
    refuse_mapping(what, point);
    const nb::object items = items_of(point);
    const std::size_t count = items.is_valid() ? nb::len(items) : 0;
    for (std::size_t i = 0; i < count; ++i) require_cell_number(what, nb::borrow<nb::tuple>(items)[i], point, form);
    if (count == (form.floors.value_or(count == 3) ? 3 : 2)) {
        const auto from_end = [&](std::size_t i) {
            return i <= count ? coordinate(nb::borrow<nb::tuple>(items)[count - i]) : 0;
        };
        const std::optional<std::int32_t> column = from_end(1);
        const std::optional<std::int32_t> row = from_end(2);
        const std::optional<std::int32_t> floor = from_end(3);
        if (column && row && floor) return {*column, *row, *floor};
    }
    const char* const takes = form.floors.value_or(false) ? " takes (floor, row, column)" : " takes (row, column)";
    refuse_points(what, takes + (" in whole numbers, not " + shown(point)));
}

void require_points(std::string_view what, nb::handle points, PointForm form) {
    refuse_mapping(what, points);
    const std::size_t count = nb::isinstance<nb::tuple>(points) ? nb::len(points) : 0;
    if (count != (form.floors.value_or(count == 3) ? 3 : 2)) return;
    for (const nb::handle item : nb::borrow<nb::tuple>(points)) {
        if (is_number(item) || !nb::hasattr(item, "__array__")) return;
    }
    refuse_points(what,
                  " is a tuple of arrays, which could be points or the rows and columns that np.nonzero gives; for the "
                  "cells of a mask pass np.argwhere(mask), and for points a list");
}

// NOLINTNEXTLINE(misc-no-recursion): the cells of an area are a plain array
std::optional<Areas> to_areas(std::string_view what, nb::handle points, PointForm form) {
    // Plain points are told at once, since a call may take only microseconds.
    const bool is_sequence = PyTuple_Check(points.ptr()) || PyList_Check(points.ptr());
    if (is_sequence && nb::len(points) == 0) return std::nullopt;
    const nb::object first = is_sequence ? nb::object(points[0]) : nb::borrow(points);
    if (PyUnicode_Check(first.ptr()))
        return objects_named(what, is_sequence ? nb::borrow(points) : nb::make_tuple(points), form);
    if (PyLong_Check(first.ptr()) || PyTuple_Check(first.ptr()) || PyList_Check(first.ptr()) || first.is_none() ||
        form.owner == nullptr)
        return std::nullopt;
    const nb::object found =
        nb::module_::import_("mazepath._sites").attr("areas_of")(what, points, nb::find(*form.owner));
    if (found.is_none()) return std::nullopt;
    Areas areas;
    const std::uint64_t side =
        nb::hasattr(points, "dtype") && !nb::hasattr(points, "__geo_interface__") ? 1 : form.side;
    for (const nb::handle area : found)
        areas.push_back(detail::centred_on(to_places(what, area, form.floors.value_or(false)), form.owner->map, side));
    return areas;
}

// NOLINTNEXTLINE(misc-no-recursion)
std::vector<Place> to_places(std::string_view what, nb::handle points, PointForm form, MapQuery* query) {
    std::vector<Place> cells;
    if (add_rows<std::int64_t>(points, form, cells) || add_rows<std::int32_t>(points, form, cells)) return cells;
    if (const std::optional<Areas> areas = to_areas(what, points, form)) {
        for (const std::vector<Place>& area : *areas) cells.insert(cells.end(), area.begin(), area.end());
        return cells;
    }
    require_points(what, points, form);
    const auto add = [&](nb::handle item) {
        std::string_view name;
        if (query == nullptr || !nb::isinstance<nb::str>(item) || !nb::try_cast(item, name))
            return cells.push_back(to_place(what, item, form));
        if (!query->add_goal(name)) {
            throw nb::value_error(
                ("a goal is (row, column), 'top', 'bottom', 'left', 'right', 'border', 'centre' or 'keys', not " +
                 shown(item))
                    .c_str());
        }
    };
    const nb::object items = nb::isinstance<Position>(points) ? nb::object() : items_of(points);
    if (!items.is_valid()) {
        add(points);
    } else if (nb::len(items) > 0 && is_number(nb::borrow<nb::tuple>(items)[0])) {
        add(items);
    } else {
        for (const nb::handle item : nb::borrow<nb::tuple>(items)) add(item);
    }
    return cells;
}

Areas to_sites(std::string_view what, nb::handle points, PointForm form) {
    if (std::optional<Areas> areas = to_areas(what, points, form)) return std::move(*areas);
    Areas sites;
    for (const Place place : to_places(what, points, form)) sites.push_back({place});
    return sites;
}

std::vector<MapTrip> to_trips(nb::handle starts, nb::handle goals, PointForm form) {
    const std::vector<Place> from = to_single_cells("starts", starts, form);
    const std::vector<Place> to = to_single_cells("goals", goals, form);
    if (from.size() != to.size()) {
        throw InputError("there are " + std::to_string(from.size()) + " starts and " + std::to_string(to.size()) +
                         " goals; give a goal for each start");
    }
    std::vector<MapTrip> trips;
    trips.reserve(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) trips.push_back({from[i], to[i]});
    return trips;
}

MapQuery to_ends(nb::handle start, nb::handle goal, PointForm form) {
    MapQuery query;
    query.start_areas = to_areas("start", start, form).value_or(Areas());
    query.goal_areas = to_areas("goal", goal, form).value_or(Areas());
    if (!start.is_none() && query.start_areas.empty()) {
        query.starts = to_places("start", start, form);
        if (query.starts.empty()) throw nb::value_error("start holds no point");
    }
    if (!goal.is_none() && query.goal_areas.empty()) {
        query.goals = to_places("goal", goal, form, &query);
        if (query.goals.empty() && query.goal_edges.empty() && !query.goal_centre && !query.goal_keys)
            throw nb::value_error("goal holds no point");
    }
    return query;
}

}  // namespace mazepath::python
