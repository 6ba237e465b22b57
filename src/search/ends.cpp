#include "search/ends.hpp"

#include "grid/clearance.hpp"
#include "grid/edges.hpp"
#include "grid/outside.hpp"

namespace mazepath::detail {

namespace {

void check_has_start(std::span<const Point> starts) {
    if (starts.empty()) throw InputError("there is no start; give one with --start");
}

}  // namespace

void check_has_ends(const Query& query) {
    check_has_start(query.starts);
    if (query.goals.empty() && query.goal_edges.empty()) throw InputError("there is no goal; give one with --goal");
}

void check_starts(const Terrain& terrain, std::span<const Point> starts) {
    check_has_start(starts);
    for (const Point start : starts) require_usable("the start", start, terrain.grid().bits(), terrain.usable());
}

void check_max_cost(double max_cost) {
    if (!(max_cost >= 0)) throw InputError("--max-cost must be a number of 0 or more");
}

std::vector<Point> checked_goals(const Terrain& terrain, const Query& query) {
    check_has_ends(query);
    const Bits& open = terrain.grid().bits();
    for (const Point goal : query.goals) {
        require_inside("the goal", goal, open.width(), open.height());
        if (!query.nearest) require_usable("the goal", goal, open, terrain.usable());
    }
    std::vector<Point> goals = query.goals;
    for (const Edge edge : query.goal_edges) {
        for_each_cell_of(edge, open.width(), open.height(), [&](Point goal) { goals.push_back(goal); });
    }
    return goals;
}

}  // namespace mazepath::detail
