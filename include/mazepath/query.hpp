// One question to a solver.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "mazepath/algorithm.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// The outermost row or column on one side of a map, or on all four.
enum class Edge : std::uint8_t { top, bottom, left, right, border };

/// Every cell of a path; only its ends and turning points; or nothing but its cost and steps.
enum class PathForm : std::uint8_t { cells, turns, none };

/// The best pair of a start and a goal wins. The starts or the goals may be left out, and then come from the `Map`. An
/// option that the solver's function does not use is refused: docs/options.md lists those.
template <class Cell>
struct BasicQuery {
    std::vector<Cell> starts{};
    std::vector<Cell> goals{};
    /// Each usable cell of these edges is a goal too.
    std::vector<Edge> goal_edges{};
    /// The open cells that are nearest to the middle of the maze are goals too.
    bool goal_centre = false;

    /// A path that costs more is no path.
    double max_cost = std::numeric_limits<double>::infinity();
    /// If no goal can be reached, go to the reachable cell that is nearest to a goal in a straight line. Ties go to the
    /// cheaper cell. A goal may then be a wall.
    bool nearest = false;
    /// Of the shortest paths, take one with the fewest turns.
    bool fewest_turns = false;
    /// Fill `Result::waypoints`.
    bool smooth = false;
    PathForm path_form = PathForm::cells;
    Algorithm algorithm = Algorithm::automatic;
    /// The search stops with `Status::limit` after this many expansions. 0 takes the algorithm's default.
    std::uint64_t max_expansions = 0;

    /// Fill `Field::sources`.
    bool sources = false;
    /// Give each cell of a field the cost of the best path through it from a start to a goal.
    bool corridor = false;

    /// Holding all of the map's keys is a goal.
    bool goal_keys = false;
    /// Fill `Result::letters`.
    bool letters = false;

    /// Walls for this query alone, except the cells that the unit covers at a start. A query is fastest when most of
    /// its avoided cells were also avoided by the previous query.
    std::vector<Cell> avoid{};
    /// An end or a stop that is not usable moves to the nearest usable cell within `snap_within`, and from an open cell
    /// only along a line that crosses no wall. Without such a cell, the query throws `BlockedError`.
    bool snap = false;
    /// Stops on the way. They are visited in this order, or under `any_order` up to 20 in the cheapest order.
    std::vector<Cell> via{};
    bool any_order = false;
    /// It implies `snap`. The default is two cells, or twice the radius or the unit if that is more.
    std::optional<double> snap_within{};

    /// Adds the goal of this name: an edge's name, "centre" or "keys". False if the name is unknown.
    bool add_goal(std::string_view name);
};

/// The two ends of one query in a batch.
template <class Cell>
struct BasicTrip {
    Cell start{};
    Cell goal{};
};

/// A `Solver` counts in points, and a `MapSolver` in places.
using Query = BasicQuery<Point>;
using MapQuery = BasicQuery<Place>;
using Trip = BasicTrip<Point>;
using MapTrip = BasicTrip<Place>;

}  // namespace mazepath
