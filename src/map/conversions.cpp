#include "map/conversions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/pages.hpp"
#include "grid/polyline.hpp"
#include "grid/step_lengths.hpp"

namespace mazepath::detail::map {
namespace {

std::vector<Place> every_place(const std::vector<Point>& polyline) {
    if (polyline.empty()) return {};
    const std::size_t count = count_steps(polyline) + 1;
    std::vector<Place> places;
    reserve_for_full_use(places, count);
    places.resize(count);
    Place* out = places.data();
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        Point at = polyline[i - 1];
        const Point step = step_toward(at, polyline[i]);
        for (const Place* const end = out + steps_between(at, polyline[i]); out != end; at = at + step)
            *out++ = to_place(at);
    }
    *out = to_place(polyline.back());
    return places;
}

std::string letters_along(const std::vector<Point>& polyline) {
    std::string letters;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Point from = polyline[i - 1];
        letters.append(steps_between(from, polyline[i]), letter_of(step_toward(from, polyline[i])));
    }
    return letters;
}

double length_in(const World& world, const std::vector<Point>& line) {
    const StepLengths lengths(world.cell_size(), world.height);
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        length += std::sqrt(lengths.squared(line[i] - line[i - 1], (line[i].y + line[i - 1].y) / 2));
    return length * lengths.unit();
}

}  // namespace

std::vector<Place> to_places(std::span<const Point> points, const Frame& frame) {
    std::vector<Place> places(points.size());
    std::ranges::transform(points, places.begin(), [&](Point point) { return frame.folded(point); });
    return places;
}

// Between thin walls a path may end in a doorway, and dropping that turning point would lose its last run.
PathForm engine_form(const MapQuery& query, const Frame& frame) {
    const PathForm form = query.letters && query.path_form == PathForm::none ? PathForm::turns : query.path_form;
    return form == PathForm::cells && !frame.thin_walls ? PathForm::turns : form;
}

double cost_scale(const Frame& frame, Point start) {
    return frame.world && frame.world->degrees ? frame.world->cell_width(start.y) : 1;
}

MapResult to_user(Result result, const Frame& frame, const MapQuery& query) {
    result = frame.to_user(std::move(result));
    std::string letters = query.letters ? letters_along(result.path) : "";
    if (query.path_form == PathForm::none) result.path.clear();
    std::optional<double> metres;
    if (frame.world) metres = frame.world->degrees ? result.cost : result.cost * frame.world->resolution;
    return {.status = result.status,
            .cost = result.cost / cost_scale(frame, result.start),
            .steps = result.steps,
            .start = to_place(result.start),
            .goal = to_place(result.goal),
            .path = query.path_form == PathForm::cells ? every_place(result.path) : to_places(result.path),
            .waypoints = to_places(result.waypoints),
            .algorithm = result.algorithm,
            .expanded = result.expanded,
            .cost_m = metres,
            .letters = std::move(letters),
            .smooth_length_m = frame.world && !result.waypoints.empty()
                                   ? std::optional(length_in(*frame.world, result.waypoints))
                                   : std::nullopt};
}

MapTrace to_user(Trace trace, const Frame& frame, const MapQuery& query) {
    MapTrace converted{.cut = trace.cut, .result = to_user(std::exchange(trace.result, {}), frame, query)};
    trace = frame.to_user(std::move(trace));
    converted.events.reserve(trace.events.size());
    const double scale = trace.events.empty() ? 1 : cost_scale(frame, trace.events.front().cell);
    for (const Event& event : trace.events)
        converted.events.push_back({event.kind, to_place(event.cell), event.cost / scale});
    return converted;
}

double to_user(double cost, const Frame& frame, Point start) {
    return frame.thin_walls ? frame.to_user(Result{.cost = cost}).cost : cost / cost_scale(frame, start);
}

Message to_user(const Message& message, const Frame& frame) {
    Message converted{};
    for (const Message::Part& part : message.parts()) {
        const Place* const place = std::get_if<Place>(&part);
        converted += {place != nullptr ? Message::Part(frame.folded(frame.to_user(place->flat()))) : part};
    }
    if (frame.has_floors()) converted += {Message::Floors{}};
    return converted;
}

}  // namespace mazepath::detail::map
