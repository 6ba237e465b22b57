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

Position tidy_position(const World& world, Place place) {
    const Position position = world.to_position(place.flat());
    return {tidy(position.x), tidy(position.y)};
}

void write_json_places(detail::JsonWriter& json, std::span<const Place> places, const Notation& notation) {
    json.array(places, [&](Place place) {
        if (!notation.metres) return write_place(json, place, notation.has_floors);
        const Position position = tidy_position(*notation.metres, place);
        json.tuple(position.x, position.y);
    });
}

void write_csv_places(detail::TextWriter& text, std::span<const Place> places, const Notation& notation) {
    text << ',';
    char before = '"';
    for (const Place place : places) {
        text << std::exchange(before, ' ');
        if (notation.metres) {
            const Position position = tidy_position(*notation.metres, place);
            text << position.x << ',' << position.y;
        } else {
            write_place(text, place, notation.has_floors);
        }
    }
    text << (places.empty() ? R"("")" : R"(")");
}

}  // namespace

void AnswerFormat::write_json(detail::TextWriter text, const Answer& answer) const {
    const MapResult& result = answer.result;
    const std::optional<MapTrip> ends = result.has_path() ? MapTrip{result.start, result.goal} : answer.asked;
    detail::JsonWriter json(text);
    const auto write_end = [&](std::string_view name, Place MapTrip::*end) {
        if (!ends) return json.key(name).null();
        write_place(json.key(name), (*ends).*end, notation_.has_floors);
    };
    json.object([&] {
        json.key("status").value(to_string(result.status));
        json.key("cost").value(result.cost);
        result.has_path() ? json.key("steps").value(result.steps) : json.key("steps").null();
        if (answer.shortest) json.key("shortest").value(*answer.shortest);
        write_end("start", &MapTrip::start);
        write_end("goal", &MapTrip::goal);
        if (has_path_) write_json_places(json.key("path"), result.path, {notation_.has_floors});
        if (has_waypoints_) write_json_places(json.key("waypoints"), result.waypoints, {notation_.has_floors});
        if (!result.leaps.empty() && has_path_)
            json.key("leaps").array(result.leaps, [&](std::size_t i) { json.value(i); });
        if (has_letters_) result.has_path() ? json.key("letters").value(result.letters) : json.key("letters").null();
        if (notation_.metres) {
            json.key("cost_m").value(tidy(result.cost_m.value_or(HUGE_VAL)));
            if (has_path_) write_json_places(json.key("path_m"), result.path, notation_);
            if (has_waypoints_) write_json_places(json.key("waypoints_m"), result.waypoints, notation_);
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
    write_place(text, start, notation_.has_floors);
    write_place(text << ',', goal, notation_.has_floors);
    text << ',' << to_string(result.status);
    write_if_found(result.cost);
    write_if_found(result.steps);
    if (notation_.metres) text << ',';
    if (result.cost_m && result.has_path()) text << tidy(*result.cost_m);
    if (has_path_) write_csv_places(text, result.path, notation_);
    if (has_waypoints_) write_csv_places(text, result.waypoints, notation_);
    if (has_letters_) text << ',' << result.letters;
    (text << '\n').flush();
}

std::string AnswerFormat::csv_header() const {
    const std::string suffix = notation_.metres ? "_m" : "";
    return std::string(notation_.has_floors ? "sx,sy,sz,gx,gy,gz" : "sx,sy,gx,gy") + ",status,cost,steps" +
           (notation_.metres ? ",cost_m" : "") + (has_path_ ? ",path" + suffix : "") +
           (has_waypoints_ ? ",waypoints" + suffix : "") + (has_letters_ ? ",letters\n" : "\n");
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
    return std::string(std::ranges::count(csv_header(), ','), ',').insert(notation_.has_floors ? 6 : 4, "invalid") +
           "\n";
}

}  // namespace mazepath::cli::inline output
