#include "mazepath/map_query.hpp"

#include "mazepath/map.hpp"

namespace mazepath {

bool MapQuery::add_goal(std::string_view name) {
    if (name == "centre" || name == "center") return goal_centre = true;
    if (name == "keys") return goal_keys = true;
    const std::optional<std::size_t> edge = option_info(Option::goal).find_choice(name);
    if (edge) goal_edges.push_back(static_cast<Edge>(*edge));
    return edge.has_value();
}

Query MapQuery::flat() const {
    return {.starts = detail::to_points(starts),
            .goals = detail::to_points(goals),
            .goal_edges = goal_edges,
            .max_cost = max_cost,
            .nearest = nearest,
            .fewest_turns = fewest_turns,
            .smooth = smooth,
            .path_form = path_form,
            .algorithm = algorithm,
            .max_expansions = max_expansions};
}

Result MapResult::flat() const {
    return {.status = status,
            .cost = cost,
            .steps = steps,
            .start = start.flat(),
            .goal = goal.flat(),
            .path = detail::to_points(path),
            .waypoints = detail::to_points(waypoints),
            .algorithm = algorithm,
            .expanded = expanded,
            .length = length,
            .exact = exact};
}

std::optional<Option> detail::carries(const Map& map, const MapRules& rules) {
    if (rules.turn_cost > 0) return Option::turn_cost;
    if (rules.break_walls > 0) return Option::break_walls;
    return map.keys.empty() ? std::nullopt : std::optional(Option::keys);
}

}  // namespace mazepath
