#include "output/answers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/json_writer.hpp"
#include "mazepath/poses.hpp"

namespace mazepath::cli::inline output {
namespace {

// Rounds to the nanometre, which hides floating-point errors.
double tidy(double metres) { return std::round(metres * 1e9) / 1e9 + 0.0; }

Position tidy_position(const World& world, Vertex vertex) {
    const Position position = world.position_of(vertex);
    return {tidy(position.x), tidy(position.y)};
}

Position tidy_position(const World& world, Place place) { return tidy_position(world, to_vertex(place.flat())); }

// The positions that the user gave, or else the centres of the ends' cells.
std::array<Position, 2> positions_of(const Answer& answer, MapTrip ends, const World& world) {
    return answer.positions.value_or(std::array{tidy_position(world, ends.start), tidy_position(world, ends.goal)});
}

void write_json_path(detail::JsonWriter& json, const MapResult& result, const Notation& notation) {
    result.line.empty() ? write_json_places(json, result.path, notation)
                        : write_json_places(json, result.line, notation);
}

void write_json_names(detail::JsonWriter& json, const Answer& answer) {
    if (!answer.start_name.empty()) json.key("start_name").value(answer.start_name);
    if (!answer.goal_name.empty()) json.key("goal_name").value(answer.goal_name);
    if (!answer.stop_names.empty())
        json.key("stop_names").array(answer.stop_names, [&](const std::string& name) { json.value(name); });
}

template <class Spot>
void write_csv_places(detail::TextWriter& text, const std::vector<Spot>& places, const Notation& notation) {
    text << ',';
    char before = '"';
    for (const Spot place : places) {
        text << std::exchange(before, ' ');
        if (notation.metres) {
            const Position position = tidy_position(*notation.metres, place);
            text << position.x << ',' << position.y;
        } else {
            write_place(text, place, notation);
        }
    }
    text << (places.empty() ? R"("")" : R"(")");
}

}  // namespace

template <class Spot>
void write_json_places(detail::JsonWriter& json, const std::vector<Spot>& places, const Notation& notation) {
    json.array(places, [&](Spot place) {
        if (!notation.metres) return write_place(json, place, notation);
        const Position position = tidy_position(*notation.metres, place);
        json.tuple(position.x, position.y);
    });
}

template void write_json_places(detail::JsonWriter&, const std::vector<Place>&, const Notation&);

AnswerFormat::AnswerFormat(const MapQuery& query, const Notation& notation, std::optional<double> pose_spacing)
    : query_(query), notation_(notation), pose_spacing_(pose_spacing) {
    if (pose_spacing && !notation.metres) throw InputError(Message{"--poses needs ", Option::world});
    if (pose_spacing && !has_path_) throw InputError("--poses needs the path; remove --no-path");
}

void AnswerFormat::write_json(detail::TextWriter text, const Answer& answer) const {
    const MapResult& result = answer.result;
    const std::optional<MapTrip> ends = result.has_path() ? MapTrip{result.start, result.goal} : answer.asked;
    detail::JsonWriter json(text);
    const auto write_end = [&](std::string_view name, Place MapTrip::*end) {
        if (!ends) return json.key(name).null();
        write_place(json.key(name), (*ends).*end, notation_);
    };
    json.object([&] {
        json.key("status").value(to_string(result.status));
        json.key("cost").value(result.cost);
        result.has_path() ? json.key("steps").value(result.steps) : json.key("steps").null();
        json.key("length").value(result.length);
        json.key("exact").value(result.exact);
        if (answer.shortest) json.key("shortest").value(*answer.shortest);
        write_end("start", &MapTrip::start);
        write_end("goal", &MapTrip::goal);
        write_json_names(json, answer);
        if (query_.snap || query_.snap_within) json.key("snap_distance").value(result.snap_distance);
        if (has_path_) write_json_path(json.key("path"), result, notation_.in_cells());
        if (query_.smooth) write_json_places(json.key("waypoints"), result.waypoints, notation_.in_cells());
        if (!result.leaps.empty() && has_path_)
            json.key("leaps").array(result.leaps, [&](std::size_t i) { json.value(i); });
        if (query_.letters) result.has_path() ? json.key("letters").value(result.letters) : json.key("letters").null();
        if (has_stops_) json.key("order").array(result.order, [&](std::size_t stop) { json.value(stop); });
        if (notation_.metres) write_json_metres(json, answer, *notation_.metres, ends);
        json.key("algorithm").value(to_string(result.algorithm));
        json.key("expanded").value(result.expanded);
        json.key("seconds").value(answer.seconds);
    });
    (text << '\n').flush();
}

void AnswerFormat::write_json_metres(detail::JsonWriter& json, const Answer& answer, const World& world,
                                     std::optional<MapTrip> ends) const {
    const MapResult& result = answer.result;
    const auto [start, goal] = positions_of(answer, ends.value_or(MapTrip{}), world);
    ends ? json.key("start_m").tuple(start.x, start.y) : json.key("start_m").null();
    ends ? json.key("goal_m").tuple(goal.x, goal.y) : json.key("goal_m").null();
    if (has_path_) write_json_path(json.key("path_m"), result, notation_);
    if (query_.smooth) write_json_places(json.key("waypoints_m"), result.waypoints, notation_);
    if (!pose_spacing_) return;
    json.key("poses").array(poses_along(result, world, *pose_spacing_),
                            [&](const Pose& pose) { json.tuple(tidy(pose.x), tidy(pose.y), tidy(pose.yaw)); });
}

void AnswerFormat::write_csv(detail::TextWriter text, const Answer& answer) const {
    const MapResult& result = answer.result;
    const auto [start, goal] = answer.asked.value_or(MapTrip{result.start, result.goal});
    const auto write_if_found = [&](auto number) {
        text << ',';
        if (result.has_path()) text << number;
    };
    write_place(text, start, notation_);
    write_place(text << ',', goal, notation_);
    text << ',' << to_string(result.status);
    write_if_found(result.cost);
    write_if_found(result.steps);
    if (notation_.metres) write_if_found(result.length);
    if (has_path_ && result.line.empty()) write_csv_places(text, result.path, notation_);
    if (has_path_ && !result.line.empty()) write_csv_places(text, result.line, notation_);
    if (query_.smooth) write_csv_places(text, result.waypoints, notation_);
    if (query_.letters) text << ',' << result.letters;
    if (has_stops_) text << ',';
    for (std::size_t i = 0; i < result.order.size(); ++i) text << (i > 0 ? " " : "") << result.order[i];
    if (notation_.metres) {
        for (const Position end : positions_of(answer, {start, goal}, *notation_.metres))
            text << ',' << end.x << ',' << end.y;
    }
    (text << '\n').flush();
}

std::string AnswerFormat::csv_header() const {
    const std::string suffix = notation_.metres ? "_m" : "";
    return notation_.numbering.names("s", notation_.has_floors) + ',' +
           notation_.numbering.names("g", notation_.has_floors) + ",status,cost,steps" +
           (notation_.metres ? ",length" : "") + (has_path_ ? ",path" + suffix : "") +
           (query_.smooth ? ",waypoints" + suffix : "") + (query_.letters ? ",letters" : "") +
           (has_stops_ ? ",order" : "") + (notation_.metres ? ",sx_m,sy_m,gx_m,gy_m" : "") + "\n";
}

std::string AnswerFormat::invalid_json() { return "{\"status\": \"invalid\"}\n"; }

std::string AnswerFormat::invalid_csv() const {
    return std::string(std::ranges::count(csv_header(), ','), ',').insert(notation_.has_floors ? 6 : 4, "invalid") +
           "\n";
}

}  // namespace mazepath::cli::inline output
