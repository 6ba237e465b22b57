#include "map/checked_ends.hpp"

#include "map/bounds.hpp"
#include "map/edges.hpp"

namespace mazepath::detail::inline map {

void refuse_end(const Grid& grid, const Rules& rules, std::string_view what, Point end) {
    require_inside(what, end, {grid.width(), grid.height()});
    Message message{std::string(what) + " ", to_place(end)};
    if (!grid.is_open(end)) {
        message += {grid.has_costs() ? " is on a wall, or a cell with no data" : " is on a wall"};
        throw BlockedError(message += {"; choose an open cell (", Message::AxisOrder{}, ")"});
    }
    message +=
        {" is too near a wall or the map's edge; move it, or lower ", rules.unit > 1 ? Option::unit : Option::radius};
    throw BlockedError(message, ErrorCode::near_wall);
}

void check_starts(const Terrain& terrain, std::span<const Point> starts) {
    if (starts.empty()) throw InputError(Message{"there is no start; give ", Option::start}, ErrorCode::unknown_ends);
    for (const Point start : starts) require_usable(terrain, "the start", start);
}

std::vector<Point> checked_goals(const Terrain& terrain, const Query& query) {
    check_starts(terrain, query.starts);
    if (query.goals.empty() && query.goal_edges.empty()) {
        throw InputError(Message{"there is no goal; give ", Option::goal}, ErrorCode::unknown_ends);
    }
    const auto may_be_goal = [&](Point p) { return query.nearest ? terrain.grid().contains(p) : terrain.is_usable(p); };
    for (const Point goal : query.goals) {
        if (!may_be_goal(goal)) refuse_end(terrain.grid(), terrain.rules(), "the goal", goal);
    }
    std::vector<Point> goals = query.goals;
    add_edge_cells(query.goal_edges, terrain.size(), goals, may_be_goal);
    return goals;
}

}  // namespace mazepath::detail::inline map
