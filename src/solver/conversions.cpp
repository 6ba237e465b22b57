#include "solver/conversions.hpp"

#include <algorithm>
#include <utility>

#include "base/pages.hpp"
#include "map/polyline.hpp"

namespace mazepath::detail::solver {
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

MapResult to_user(Result result, const Frame& frame, const MapQuery& query) {
    result = frame.to_user(std::move(result));
    std::string letters = query.letters ? letters_along(result.path) : "";
    if (query.path_form == PathForm::none) result.path.clear();
    return {.status = result.status,
            .cost = result.cost,
            .steps = result.steps,
            .start = to_place(result.start),
            .goal = to_place(result.goal),
            .path = query.path_form == PathForm::cells ? every_place(result.path) : to_places(result.path),
            .waypoints = to_places(result.waypoints),
            .algorithm = result.algorithm,
            .expanded = result.expanded,
            .length = result.length,
            .exact = result.exact,
            .letters = std::move(letters)};
}

MapTrace to_user(Trace trace, const Frame& frame, const MapQuery& query) {
    MapTrace converted{.cut = trace.cut, .result = to_user(std::exchange(trace.result, {}), frame, query)};
    trace = frame.to_user(std::move(trace));
    converted.events.reserve(trace.events.size());
    for (const Event& event : trace.events) converted.events.push_back({event.kind, to_place(event.cell), event.cost});
    return converted;
}

double to_user(double cost, const Frame& frame) { return frame.thin_walls ? cost / 2 : cost; }

Message to_user(const Message& message, const Frame& frame) {
    Message converted{};
    for (const Message::Part& part : message.parts()) {
        const Place* const place = std::get_if<Place>(&part);
        converted += {place != nullptr ? Message::Part(frame.folded(frame.to_user(place->flat()))) : part};
    }
    if (frame.has_floors()) converted += {Message::Floors{}};
    return converted;
}

}  // namespace mazepath::detail::solver
