// One question to a solver.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "mazepath/algorithm.hpp"
#include "mazepath/point.hpp"

namespace mazepath {

/// The outermost row or column on one side of a grid, or on all four.
enum class Edge : std::uint8_t { top, bottom, left, right, border };

/// Every cell of a path; only its ends and turning points; or nothing but its cost and steps.
enum class PathForm : std::uint8_t { cells, turns, none };

/// The best pair of a start and a goal wins.
struct Query {
    std::vector<Point> starts{};
    std::vector<Point> goals{};
    /// Each usable cell of these edges is a goal too.
    std::vector<Edge> goal_edges{};

    /// A path that costs more is no path.
    double max_cost = std::numeric_limits<double>::infinity();
    /// If no goal can be reached, go to the reachable cell nearest to one in a straight line; ties go to
    /// the cheaper. A goal may then be a wall.
    bool nearest = false;
    /// Of the shortest paths, take one with the fewest turns.
    bool fewest_turns = false;
    /// Fill `Result::waypoints`.
    bool smooth = false;
    PathForm path_form = PathForm::cells;

    Algorithm algorithm = Algorithm::automatic;
    /// The search stops with `Status::limit` after this many expansions. 0 takes the algorithm's default.
    std::uint64_t max_expansions = 0;
};

/// The two ends of one query in a batch.
struct Trip {
    Point start{};
    Point goal{};
};

}  // namespace mazepath
