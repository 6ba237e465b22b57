// The start, the goal and the options of one search.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/algorithm.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// The outermost row or column on one side of a map, or on all four.
enum class Edge : std::uint8_t { top, bottom, left, right, border };

/// What `Result::path` holds: every cell, only the ends and the turning points, or nothing. The cost and the number of
/// steps are given in each case.
enum class PathForm : std::uint8_t { cells, turns, none };

/// Only the routes of the lowest cost, or every route that repeats no cell.
enum class RouteKind : std::uint8_t { shortest, all };

/// With several starts or goals, the solver finds the cheapest path from any start to any goal. If the starts or the
/// goals are empty, they come from the `Map`. A solver's function refuses an option that it does not use:
/// docs/options.md lists those options.
template <class Cell>
struct BasicQuery {
    std::vector<Cell> starts{};
    std::vector<Cell> goals{};
    /// Each usable cell of these edges is a goal too.
    std::vector<Edge> goal_edges{};
    /// The open cells that are nearest to the middle of the maze are goals too.
    bool goal_centre = false;

    /// A path that costs more than this is not returned.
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
    /// The search stops with `Status::limit` after this many expansions. 0 means the algorithm's default.
    std::uint64_t max_expansions = 0;

    /// Fill `Field::sources`.
    bool sources = false;
    /// Give each cell of a field the cost of the best path through it from a start to a goal.
    bool corridor = false;

    /// The goal is to collect all of the map's keys.
    bool goal_keys = false;
    /// Fill `Result::letters`.
    bool letters = false;

    /// Cells that other agents occupy, which are walls for this query only. The cells that the agent covers at a start
    /// are exempt, and so are those at a goal unless `nearest` is set. A field toward goals gives each of these cells
    /// the cost for the agent that stands there. A query is fastest when most of its avoided cells were also avoided by
    /// the previous query.
    std::vector<Cell> avoid{};
    /// Move a start, a goal or a stop that is not usable to the nearest usable cell within `snap_within`. From an open
    /// cell, it moves only along a line that crosses no wall. If there is no such cell, the query throws
    /// `BlockedError`.
    bool snap = false;
    /// Stops that the path must visit, in this order.
    std::vector<Cell> via{};
    /// Visit the stops in the cheapest order instead. There may then be up to 20.
    bool any_order = false;
    /// The farthest that `snap` may move a cell. Setting it also turns `snap` on. The default is two cells, or twice
    /// `Rules::radius` or `Rules::unit` if that is more.
    std::optional<double> snap_within{};

    /// Starts and goals that cover several cells, such as a town or a road. Each usable cell of an area counts. An area
    /// with no usable cell is snapped or refused like its first cell, and an empty area is skipped. In
    /// `Field::sources`, the areas are numbered after `starts` or `goals`.
    std::vector<std::vector<Cell>> start_areas{};
    std::vector<std::vector<Cell>> goal_areas{};
    /// More stops, after those of `via`. The path enters the cell of each area that makes it cheapest.
    std::vector<std::vector<Cell>> via_areas{};
    /// Barriers, such as lakes. They are like `avoid`, but only a start is exempt, and a field gives them no cost.
    std::vector<std::vector<Cell>> avoid_areas{};

    /// The order in which `plain_dfs`, `dfs`, `backtrack` and `bfs` try the directions, as in "RDLU". The default is
    /// "URLD" for `backtrack`, and "ULDR" for the others.
    std::string directions{};

    /// For a field: a number for each cell, in the order of `Field::costs`. Each usable cell whose number is finite is
    /// a start, and paths from it begin with that cost, which may be negative. In `Field::sources`, these cells are
    /// numbered in their order, after all other starts.
    std::vector<double> start_costs{};

    /// Adds a goal by its name: the name of an edge, "centre" or "keys". Returns false if the name is unknown.
    bool add_goal(std::string_view name);
};

/// The two ends of one query in a batch.
template <class Cell>
struct BasicTrip {
    Cell start{};
    Cell goal{};
};

/// A `Solver` takes the forms with points, and a `MapSolver` the forms with places.
using Query = BasicQuery<Point>;
using MapQuery = BasicQuery<Place>;
using Trip = BasicTrip<Point>;
using MapTrip = BasicTrip<Place>;

}  // namespace mazepath
