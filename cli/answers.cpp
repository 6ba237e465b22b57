#include "answers.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace mazepath::cli {
namespace {

// How a list of points is punctuated.
struct Notation {
    std::string_view open, before_point, within_point, after_point, between_points, close;
};
constexpr Notation json_list{"[", "[", ", ", "]", ", ", "]"};
constexpr Notation csv_list{"\"", "", ",", "", " ", "\""};

// To the nanometre, which hides the rounding of the arithmetic.
double tidy(double metres) { return std::round(metres * 1e9) / 1e9 + 0.0; }

template <const Notation& notation, class Convert>
void append_list(std::string& text, std::span<const Point> points, std::ostream* overflow, Convert convert) {
    constexpr std::size_t piece = 256;
    constexpr std::size_t longest_point = 64;
    std::array<char, piece * longest_point> buffer;
    text += notation.open;
    for (std::size_t i = 0; i < points.size();) {
        char* out = buffer.data();
        const auto put = [&out](std::string_view part) { out = std::copy(part.begin(), part.end(), out); };
        for (const std::size_t end = std::min(i + piece, points.size()); i < end; ++i) {
            const auto point = convert(points[i]);
            if (i > 0) put(notation.between_points);
            put(notation.before_point);
            out = fmt::format_to(out, FMT_COMPILE("{}"), point.x);
            put(notation.within_point);
            out = fmt::format_to(out, FMT_COMPILE("{}"), point.y);
            put(notation.after_point);
        }
        text.append(buffer.data(), out);
        if (overflow != nullptr && text.size() > 1 << 16) {
            *overflow << text;
            text.clear();
        }
    }
    text += notation.close;
}

template <const Notation& notation>
void append_points(std::string& text, std::span<const Point> points, const World* metres, std::ostream* overflow) {
    if (metres == nullptr) return append_list<notation>(text, points, overflow, [](Point p) { return p; });
    append_list<notation>(text, points, overflow, [metres](Point p) {
        const Position position = metres->to_position(p);
        return Position{tidy(position.x), tidy(position.y)};
    });
}

}  // namespace

void AnswerFormat::append_json(std::string& text, const Answer& answer, std::ostream* overflow) const {
    const Result& result = answer.result;
    const auto out = std::back_inserter(text);
    fmt::format_to(out, FMT_COMPILE(R"({{"status": "{}", )"), to_string(result.status));
    if (result.has_path()) {
        text += fmt::format(FMT_COMPILE(R"("cost": {}, "steps": {}, )"), result.cost, result.steps);
    } else {
        text += R"("cost": null, "steps": null, )";
    }
    if (answer.shortest) text += fmt::format(R"("shortest": {}, )", *answer.shortest);
    if (const std::optional<Trip> ends = result.has_path() ? Trip{result.start, result.goal} : answer.asked) {
        text += fmt::format(FMT_COMPILE(R"("start": [{}, {}], "goal": [{}, {}])"), ends->start.x, ends->start.y,
                            ends->goal.x, ends->goal.y);
    } else {
        text += R"("start": null, "goal": null)";
    }
    const auto add_list = [&](std::string_view name, std::span<const Point> points, const World* metres) {
        text.append(", \"").append(name).append("\": ");
        append_points<json_list>(text, points, metres, overflow);
    };
    if (has_path_) add_list("path", result.path, nullptr);
    if (has_waypoints_) add_list("waypoints", result.waypoints, nullptr);
    if (metres_) {
        text += R"(, "cost_m": )";
        text += result.has_path() ? fmt::to_string(tidy(result.cost * metres_->resolution)) : "null";
        if (has_path_) add_list("path_m", result.path, &*metres_);
        if (has_waypoints_) add_list("waypoints_m", result.waypoints, &*metres_);
    }
    text += fmt::format(FMT_COMPILE(R"(, "algorithm": "{}", "expanded": {}, "seconds": {}}})"
                                    "\n"),
                        to_string(result.algorithm), result.expanded, answer.seconds);
}

std::string AnswerFormat::csv_header() const {
    const std::string suffix = metres_ ? "_m" : "";
    return std::string("sx,sy,gx,gy,status,cost,steps") + (metres_ ? ",cost_m" : "") +
           (has_path_ ? ",path" + suffix : "") + (has_waypoints_ ? ",waypoints" + suffix : "") + "\n";
}

void AnswerFormat::append_csv(std::string& text, const Answer& answer) const {
    const Result& result = answer.result;
    const auto [start, goal] = answer.asked.value_or(Trip{result.start, result.goal});
    text += fmt::format(FMT_COMPILE("{},{},{},{},{},"), start.x, start.y, goal.x, goal.y, to_string(result.status));
    text += result.has_path() ? fmt::format(FMT_COMPILE("{},{}"), result.cost, result.steps) : ",";
    if (metres_) text += result.has_path() ? fmt::format(",{}", tidy(result.cost * metres_->resolution)) : ",";
    const World* const metres = metres_ ? &*metres_ : nullptr;
    if (has_path_) append_points<csv_list>(text += ',', result.path, metres, nullptr);
    if (has_waypoints_) append_points<csv_list>(text += ',', result.waypoints, metres, nullptr);
    text += '\n';
}

std::string AnswerFormat::invalid_csv() const {
    return ",,,,invalid" + std::string(std::ranges::count(csv_header(), ',') - 4, ',') + "\n";
}

}  // namespace mazepath::cli
