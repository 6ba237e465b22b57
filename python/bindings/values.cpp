#include "values.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "points.hpp"

namespace mazepath::python {
namespace {

auto to_vector(const auto& array) { return std::vector(array.data(), array.data() + array.size()); }

}  // namespace

nb::object to_text(std::string_view bytes) {
    return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

std::string shown(nb::handle value) {
    return nb::cast<std::string>(nb::module_::import_("reprlib").attr("repr")(value));
}

nb::object to_python(Place place, bool floors) {
    return floors ? nb::make_tuple(place.z, place.y, place.x) : nb::make_tuple(place.y, place.x);
}

nb::object to_python(const std::vector<Place>& places, bool floors) {
    const std::size_t axes = floors ? 3 : 2;
    std::vector<std::int32_t> numbers(places.size() * axes);
    for (std::int32_t* out = numbers.data(); const Place place : places) {
        if (floors) *out++ = place.z;
        *out++ = place.y;
        *out++ = place.x;
    }
    return to_array<std::int32_t>(std::move(numbers), {places.size(), axes});
}

nb::object to_python(const std::vector<Vertex>& line, bool floors) {
    std::vector<double> numbers;
    for (const Vertex vertex : line) {
        if (floors) numbers.push_back(vertex.z);
        numbers.insert(numbers.end(), {vertex.y, vertex.x});
    }
    return to_array<double>(std::move(numbers), {line.size(), floors ? 3U : 2U});
}

nb::object to_python(Image image) {
    return to_array<std::uint8_t>(std::move(image.pixels),
                                  {static_cast<std::size_t>(image.height), static_cast<std::size_t>(image.width),
                                   static_cast<std::size_t>(image.channels)});
}

nb::object to_python(const MapResult& result, bool floors) {
    const auto end = [&](Place place) { return result.has_path() ? to_python(place, floors) : nb::none(); };
    return nb::make_tuple(to_string(result.status), result.cost, result.steps, end(result.start), end(result.goal),
                          result.line.empty() ? to_python(result.path, floors) : to_python(result.line, floors),
                          result.waypoints.empty() ? nb::none() : to_python(result.waypoints, floors),
                          to_string(result.algorithm), result.expanded, result.length, result.exact, result.letters,
                          result.leaps, result.order, result.snap_distance);
}

nb::object to_python(Field field) {
    const bool floors = field.floors > 0;
    std::vector<std::size_t> shape{static_cast<std::size_t>(field.height), static_cast<std::size_t>(field.width)};
    if (floors) shape.insert(shape.begin(), field.floors);
    std::vector<Place> steps;
    for (std::size_t code = 0; code <= Field::no_flow + field.other_steps.size(); ++code)
        steps.push_back(field.step(static_cast<std::uint8_t>(code), 0));
    nb::dict link_steps;
    for (const auto& [index, step] : field.link_steps) link_steps[nb::int_(index)] = to_python(step, floors);
    const std::vector<std::size_t> flow_shape = field.flow.empty() ? std::vector<std::size_t>{0} : shape;
    return nb::make_tuple(
        to_array<double>(std::move(field.costs), shape), to_array<std::uint8_t>(std::move(field.flow), flow_shape),
        field.sources.empty() ? nb::none() : to_array<std::int32_t>(std::move(field.sources), shape),
        floors || !field.other_steps.empty() ? to_python(steps, floors) : nb::none(), link_steps, field.toward_goals,
        to_text(field.unit), to_python(mazepath::to_place(field.first_tile), false));
}

nb::object to_python(const std::vector<MapReachedCell>& reached, bool floors) {
    std::vector<Place> cells;
    std::vector<double> costs;
    std::vector<Place> steps;
    for (const MapReachedCell& cell : reached) {
        cells.push_back(cell.place);
        costs.push_back(cell.cost);
        steps.push_back(cell.step);
    }
    return nb::make_tuple(to_python(cells, floors), to_array<double>(std::move(costs), {reached.size()}),
                          to_python(steps, floors));
}

nb::object to_python(const MapTrace& trace, bool floors) {
    std::vector<EventKind> kinds;
    std::vector<Place> cells;
    std::vector<double> costs;
    std::vector<std::uint32_t> keys;
    for (const MapEvent& event : trace.events) {
        keys.push_back(event.keys);
        kinds.push_back(event.kind);
        cells.push_back(event.place);
        costs.push_back(event.cost);
    }
    std::vector<Vertex> ends;
    for (const Segment& segment : trace.segments) ends.insert(ends.end(), {segment.from, segment.to});
    return nb::make_tuple(to_array<std::uint8_t>(std::move(kinds), {trace.events.size()}), to_python(cells, floors),
                          to_array<double>(std::move(costs), {trace.events.size()}), trace.cut,
                          to_python(trace.result, floors),
                          to_array<std::uint32_t>(std::move(keys), {trace.events.size()}),
                          ends.empty() ? nb::none() : to_python(ends, false).attr("reshape")(-1, 2, 2));
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
detail::Element to_element(nb::handle node) {
    detail::Element element{nb::cast<std::string>(node[0]), nb::cast<std::string>(node[1])};
    for (const nb::handle inner : node[2]) element.children.push_back(to_element(inner));
    return element;
}

Image to_image(nb::handle pixels) {
    const auto array = nb::cast<Array<std::uint8_t, 3>>(pixels);
    const auto side = [&](std::size_t axis) { return static_cast<std::int32_t>(array.shape(axis)); };
    return {.width = side(1), .height = side(0), .channels = side(2), .pixels = to_vector(array)};
}

std::vector<Vertex> to_vertices(nb::handle points, bool floors) {
    const auto rows = nb::cast<Array<double, 2>>(points);
    const std::size_t axes = floors ? 3 : 2;
    if (rows.shape(1) != axes) {
        throw nb::value_error(floors ? "a line takes a (floor, row, column) for each point"
                                     : "a line takes a (row, column) for each point");
    }
    std::vector<Vertex> line(rows.shape(0));
    for (std::size_t i = 0; i < line.size(); ++i)
        line[i] = {rows(i, axes - 1), rows(i, axes - 2), floors ? rows(i, 0) : 0};
    return line;
}

MapResult to_result(nb::handle result, bool floors) {
    const auto status = nb::cast<std::string>(result.attr("status"));
    const auto algorithm = nb::cast<std::string>(result.attr("algorithm"));
    MapResult converted{
        .cost = nb::cast<double>(result.attr("cost")),
        .steps = nb::cast<std::int64_t>(result.attr("steps")),
        .algorithm = algorithm == to_string(Algorithm::index) ? Algorithm::index : parse_algorithm(algorithm),
        .expanded = nb::cast<std::uint64_t>(result.attr("expanded")),
        .length = nb::cast<double>(result.attr("length")),
        .exact = nb::cast<bool>(result.attr("exact")),
        .letters = nb::cast<std::string>(result.attr("letters")),
        .leaps = nb::cast<std::vector<std::size_t>>(result.attr("leaps")),
        .order = nb::cast<std::vector<std::size_t>>(result.attr("order")),
        .snap_distance = nb::cast<double>(result.attr("snap_distance"))};
    if (const nb::object path = result.attr("path"); path.attr("dtype").attr("kind").equal(nb::str("f"))) {
        converted.line = to_vertices(path, floors);
    } else {
        converted.path = to_places("a path", path.attr("tolist")(), floors);
    }
    for (const Status known : {Status::found, Status::nearest, Status::limit, Status::blocked}) {
        if (status == to_string(known)) converted.status = known;
    }
    if (converted.has_path()) {
        converted.start = to_place("start", result.attr("start"), floors);
        converted.goal = to_place("goal", result.attr("goal"), floors);
    }
    if (!result.attr("waypoints").is_none())
        converted.waypoints = to_places("waypoints", result.attr("waypoints"), floors);
    return converted;
}

FieldView::FieldView(nb::handle field)
    : costs(nb::cast<decltype(costs)>(field.attr("costs"))), flow(nb::cast<decltype(flow)>(field.attr("flow"))) {
    const bool floors = costs.ndim() == 3;
    if ((costs.ndim() != 2 && !floors) ||
        (flow.size() > 0 && !field.attr("flow").attr("shape").equal(field.attr("costs").attr("shape"))))
        throw nb::value_error("a field's costs and flow must have the same shape");
    const Place size = to_place("a field's shape", field.attr("costs").attr("shape"), floors);
    rest = {.width = size.x, .height = size.y, .floors = size.z};
    rest.first_tile = to_place("first_tile", field.attr("first_tile"), false).flat();
    if (!field.attr("steps").is_none())
        rest.other_steps = to_places("steps", field.attr("steps")[nb::slice(Field::no_flow + 1, 255)], floors);
    for (const auto [index, step] : nb::cast<nb::dict>(field.attr("link_steps")))
        rest.link_steps[nb::cast<std::size_t>(index)] = to_place("a step", step, floors);
}

MapTrace to_trace(nb::handle trace, bool floors) {
    const auto kinds = nb::cast<Array<std::uint8_t, 1>>(trace.attr("kinds"));
    const auto cells = nb::cast<Array<std::int32_t, 2>>(trace.attr("cells"));
    const auto costs = nb::cast<Array<double, 1>>(trace.attr("costs"));
    if (cells.shape(0) != kinds.size() || cells.shape(1) != (floors ? 3 : 2) || costs.size() != kinds.size()) {
        throw nb::value_error("a trace's kinds, cells and costs must have the same length");
    }
    MapTrace converted{.cut = nb::cast<bool>(trace.attr("cut")), .result = to_result(trace.attr("result"), floors)};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        if (kinds(i) > static_cast<int>(EventKind::settle)) throw nb::value_error("a trace's kinds are EventKinds");
        converted.events.push_back(
            {static_cast<EventKind>(kinds(i)),
             floors ? Place{cells(i, 2), cells(i, 1), cells(i, 0)} : Place{cells(i, 1), cells(i, 0)}, costs(i)});
    }
    if (const nb::object segments = trace.attr("segments"); !segments.is_none()) {
        const std::vector<Vertex> ends = to_vertices(segments.attr("reshape")(-1, 2), false);
        for (std::size_t i = 1; i < ends.size(); i += 2) converted.segments.push_back({ends[i - 1], ends[i]});
    }
    if (trace.attr("keys").is_none()) return converted;
    const auto keys = nb::cast<Array<std::uint32_t, 1>>(trace.attr("keys"));
    for (std::size_t i = 0; i < std::min(keys.size(), kinds.size()); ++i) converted.events[i].keys = keys(i);
    return converted;
}

}  // namespace mazepath::python
