// What listing and counting routes both need: the legal steps, and each cell's cost to the nearest goal.
#pragma once

#include <limits>
#include <string>
#include <vector>

#include "map/cost_limit.hpp"
#include "map/length.hpp"
#include "map/terrain.hpp"
#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::search::routes {

/// The steps of each kind in a route, which fix its length exactly.
struct Steps {
    std::uint32_t straight = 0;
    std::uint32_t diagonal = 0;

    [[nodiscard]] Steps plus(Direction direction) const {
        return is_diagonal(direction) ? Steps{straight, diagonal + 1} : Steps{straight + 1, diagonal};
    }
    [[nodiscard]] double cost() const { return cost_of_steps(straight, diagonal); }
};

class GoalDistances {
public:
    /// The query must be resolved. This keeps a copy of the usable cells.
    GoalDistances(const Terrain& terrain, const Query& query, const Control& control);
    GoalDistances(const GoalDistances&) = delete;
    GoalDistances& operator=(const GoalDistances&) = delete;
    ~GoalDistances() = default;

    /// The distinct starts that are within `max_cost` of a goal, nearest first.
    [[nodiscard]] const std::vector<Point>& starts() const { return starts_; }
    /// The cost of a length of one cell. All costs here but `shortest_cost` are lengths in cells.
    [[nodiscard]] double cost_scale() const { return cost_scale_; }
    [[nodiscard]] double shortest_cost() const {
        return starts_.empty() ? std::numeric_limits<double>::infinity() : shortest_.cost() * cost_scale_;
    }

    [[nodiscard]] std::size_t size() const { return to_goal_.costs.size(); }
    [[nodiscard]] std::size_t index(Point p) const { return static_cast<std::size_t>(p.y) * to_goal_.width + p.x; }

    [[nodiscard]] DirectionSet steps_from(Point p) const { return neighbours_.steps_from(usable_.bits().cell(p)); }
    [[nodiscard]] bool is_goal(Point p) const { return cost_to_goal(p) == 0; }
    /// The first step of a shortest path from a cell that is not a goal.
    [[nodiscard]] Direction toward_goal(Point p) const { return to_goal_.flow[index(p)]; }

    /// Whether a route that took `taken` to reach `p` can still be a shortest one.
    [[nodiscard]] bool is_on_shortest(Point p, Steps taken) const {
        // √2 is irrational, so all shortest routes have the same number of steps of each kind.
        return taken.straight <= shortest_.straight && taken.diagonal <= shortest_.diagonal &&
               cost_to_goal(p) ==
                   cost_of_steps(shortest_.straight - taken.straight, shortest_.diagonal - taken.diagonal);
    }

    /// Whether such a route may still end within `max_cost`. Before a goal the sum has two rounded parts, so it is
    /// lowered a little; on a goal it is exact.
    [[nodiscard]] bool is_affordable(Point p, Steps taken) const {
        constexpr double below_rounding = 1 - 1e-9;
        return cost_limit_.allows(taken.cost() + cost_to_goal(p) * below_rounding);
    }

private:
    [[nodiscard]] double cost_to_goal(Point p) const { return to_goal_.costs[index(p)]; }

    Grid usable_;
    Neighbours neighbours_;
    double cost_scale_;
    CostLimit cost_limit_;
    Field to_goal_;
    std::vector<Point> starts_;
    Steps shortest_;
};

/// The number of shortest routes, in decimal.
[[nodiscard]] std::string count_shortest(const GoalDistances& distances, const Control& control);

}  // namespace mazepath::detail::search::routes
