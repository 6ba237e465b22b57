#include "values.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "mazepath/error.hpp"

namespace mazepath::python {
namespace {

auto to_vector(const auto& array) { return std::vector(array.data(), array.data() + array.size()); }

// A tuple, which no other thread can change. Null unless `value` can be iterated and is no text.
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

// With any other number of points, what np.nonzero gives is refused.
void warn_of_index_arrays(std::string_view what, nb::handle points) {
    if (!nb::isinstance<nb::tuple>(points) || !nb::ndarray_check(points[0]) || !nb::ndarray_check(points[1])) return;
    const std::string warning =
        std::string(what) +
        " is a tuple of two arrays, and counts as two points, not as the rows and the columns of "
        "np.nonzero; for those use np.argwhere, and for two points a list";
    if (PyErr_WarnEx(PyExc_UserWarning, warning.c_str(), 2) != 0) throw nb::python_error();
}

}  // namespace

nb::object to_text(std::string_view bytes) {
    return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

std::string shown(nb::handle value) {
    return nb::cast<std::string>(nb::module_::import_("reprlib").attr("repr")(value));
}

nb::object to_python(Point point) { return nb::make_tuple(point.y, point.x); }

nb::object to_python(std::vector<Point> points) {
    for (Point& point : points) std::swap(point.x, point.y);
    const std::size_t count = points.size();
    return to_array<std::int32_t>(std::move(points), {count, 2});
}

nb::object to_python(const std::vector<Place>& places) {
    std::vector<Point> swapped(places.size());
    std::ranges::transform(places, swapped.begin(), [](Place place) { return Point{place.y, place.x}; });
    return to_array<std::int32_t>(std::move(swapped), {places.size(), 2});
}

nb::object to_python(Image image) {
    return to_array<std::uint8_t>(std::move(image.pixels),
                                  {static_cast<std::size_t>(image.height), static_cast<std::size_t>(image.width),
                                   static_cast<std::size_t>(image.channels)});
}

nb::object to_python(const MapResult& result) {
    const auto end = [&](Place place) { return result.has_path() ? to_python(place.flat()) : nb::none(); };
    return nb::make_tuple(to_string(result.status), result.cost, result.steps, end(result.start), end(result.goal),
                          to_python(result.path), result.waypoints.empty() ? nb::none() : to_python(result.waypoints),
                          to_string(result.algorithm), result.expanded,
                          result.cost_m ? nb::cast(*result.cost_m) : nb::none());
}

nb::object to_python(Field field) {
    const std::initializer_list<std::size_t> shape{static_cast<std::size_t>(field.height),
                                                   static_cast<std::size_t>(field.width)};
    return nb::make_tuple(to_array<double>(std::move(field.costs), shape),
                          to_array<std::uint8_t>(std::move(field.flow), shape),
                          field.sources.empty() ? nb::none() : to_array<std::int32_t>(std::move(field.sources), shape));
}

nb::object to_python(const std::vector<MapReachedCell>& reached) {
    std::vector<Point> cells;
    std::vector<double> costs;
    std::vector<std::uint8_t> flow;
    for (const MapReachedCell& cell : reached) {
        cells.push_back(cell.place.flat());
        costs.push_back(cell.cost);
        flow.push_back(cell.flow);
    }
    return nb::make_tuple(to_python(std::move(cells)), to_array<double>(std::move(costs), {reached.size()}),
                          to_array<std::uint8_t>(std::move(flow), {reached.size()}));
}

nb::object to_python(const MapTrace& trace) {
    std::vector<EventKind> kinds;
    std::vector<Point> cells;
    std::vector<double> costs;
    for (const MapEvent& event : trace.events) {
        kinds.push_back(event.kind);
        cells.push_back(event.place.flat());
        costs.push_back(event.cost);
    }
    return nb::make_tuple(to_array<std::uint8_t>(std::move(kinds), {trace.events.size()}), to_python(std::move(cells)),
                          to_array<double>(std::move(costs), {trace.events.size()}), trace.cut,
                          to_python(trace.result));
}

Place to_place(std::string_view what, nb::handle point) {
    if (const nb::object pair = items_of(point); pair.is_valid() && nb::len(pair) == 2) {
        const std::optional<std::int32_t> row = coordinate(nb::borrow<nb::tuple>(pair)[0]);
        const std::optional<std::int32_t> column = coordinate(nb::borrow<nb::tuple>(pair)[1]);
        if (row && column) return {.x = *column, .y = *row};
    }
    throw nb::value_error((std::string(what) + " takes (row, column) in whole numbers, not " + shown(point)).c_str());
}

std::vector<Place> to_places(std::string_view what, nb::handle points, MapQuery* query) {
    std::vector<Place> cells;
    const auto add = [&](nb::handle item) {
        std::string_view name;
        if (query == nullptr || !nb::isinstance<nb::str>(item) || !nb::try_cast(item, name))
            return cells.push_back(to_place(what, item));
        if (!query->add_goal(name)) {
            throw nb::value_error(
                ("a goal is (row, column), 'top', 'bottom', 'left', 'right', 'border' or 'centre', not " + shown(item))
                    .c_str());
        }
    };
    const nb::object items = items_of(points);
    if (!items.is_valid()) {
        add(points);
    } else if (nb::len(items) > 0 && is_number(nb::borrow<nb::tuple>(items)[0])) {
        add(items);
    } else {
        for (const nb::handle item : nb::borrow<nb::tuple>(items)) add(item);
        if (cells.size() == 2) warn_of_index_arrays(what, points);
    }
    return cells;
}

std::vector<Point> to_points(std::string_view what, nb::handle points) {
    std::vector<Point> flat;
    for (const Place place : to_places(what, points)) flat.push_back(place.flat());
    return flat;
}

MapQuery to_ends(nb::handle start, nb::handle goal) {
    MapQuery query;
    if (!start.is_none()) query.starts = to_places("start", start);
    if (!goal.is_none()) query.goals = to_places("goal", goal, &query);
    if (!start.is_none() && query.starts.empty()) throw nb::value_error("start holds no point");
    if (!goal.is_none() && query.goals.empty() && query.goal_edges.empty() && !query.goal_centre)
        throw nb::value_error("goal holds no point");
    return query;
}

Image to_image(nb::handle pixels) {
    const auto array = nb::cast<Array<std::uint8_t, 3>>(pixels);
    const auto side = [&](std::size_t axis) { return static_cast<std::int32_t>(array.shape(axis)); };
    return {.width = side(1), .height = side(0), .channels = side(2), .pixels = to_vector(array)};
}

Result to_result(nb::handle result) {
    const auto status = nb::cast<std::string>(result.attr("status"));
    const auto algorithm = nb::cast<std::string>(result.attr("algorithm"));
    Result converted{
        .cost = nb::cast<double>(result.attr("cost")),
        .steps = nb::cast<std::int64_t>(result.attr("steps")),
        .path = to_points("a path", result.attr("path").attr("tolist")()),
        .algorithm = algorithm == to_string(Algorithm::index) ? Algorithm::index : parse_algorithm(algorithm),
        .expanded = nb::cast<std::uint64_t>(result.attr("expanded"))};
    for (const Status known : {Status::found, Status::nearest, Status::limit, Status::blocked}) {
        if (status == to_string(known)) converted.status = known;
    }
    if (converted.has_path()) {
        converted.start = to_place("start", result.attr("start")).flat();
        converted.goal = to_place("goal", result.attr("goal")).flat();
    }
    if (!result.attr("waypoints").is_none()) converted.waypoints = to_points("waypoints", result.attr("waypoints"));
    return converted;
}

Field to_field(nb::handle field) {
    const auto costs = nb::cast<Array<double, 2>>(field.attr("costs"));
    const auto flow = nb::cast<Array<std::uint8_t, 2>>(field.attr("flow"));
    if (costs.size() != flow.size()) throw nb::value_error("a field's costs and flow must have the same shape");
    return {.width = static_cast<std::int32_t>(costs.shape(1)),
            .height = static_cast<std::int32_t>(costs.shape(0)),
            .costs = to_vector(costs),
            .flow = to_vector(flow)};
}

Trace to_trace(nb::handle trace) {
    const auto kinds = nb::cast<Array<std::uint8_t, 1>>(trace.attr("kinds"));
    const auto cells = nb::cast<Array<std::int32_t, 2>>(trace.attr("cells"));
    const auto costs = nb::cast<Array<double, 1>>(trace.attr("costs"));
    if (cells.shape(0) != kinds.size() || cells.shape(1) != 2 || costs.size() != kinds.size()) {
        throw nb::value_error("a trace's kinds, cells and costs must have the same length");
    }
    Trace converted{.cut = nb::cast<bool>(trace.attr("cut")), .result = to_result(trace.attr("result"))};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        if (kinds(i) > static_cast<int>(EventKind::settle)) throw nb::value_error("a trace's kinds are EventKinds");
        converted.events.push_back({static_cast<EventKind>(kinds(i)), {.x = cells(i, 1), .y = cells(i, 0)}, costs(i)});
    }
    return converted;
}

}  // namespace mazepath::python
