// Converting ends, paths, costs, limits and fields between the user's coordinates and the grid's.
#include "mazepath/frame.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "map/bounds.hpp"
#include "map/cost_limit.hpp"
#include "map/edges.hpp"

namespace mazepath {
namespace {

// Between thin walls, the grid's other points are doorways.
bool is_users_cell(Point p) { return p.x % 2 == 1 && p.y % 2 == 1; }

// A search has the doorways on its frontier, where its user thinks of the cells behind them. So each cell's discovery
// swaps places with that of the doorway that led to it.
void discover_through_doorways(std::vector<Event>& events) {
    std::unordered_map<Point, std::size_t> discoveries;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event event = events[i];
        if (event.kind != EventKind::discover) continue;
        if (!is_users_cell(event.cell)) {
            discoveries[event.cell] = i;
            continue;
        }
        for (const Point step : std::span(directions).first(4)) {
            const auto found = discoveries.find(event.cell + step);
            if (found == discoveries.end() || std::abs(events[found->second].cost + 1 - event.cost) > 1e-6) continue;
            std::swap(events[i], events[found->second]);
            discoveries.erase(found);
            break;
        }
    }
}

}  // namespace

Point Frame::size(const Grid& grid) const { return to_user(Point{grid.width(), grid.height()}); }

Point Frame::to_grid(Point point) const {
    // The clamp keeps a point that is far off the map from overflowing back onto it.
    const auto doubled = [](std::int32_t value) { return 2 * std::clamp(value, -(1 << 29), 1 << 29) + 1; };
    return thin_walls ? Point{doubled(point.x), doubled(point.y)} : point;
}

double Frame::to_grid(double cost) const { return thin_walls ? 2 * std::floor(detail::with_tolerance(cost)) : cost; }

Rules Frame::to_grid(const Rules& rules) const {
    const auto refuse_if = [&](bool is_given, const Message::Setting& setting) {
        if (thin_walls && is_given)
            throw UnsupportedError(Message{"a thin-wall maze cannot serve ", setting, "; leave it out"});
    };
    refuse_if(rules.radius != 0, Option::radius);
    refuse_if(rules.unit != 1, Option::unit);
    refuse_if(rules.moves != Moves::four, {Option::moves, "8"});
    refuse_if(rules.cell_size != CellSize{}, Option::cell_size);
    // A smoothed line that cut a post's corner would turn in a doorway, which is no cell of the user's.
    return thin_walls ? Rules{.step_cost = rules.step_cost} : rules;
}

Query Frame::to_grid(Query query, const Grid& grid) const {
    const Point cells = size(grid);
    for (const Point start : query.starts) detail::require_inside("the start", start, cells);
    for (const Point goal : query.goals) detail::require_inside("the goal", goal, cells);
    if (!thin_walls) return query;
    detail::add_edge_cells(std::exchange(query.goal_edges, {}), cells, query.goals, [](Point) { return true; });
    for (Point& start : query.starts) start = to_grid(start);
    for (Point& goal : query.goals) goal = to_grid(goal);
    query.max_cost = to_grid(query.max_cost);
    return query;
}

Point Frame::to_user(Point point) const { return thin_walls ? Point{point.x / 2, point.y / 2} : point; }

Result Frame::to_user(Result result) const {
    if (!thin_walls) return result;
    for (std::vector<Point>* points : {&result.path, &result.waypoints}) {
        std::erase_if(*points, [](Point p) { return !is_users_cell(p); });
        for (Point& point : *points) point = to_user(point);
    }
    result.start = to_user(result.start);
    result.goal = to_user(result.goal);
    result.cost /= 2;
    result.length /= 2;
    result.steps /= 2;
    return result;
}

Field Frame::to_user(Field field) const {
    if (!thin_walls) return field;
    Field cells{.width = field.width / 2, .height = field.height / 2, .toward_goals = field.toward_goals};
    for (std::int64_t y = 1; y < field.height; y += 2) {
        for (std::int64_t x = 1; x < field.width; x += 2) {
            cells.costs.push_back(field.costs[y * field.width + x] / 2);
            cells.flow.push_back(field.flow[y * field.width + x]);
            if (!field.sources.empty()) cells.sources.push_back(field.sources[y * field.width + x]);
        }
    }
    return cells;
}

Trace Frame::to_user(Trace trace) const {
    if (!thin_walls) return trace;
    discover_through_doorways(trace.events);
    std::erase_if(trace.events, [](const Event& event) { return !is_users_cell(event.cell); });
    for (Event& event : trace.events) event = {event.kind, to_user(event.cell), event.cost / 2};
    trace.result = to_user(std::move(trace.result));
    return trace;
}

}  // namespace mazepath
