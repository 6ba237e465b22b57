// Fills the replay page with the maze and the traces, as the JSON that viewer/data.js describes.
#include <algorithm>
#include <unordered_map>

#include "core/json_writer.hpp"
#include "draw/cost_scale.hpp"
#include "draw/marked_points.hpp"
#include "draw/markup.hpp"
#include "draw/viewer_page.hpp"
#include "grid/bounds.hpp"
#include "grid/box.hpp"
#include "grid/polyline.hpp"
#include "mazepath/draw.hpp"

namespace mazepath {
namespace detail::draw {
namespace {

// A larger map is cropped to where the searches went.
constexpr std::int64_t max_whole_cells = 1 << 18;
constexpr std::int32_t crop_margin = 16;
constexpr std::size_t event_kinds = 5;
// Fewer than a double has, so that equal costs that were added up in different orders show as equal.
constexpr int cost_digits = 12;

// The part of the map that the page holds, in the user's cells.
Box window_of(const Map& map, const Query& query, std::span<const Trace> traces) {
    const Point size = map.frame.size(map.grid);
    Box used{size, {-1, -1}};
    const auto include = [&](Point p) {
        require_inside("the point", p, size);
        used.include({p, p});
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

void write_ground(JsonWriter& json, const Map& map, const Box& window) {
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
            shades.push_back(static_cast<std::uint8_t>(is_open ? 255 * log_shares(costs)(map.grid.cost({x, y})) : 0));
        }
    }
    const Point size = map.frame.size(map.grid);
    json.key("size").tuple(size.x, size.y);
    json.key("corner").tuple(window.low.x, window.low.y);
    json.key("shown").tuple(window.width(), window.height());
    json.key("thinWalls").value(map.frame.thin_walls);
    json.key("open").value(base64(open));
    json.key("shades").value(base64(shades));
}

std::string_view summary_of(Algorithm algorithm) {
    const auto known = std::ranges::find(algorithms(), algorithm, &AlgorithmInfo::algorithm);
    return known != algorithms().end() ? known->summary : "";
}

void write_trace(JsonWriter& json, const Trace& trace) {
    const auto write_coordinates = [&](Point cell) {
        json.value(cell.x);
        json.value(cell.y);
    };
    // Cells are numbered in the order that the search met them, so that the page's work follows the search's.
    std::unordered_map<Point, std::size_t> numbers;
    std::vector<Point> cells;
    json.key("events").array(trace.events, [&](const Event& event) {
        const auto [entry, is_new] = numbers.try_emplace(event.cell, cells.size());
        if (is_new) cells.push_back(event.cell);
        json.value(entry->second * event_kinds + static_cast<std::size_t>(event.kind));
    });
    json.key("costs").array(trace.events, [&](const Event& event) { json.value(event.cost, cost_digits); });
    json.key("cells").array(cells, write_coordinates);

    const Result& result = trace.result;
    json.key("path").array(trace.cut || result.path.empty() ? std::vector<Point>{} : every_cell(result.path),
                           write_coordinates);
    json.key("algorithm").value(to_string(result.algorithm));
    json.key("summary").value(summary_of(result.algorithm));
    json.key("cut").value(trace.cut);
    json.key("status").value(to_string(result.status));
    json.key("cost").value(result.cost, cost_digits);
    json.key("steps").value(result.steps);
    json.key("expanded").value(result.expanded);
}

void write_data(std::ostream& out, const Map& map, const Box& window, const Ends& ends, std::span<const Trace> traces) {
    TextWriter text(out);
    JsonWriter json(text, JsonWriter::Spacing::compact);
    const auto write_end = [&](Point on_grid) {
        const Point cell = map.frame.to_user(on_grid);
        json.tuple(cell.x, cell.y);
    };
    json.object([&] {
        write_ground(json, map, window);
        json.key("starts").array(ends.starts, write_end);
        json.key("goals").array(ends.goals, write_end);
        json.key("traces").array(traces, [&](const Trace& trace) { json.object([&] { write_trace(json, trace); }); });
    });
    text.flush();
}

}  // namespace
}  // namespace detail::draw

void write_replay(std::ostream& out, const Map& map, const Query& query, std::span<const Trace> traces,
                  std::string_view title) {
    namespace draw = detail::draw;
    if (traces.empty()) throw InputError("a replay needs at least one trace; Solver::record makes them");
    const detail::Box window = draw::window_of(map, query, traces);
    const draw::Ends ends = draw::ends_on_grid(map, query, {});

    std::string_view page = draw::viewer_page();
    const auto copy_up_to = [&](std::string_view slot) {
        const std::size_t at = page.find(slot);
        out << page.substr(0, at);
        page.remove_prefix(at + slot.size());
    };
    copy_up_to("{{title}}");
    out << draw::escaped(title);
    copy_up_to("{{title}}");
    out << draw::escaped(title);
    copy_up_to("{{data}}");
    draw::write_data(out, map, window, ends, traces);
    out << page;
}

}  // namespace mazepath
