#include "mazepath/map_query.hpp"

#include "map/conversions.hpp"
#include "mazepath/option.hpp"

namespace mazepath {

bool MapQuery::add_goal(std::string_view name) {
    if (name == "centre" || name == "center") return goal_centre = true;
    if (name == "keys") return goal_keys = true;
    const std::optional<std::size_t> edge = option_info(Option::goal).find_choice(name);
    if (edge) goal_edges.push_back(static_cast<Edge>(*edge));
    return edge.has_value();
}

Query MapQuery::flat() const {
    return {.starts = detail::map::to_points(starts),
            .goals = detail::map::to_points(goals),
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
            .path = detail::map::to_points(path),
            .waypoints = detail::map::to_points(waypoints),
            .algorithm = algorithm,
            .expanded = expanded};
}

}  // namespace mazepath
