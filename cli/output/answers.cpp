#include "output/answers.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/json_writer.hpp"

namespace mazepath::cli::inline output {
namespace {

// To the nanometre, which hides the rounding of the arithmetic.
double tidy(double metres) { return std::round(metres * 1e9) / 1e9 + 0.0; }

// Calls `write(x, y)` for each place: in the metres of `world` if there is one, and else in cells.
template <class Write>
void write_coordinates(std::span<const Place> places, const std::optional<World>& world, Write write) {
    for (const Place place : places) {
        if (world) {
            const Position position = world->to_position(place.flat());
            write(tidy(position.x), tidy(position.y));
        } else {
            write(place.x, place.y);
        }
    }
}

void write_json_places(detail::JsonWriter& json, std::span<const Place> places, const std::optional<World>& world) {
    json.array([&] { write_coordinates(places, world, [&](auto x, auto y) { json.tuple(x, y); }); });
}

void write_csv_places(detail::TextWriter& text, std::span<const Place> places, const std::optional<World>& world) {
    text << ',';
    char before = '"';
    write_coordinates(places, world, [&](auto x, auto y) { text << std::exchange(before, ' ') << x << ',' << y; });
    text << (places.empty() ? R"("")" : R"(")");
}

}  // namespace

void AnswerFormat::write_json(detail::TextWriter text, const Answer& answer) const {
    const MapResult& result = answer.result;
    const std::optional<MapTrip> ends = result.has_path() ? MapTrip{result.start, result.goal} : answer.asked;
    detail::JsonWriter json(text);
    const auto write_end = [&](std::string_view name, Place MapTrip::*end) {
        if (!ends) return json.key(name).null();
        json.key(name).tuple(((*ends).*end).x, ((*ends).*end).y);
    };
    json.object([&] {
        json.key("status").value(to_string(result.status));
        json.key("cost").value(result.cost);
        result.has_path() ? json.key("steps").value(result.steps) : json.key("steps").null();
        if (answer.shortest) json.key("shortest").value(*answer.shortest);
        write_end("start", &MapTrip::start);
        write_end("goal", &MapTrip::goal);
        if (has_path_) write_json_places(json.key("path"), result.path, std::nullopt);
        if (has_waypoints_) write_json_places(json.key("waypoints"), result.waypoints, std::nullopt);
        if (result.cost_m) {
            json.key("cost_m").value(tidy(*result.cost_m));
            if (has_path_) write_json_places(json.key("path_m"), result.path, metres_);
            if (has_waypoints_) write_json_places(json.key("waypoints_m"), result.waypoints, metres_);
        }
        json.key("algorithm").value(to_string(result.algorithm));
        json.key("expanded").value(result.expanded);
        json.key("seconds").value(answer.seconds);
    });
    (text << '\n').flush();
}

void AnswerFormat::write_csv(detail::TextWriter text, const Answer& answer) const {
    const MapResult& result = answer.result;
    const auto [start, goal] = answer.asked.value_or(MapTrip{result.start, result.goal});
    const auto write_if_found = [&](auto number) {
        text << ',';
        if (result.has_path()) text << number;
    };
    text << start.x << ',' << start.y << ',' << goal.x << ',' << goal.y << ',' << to_string(result.status);
    write_if_found(result.cost);
    write_if_found(result.steps);
    if (result.cost_m) write_if_found(tidy(*result.cost_m));
    if (has_path_) write_csv_places(text, result.path, metres_);
    if (has_waypoints_) write_csv_places(text, result.waypoints, metres_);
    (text << '\n').flush();
}

std::string AnswerFormat::csv_header() const {
    const std::string suffix = metres_ ? "_m" : "";
    return std::string("sx,sy,gx,gy,status,cost,steps") + (metres_ ? ",cost_m" : "") +
           (has_path_ ? ",path" + suffix : "") + (has_waypoints_ ? ",waypoints" + suffix : "") + "\n";
}

std::string AnswerFormat::invalid_json() {
    std::string line;
    detail::TextWriter text(line);
    detail::JsonWriter json(text);
    json.object([&] { json.key("status").value("invalid"); });
    (text << '\n').flush();
    return line;
}

std::string AnswerFormat::invalid_csv() const {
    return ",,,,invalid" + std::string(std::ranges::count(csv_header(), ',') - 4, ',') + "\n";
}

}  // namespace mazepath::cli::inline output
