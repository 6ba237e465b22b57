// Fills the replay page with the maze and the traces or agents, as the JSON that web/viewer/data.js describes.
#include <algorithm>
#include <unordered_map>

#include "base/json_writer.hpp"
#include "base/option_table.hpp"
#include "draw/agent_recording.hpp"
#include "draw/centre_line.hpp"
#include "draw/colours.hpp"
#include "draw/cost_scale.hpp"
#include "draw/markup.hpp"
#include "draw/plan.hpp"
#include "draw/recording.hpp"
#include "map/box.hpp"

namespace mazepath {
namespace detail::draw {
namespace {

// A larger map is cropped to where the searches or the agents went.
constexpr std::int64_t max_whole_cells = 1 << 18;
constexpr std::int32_t crop_margin = 16;
constexpr std::size_t event_kinds = 5;
// Fewer digits than a double has, so that equal costs that were added up in different orders show as equal.
constexpr int cost_digits = 12;

// A trace on the plan's sheet. `path` lists every cell, and `breaks` are the indexes at which a new line starts.
struct Track {
    const MapTrace& trace;
    std::vector<Point> path{};
    std::vector<std::size_t> breaks{};
};

Track track_of(const Plan& plan, const MapTrace& trace) {
    Track track{trace};
    std::vector<std::vector<Point>> lines = plan.lines(trace.result, PathForm::cells);
    // The page shows a search only in the first of three projections.
    if (plan.projects()) lines.resize(lines.size() / 3);
    for (const std::vector<Point>& line : lines) {
        if (!track.path.empty()) track.breaks.push_back(track.path.size());
        track.path.insert(track.path.end(), line.begin(), line.end());
    }
    return track;
}

// The part of the sheet that the page holds, in the user's cells.
Box window_of(const Plan& plan, std::span<const Track> tracks, bool may_crop) {
    const MapQuery& query = plan.drawing().ends;
    const Point size = plan.size();
    Box used{size, {-1, -1}};
    const auto include = [&](Point p) { used.include({p, p}); };
    for (const std::vector<Place>* ends : {&query.starts, &query.goals}) {
        for (const Place end : *ends) include(plan.point(end));
    }
    for (const Track& track : tracks) {
        for (const MapEvent& event : track.trace.events) include(plan.point(event.place));
        std::ranges::for_each(track.path, include);
        for (const Vertex vertex : plan.line(track.trace.result))
            include({static_cast<std::int32_t>(vertex.x), static_cast<std::int32_t>(vertex.y)});
    }
    for (const std::vector<Place>& path : plan.drawing().agents) {
        for (const Place place : path) include(plan.point(place));
    }
    const Panel& first = plan.panels().front();
    const Box whole =
        plan.projects() ? Box{first.corner, first.corner + first.size - Point{1, 1}} : Box{{}, size - Point{1, 1}};
    if (!may_crop || std::int64_t{whole.width()} * whole.height() <= max_whole_cells || used.high.x < 0) return whole;
    return {{std::max(used.low.x - crop_margin, whole.low.x), std::max(used.low.y - crop_margin, whole.low.y)},
            {std::min(used.high.x + crop_margin, whole.high.x), std::min(used.high.y + crop_margin, whole.high.y)}};
}

void write_shape(JsonWriter& json, const Plan& plan) {
    const Drawing& drawing = plan.drawing();
    const Map& map = drawing.map;
    json.key("size").array([&] {
        json.value(map.size().x);
        json.value(map.size().y);
        if (map.frame.has_floors()) json.value(map.size().z);
    });
    const std::optional<Hexagons>& hexagons = plan.hexagons();
    json.key("hexLayout").value(hexagons ? choice_name(Option::hex_layout, hexagons->layout) : "");
    json.key("panels").array(plan.panels().first(plan.projects() ? 1 : plan.panels().size()),
                             [&](const Panel& panel) { json.tuple(panel.corner.x, panel.corner.y); });
    const Frame labels = map.report.editor_frame.value_or(Frame());
    json.key("firstTile").tuple(labels.first_tile.x, labels.first_tile.y);
    // On a staggered level, the editor's coordinates repeat with every second column and row of the grid.
    json.key("stagger").array([&] {
        if (!labels.stagger) return;
        for (const Point point : {Point{}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}})
            json.tuple(labels.to_user(point).x, labels.to_user(point).y);
    });
    json.key("isRowFirst").value(map.report.numbering.is_row_first);
    json.key("firstNumber").value(map.report.numbering.first);
    json.key("projects").value(plan.projects());
    json.key("revisits").value(plan.projects() || is_stateful(map, drawing.rules) || !drawing.ends.via.empty());
    json.key("maxCost").value(drawing.ends.max_cost, cost_digits);
    json.key("links").array(plan.links(),
                            [&](const Leap& link) { json.tuple(link.from.x, link.from.y, link.to.x, link.to.y); });
    json.key("signs").array(plan.signs(), [&](const Sign& sign) {
        const Rgb colour = sign.is_arrow ? Rgb{} : key_colour(sign.symbol);
        constexpr std::array<std::string_view, 4> arrows{"↑", "←", "↓", "→"};
        json.tuple(
            sign.cell.x, sign.cell.y,
            sign.is_arrow ? arrows.at(std::string_view("^<v>").find(sign.symbol)) : std::string_view(&sign.symbol, 1),
            packed(colour));
    });
}

// Visits the window's points on the grid, row by row.
template <class Visit>
void each_point(const Plan& plan, const Box& window, const Visit& visit) {
    const Point wall = plan.has_thin_walls() ? Point{1, 1} : Point{};
    const Point low = plan.to_grid(window.low) - wall;
    const Point high = plan.to_grid(window.high) + wall;
    for (std::int32_t y = low.y; y <= high.y; ++y) {
        for (std::int32_t x = low.x; x <= high.x; ++x) visit(Point{x, y});
    }
}

void write_walls(JsonWriter& json, const Plan& plan, const Box& window) {
    std::vector<std::uint8_t> open;
    std::size_t at = 0;
    each_point(plan, window, [&](Point p) {
        if (at % 8 == 0) open.push_back(0);
        open.back() |= static_cast<std::uint8_t>((plan.grid().is_open(p) ? 1 : 0) << at++ % 8);
    });
    json.key("corner").tuple(window.low.x, window.low.y);
    json.key("shown").tuple(window.width(), window.height());
    json.key("thinWalls").value(plan.has_thin_walls());
    json.key("open").value(base64(open));
}

void write_costs(JsonWriter& json, const Plan& plan, const Box& window) {
    const Grid& grid = plan.grid();
    const Range range = cost_range(grid);
    const auto share_of = log_shares(range);
    std::vector<std::uint8_t> shades;
    std::vector<Range> shade_costs(range.high > range.low ? 256 : 0);
    if (!shade_costs.empty()) {
        each_point(plan, window, [&](Point p) {
            const bool is_open = grid.is_open(p);
            shades.push_back(static_cast<std::uint8_t>(is_open ? 255 * share_of(grid.cost(p)) + 0.5 : 0));
            if (is_open) shade_costs[shades.back()].include(grid.cost(p));
        });
    }
    std::vector<float> costs;
    if (std::ranges::any_of(shade_costs, [](const Range& shade) { return shade.high > shade.low; }))
        each_point(plan, window, [&](Point p) { costs.push_back(static_cast<float>(grid.cost(p))); });
    json.key("shades").value(base64(shades));
    json.key("costRange").tuple(range.low, range.high);
    json.key("shadeCosts").array(shade_costs, [&](const Range& shade) { json.value(shade.low); });
    json.key("costs").value(
        base64({reinterpret_cast<const std::uint8_t*>(costs.data()), sizeof(float) * costs.size()}));
}

void write_names(JsonWriter& json, Algorithm algorithm) {
    const auto known = std::ranges::find(algorithms(), algorithm, &AlgorithmInfo::algorithm);
    json.key("algorithm").value(to_string(algorithm));
    json.key("title").value(known != algorithms().end() ? known->title : "");
    json.key("summary").value(known != algorithms().end() ? known->summary : "");
}

void write_centre_line(JsonWriter& json, const Plan& plan, const MapResult& result) {
    CentreLine line;
    if (plan.centres(result) && !plan.has_thin_walls() && !result.path.empty())
        line = centre_line(plan.grid(), plan.lines(result, PathForm::turns).front());
    json.key("corridor").value(line.corridor, 4);
    json.key("centreLine").array(line.points, [&](Spot spot) {
        json.value(spot.x, 7);
        json.value(spot.y, 7);
    });
}

void write_trace(JsonWriter& json, const Plan& plan, const Track& track) {
    const MapTrace& trace = track.trace;
    const auto write_coordinates = [&](auto point) {
        json.value(point.x);
        json.value(point.y);
    };
    const std::span segments =
        std::span(trace.segments).first(trace.segments.size() == trace.events.size() ? trace.events.size() : 0);
    // Cells are numbered in the order that the search met them, so the page's work grows with the search, not the map.
    // A corner is told from the cell below and right of it by negative coordinates.
    std::unordered_map<Point, std::size_t> numbers;
    std::vector<Vertex> cells;
    json.key("events").array(trace.events, [&](const MapEvent& event) {
        const Point cell = plan.point(event.place);
        const Vertex at = segments.empty() ? to_vertex(cell) : segments[&event - trace.events.data()].to;
        const auto [entry, is_new] =
            numbers.try_emplace(at == to_vertex(cell) ? cell : Point{-1, -1} - cell, cells.size());
        if (is_new) cells.push_back(at);
        json.value(entry->second * event_kinds + static_cast<std::size_t>(event.kind));
    });
    json.key("costs").array(trace.events, [&](const MapEvent& event) { json.value(event.cost, cost_digits); });
    json.key("keys").array(std::span(trace.events).first(plan.drawing().map.keys.empty() ? 0 : trace.events.size()),
                           [&](const MapEvent& event) { json.value(event.keys); });
    json.key("cells").array(cells, write_coordinates);
    json.key("sources").array(segments, [&](const Segment& segment) { write_coordinates(segment.from); });

    const MapResult& result = trace.result;
    json.key("path").array(track.path, write_coordinates);
    json.key("line").array(result.line, write_coordinates);
    json.key("breaks").array(track.breaks, [&](std::size_t index) { json.value(index); });
    write_centre_line(json, plan, result);
    write_names(json, result.algorithm);
    json.key("exact").value(result.exact);
    json.key("cut").value(trace.cut);
    json.key("status").value(to_string(result.status));
    json.key("cost").value(result.cost, cost_digits);
    json.key("steps").value(result.steps);
    json.key("expanded").value(result.expanded);
}

}  // namespace
}  // namespace detail::draw

std::string detail::draw::recording(const Drawing& drawing, std::span<const MapTrace> traces, bool may_crop) {
    using namespace detail::draw;
    const Plan plan(drawing);
    std::vector<MapTrace> renumbered;
    if (plan.renumbered() != nullptr) {
        for (const MapTrace& trace : traces) renumbered.push_back(plan.renumbered()->converted(trace));
        traces = renumbered;
    }
    std::vector<Track> tracks;
    for (const MapTrace& trace : traces) tracks.push_back(track_of(plan, trace));
    const Box window = window_of(plan, tracks, may_crop);
    const Ends ends = plan.ends({});

    std::string data;
    TextWriter text(data);
    JsonWriter json(text, JsonWriter::Spacing::compact);
    const auto write_end = [&](Point cell) {
        if (!plan.projects() || window.contains(cell)) json.tuple(cell.x, cell.y);
    };
    json.object([&] {
        write_shape(json, plan);
        write_walls(json, plan, window);
        write_costs(json, plan, window);
        json.key("starts").array(ends.starts, write_end);
        json.key("goals").array(ends.goals, write_end);
        json.key("traces").array(tracks,
                                 [&](const Track& track) { json.object([&] { write_trace(json, plan, track); }); });
        if (traces.empty() && !drawing.agents.empty()) write_agents(json.key("agents"), plan);
    });
    text.flush();
    return data;
}

void Drawing::write_replay(std::ostream& out, std::span<const MapTrace> traces, std::string_view title) const {
    namespace draw = detail::draw;
    if (traces.empty() && agents.empty())
        throw InputError("a replay needs at least one trace or agent; MapSolver::record makes a trace");
    const std::string data = detail::draw::recording(*this, traces, true);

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
    out << data << page;
}

}  // namespace mazepath
