// Fills the replay page with the maze and the traces, as the JSON that viewer/data.js describes.
#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "draw/markup.hpp"
#include "draw/subject.hpp"
#include "draw/viewer_page.hpp"
#include "grid/outside.hpp"
#include "grid/polyline.hpp"
#include "mazepath/draw.hpp"

namespace mazepath {
namespace detail::drawing {
namespace {

// A larger map is cropped to where the searches went.
constexpr std::int64_t max_whole_cells = 1 << 18;
constexpr std::int32_t crop_margin = 16;
constexpr std::size_t event_kinds = 5;

// The user's cells from `low` to `high`, both included.
struct Window {
    Point low;
    Point high;
};

Window window_of(const Map& map, const Query& query, std::span<const Trace> traces) {
    const Point size = map.frame.size(map.grid);
    Window used{size, {-1, -1}};
    const auto include = [&](Point p) {
        require_inside("the point", p, size.x, size.y);
        used = {{std::min(used.low.x, p.x), std::min(used.low.y, p.y)},
                {std::max(used.high.x, p.x), std::max(used.high.y, p.y)}};
    };
    for (const Point start : query.starts) include(start);
    for (const Trace& trace : traces) {
        for (const Event& event : trace.events) include(event.cell);
        if (!trace.cut) std::ranges::for_each(trace.result.path, include);
    }
    if (std::int64_t{size.x} * size.y <= max_whole_cells || used.high.x < 0) return {{0, 0}, size - Point{1, 1}};
    return {{std::max(used.low.x - crop_margin, 0), std::max(used.low.y - crop_margin, 0)},
            {std::min(used.high.x + crop_margin, size.x - 1), std::min(used.high.y + crop_margin, size.y - 1)}};
}

std::string json_number(double number) { return std::isfinite(number) ? decimal(number, 12) : "null"; }

// None of the strings that go into the JSON comes from the user.
std::string json_string(std::string_view text) { return std::string("\"").append(text).append("\""); }

std::string json_point(Point p) { return '[' + to_string(p) + ']'; }

template <class Items, class Format>
void write_array(std::ostream& out, std::string_view key, const Items& items, Format format) {
    out << json_string(key) << ":[";
    const char* separator = "";
    for (const auto& item : items) out << std::exchange(separator, ",") << format(item);
    out << "],";
}

void write_ground(std::ostream& out, const Map& map, const Window& window) {
    const Point wall = map.frame.thin_walls ? Point{1, 1} : Point{};
    const Point low = map.frame.to_grid(window.low) - wall;
    const Point high = map.frame.to_grid(window.high) + wall;
    const Range costs = cost_range(map.grid);
    std::vector<std::uint8_t> open((static_cast<std::size_t>(high.x - low.x + 1) * (high.y - low.y + 1) + 7) / 8);
    std::vector<std::uint8_t> shades;
    std::size_t at = 0;
    for (std::int32_t y = low.y; y <= high.y; ++y) {
        for (std::int32_t x = low.x; x <= high.x; ++x, ++at) {
            const bool is_open = map.grid.is_open({x, y});
            open[at / 8] |= static_cast<std::uint8_t>((is_open ? 1 : 0) << at % 8);
            if (costs.high <= costs.low) continue;
            shades.push_back(static_cast<std::uint8_t>(is_open ? 255 * costs.log_share(map.grid.cost({x, y})) : 0));
        }
    }
    out << R"("size":)" << json_point(map.frame.size(map.grid)) << R"(,"corner":)" << json_point(window.low)
        << R"(,"shown":)" << json_point(window.high - window.low + Point{1, 1}) << R"(,"thinWalls":)"
        << (map.frame.thin_walls ? "true" : "false") << R"(,"open":")" << base64(open) << R"(","shades":")"
        << base64(shades) << "\",";
}

std::string_view summary_of(Algorithm algorithm) {
    const auto known = std::ranges::find(algorithms(), algorithm, &AlgorithmInfo::algorithm);
    return known != algorithms().end() ? known->summary : "";
}

void write_trace(std::ostream& out, const Trace& trace) {
    // Cells are numbered in the order that the search met them, so that the page's work follows the search's.
    std::unordered_map<std::int64_t, std::size_t> numbers;
    std::vector<Point> cells;
    out << '{';
    write_array(out, "events", trace.events, [&](const Event& event) {
        const auto [entry, is_new] = numbers.try_emplace(std::int64_t{event.cell.y} << 32 | event.cell.x, cells.size());
        if (is_new) cells.push_back(event.cell);
        return std::to_string(entry->second * event_kinds + static_cast<std::size_t>(event.kind));
    });
    write_array(out, "costs", trace.events, [](const Event& event) { return json_number(event.cost); });
    write_array(out, "cells", cells, [](Point cell) { return to_string(cell); });

    const Result& result = trace.result;
    write_array(out, "path", trace.cut || result.path.empty() ? std::vector<Point>{} : every_cell(result.path),
                [](Point cell) { return to_string(cell); });
    out << R"("algorithm":)" << json_string(to_string(result.algorithm)) << R"(,"summary":)"
        << json_string(summary_of(result.algorithm)) << R"(,"cut":)" << (trace.cut ? "true" : "false")
        << R"(,"status":)" << json_string(to_string(result.status)) << R"(,"cost":)" << json_number(result.cost)
        << R"(,"steps":)" << std::to_string(result.steps) << R"(,"expanded":)" << std::to_string(result.expanded)
        << '}';
}

void write_data(std::ostream& out, const Map& map, const Window& window, const Ends& ends,
                std::span<const Trace> traces) {
    const auto users_point = [&](Point on_grid) { return json_point(map.frame.to_user(on_grid)); };
    out << '{';
    write_ground(out, map, window);
    write_array(out, "starts", ends.starts, users_point);
    write_array(out, "goals", ends.goals, users_point);
    out << R"("traces":[)";
    for (const Trace& trace : traces) {
        if (&trace != traces.data()) out << ',';
        write_trace(out, trace);
    }
    out << "]}";
}

}  // namespace
}  // namespace detail::drawing

void write_replay(std::ostream& out, const Map& map, const Query& query, std::span<const Trace> traces,
                  std::string_view title) {
    namespace drawing = detail::drawing;
    if (traces.empty()) throw InputError("a replay needs at least one trace; Solver::record makes them");
    const drawing::Window window = drawing::window_of(map, query, traces);
    const drawing::Ends ends = drawing::ends_on_grid(map, query, {});

    std::string_view page = drawing::viewer_page();
    const auto copy_up_to = [&](std::string_view slot) {
        const std::size_t at = page.find(slot);
        out << page.substr(0, at);
        page.remove_prefix(at + slot.size());
    };
    copy_up_to("{{title}}");
    out << drawing::escaped(title);
    copy_up_to("{{title}}");
    out << drawing::escaped(title);
    copy_up_to("{{data}}");
    drawing::write_data(out, map, window, ends, traces);
    out << page;
}

}  // namespace mazepath
