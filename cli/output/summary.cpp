#include "output/summary.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazepath::cli::inline output {
namespace {

std::string describe_path(const MapResult& result, const Notation& notation) {
    std::string text = fmt::format("from {} to {}{}: {} {}{}", describe_point(result.start, notation),
                                   describe_point(result.goal, notation), notation.position_unit, result.steps,
                                   notation.step, result.steps == 1 ? "" : "s");
    if (result.cost != static_cast<double>(result.steps))
        text += fmt::format(", cost {:.10g}{}", result.cost, notation.cost_unit);
    if (notation.metres && result.waypoints.empty())
        text += fmt::format(", length {:.3f}{}", result.length, notation.length_unit);
    return text + ".\n";
}

std::string describe_limit(const MapQuery& query, const Notation& notation) {
    if (!std::isfinite(query.max_cost)) return "No path.\n";
    return fmt::format("No path costs {}{} or less.\n", query.max_cost, notation.cost_unit);
}

}  // namespace

std::string describe_point(Place point, const Notation& notation) {
    return notation.metres ? describe_point(to_vertex(point.flat()), notation) : notation.cell(point);
}

std::string describe_point(Vertex vertex, const Notation& notation) {
    const std::optional<World>& metres = notation.metres;
    if (!metres) {
        const auto [first, second, floor] = notation.numbering.written(vertex);
        const auto text = [](double at) { return fmt::format("{:.15g}", std::round(at * 1000) / 1000); };
        return text(first) + ',' + text(second) + (notation.has_floors ? ',' + text(floor) : "");
    }
    const Position position = metres->position_of(vertex);
    if (metres->is_in_pixels) return fmt::format("{:.10g},{:.10g}", position.x, position.y);
    return fmt::format("{0:.{2}f},{1:.{2}f}", position.x, position.y, metres->degrees ? 7 : 3);
}

template <class Spot>
std::string list_points(std::string text, const std::vector<Spot>& points, const Notation& notation) {
    constexpr std::size_t most = 40;
    for (std::size_t i = 0; i < std::min(points.size(), most); ++i) {
        text += " " + describe_point(points[i], notation);
    }
    text += notation.position_unit;
    if (points.size() > most) text += fmt::format(" and {} more, which --json lists", points.size() - most);
    return text + "\n";
}

template std::string list_points(std::string, const std::vector<Place>&, const Notation&);

std::string describe_size(const Map& map) {
    const Place size = map.size();
    return Message{Message::Size{size.x, size.y, map.frame.has_floors() ? size.z : 0}}.text();
}

std::string describe_reading(const Map& map, const std::string& ends) {
    std::string text = fmt::format("Read as {}, {}", map.format, describe_size(map));
    for (const std::string& note : map.notes) text += "; " + note;
    return text + (ends.empty() ? "" : ".\nEnds: " + ends) + ".\n";
}

std::string describe_hint(const Map& map, const MapQuery& query, const std::optional<Message>& hint) {
    std::string text = hint ? "Hint: " + hint->text() + ".\n" : "";
    if (std::isfinite(query.max_cost)) return text;
    if (!map.doubt_about_walls.empty()) {
        text += "The reading may be the cause: " + map.doubt_about_walls +
                ".\n`mazepath info FILE -o seen.png` shows the walls; --threshold and --wall-colour choose others.\n";
    }
    if (!map.keys.empty() && query.starts.size() > 1) text += "There is one agent, which takes one of the starts.\n";
    return text;
}

std::string describe_names(const Answer& answer) {
    std::string text = answer.start_name.empty() ? "" : " from '" + answer.start_name + "'";
    for (const std::string& name : answer.stop_names) text += " via '" + name + "'";
    if (!answer.goal_name.empty()) text += " to '" + answer.goal_name + "'";
    return text.empty() ? "" : "The path goes" + text + ".\n";
}

std::string describe_result(const MapQuery& query, const MapResult& result, double seconds, const Notation& notation) {
    std::string text;
    if (result.found()) {
        text = (result.exact ? "Shortest path " : "A path, which need not be the shortest, ") +
               describe_path(result, notation);
    } else if (result.has_path()) {
        text = "No goal can be reached. The path to the nearest cell goes " + describe_path(result, notation);
    } else if (result.status == Status::limit &&
               (query.max_expansions == 0 || result.expanded < query.max_expansions) &&
               !detail::is_textbook(result.algorithm)) {
        text =
            "Stopped with no answer: the search's states are past the limit of 1 GiB; set --max-cost, or lower "
            "--break.\n";
    } else if (result.status == Status::limit) {
        text = "Stopped at the limit, with no answer; raise --max-expansions, or choose another --algorithm.\n";
    } else {
        text = describe_limit(query, notation);
    }
    std::vector<Place> stops;
    stops.reserve(result.order.size());
    for (const std::size_t stop : result.order) stops.push_back(query.via[stop]);
    if (!stops.empty()) text += list_points("Stops:", stops, notation);
    if (!result.line.empty()) text += list_points("Line:", result.line, notation);
    if (!result.path.empty() && query.path_form == PathForm::turns)
        text += list_points("Turns:", result.path, notation);
    if (result.has_path() && query.letters) text += "Letters: " + result.letters + "\n";
    if (result.has_path() && query.smooth) text += list_points("Waypoints:", result.waypoints, notation);
    if (result.has_path() && query.smooth)
        text += fmt::format("The line through them is {:.3f}{} long.\n", result.length, notation.length_unit);
    if (result.algorithm == Algorithm::index)
        return text + fmt::format("The index answered in {:.3f} ms.\n", seconds * 1000);
    return text + fmt::format("{} made {} expansion{} in {:.3f} ms.\n", to_string(result.algorithm), result.expanded,
                              result.expanded == 1 ? "" : "s", seconds * 1000);
}

}  // namespace mazepath::cli::inline output
