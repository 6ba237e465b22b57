// Of the shortest paths through some stops, one with the fewest turns. The turns at the stops count too.
#pragma once

#include <functional>
#include <vector>

#include "search/planner.hpp"
#include "search/problem.hpp"
#include "solver/stop_orders.hpp"

namespace mazepath::detail::solver {

struct StraightestTour {
    std::vector<std::size_t> order;
    /// Empty if a search stopped at its limit.
    std::vector<Result> legs;
};

/// The problem from one stop to another. The number of stops stands for the starts, and for the goals.
using LegProblem = std::function<search::Problem(std::size_t from, std::size_t to)>;

/// Every leg must have a path. The stops are visited in one of the cheapest `orders` or, if that is null, as numbered.
[[nodiscard]] StraightestTour find_straightest_tour(search::Workspace& workspace, std::size_t stops,
                                                    const StopOrders* orders, const LegProblem& leg_problem,
                                                    const Control& control);

}  // namespace mazepath::detail::solver
