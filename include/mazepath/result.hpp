// The answer to a query.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/algorithm.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// How a search ended.
enum class Status : std::uint8_t {
    found,    ///< The path reaches a goal.
    nearest,  ///< The path leads to the cell that is nearest to a goal.
    no_path,  ///< No goal can be reached within `Query::max_cost`.
    limit,    ///< The search stopped at a limit, so there may still be a path.
    blocked,  ///< An end is on a wall or off the map. Only a batch reports this; a single query throws.
};

[[nodiscard]] constexpr std::string_view to_string(Status status) {
    constexpr std::array<std::string_view, 5> names{"found", "nearest", "no_path", "limit", "blocked"};
    return names.at(static_cast<std::size_t>(status));
}

template <class Cell>
struct BasicResult {
    Status status = Status::no_path;
    /// The cost of the path, or infinity if there is no path.
    double cost = std::numeric_limits<double>::infinity();
    std::int64_t steps = 0;
    /// The first and last cells of the path, if there is a path.
    Cell start{};
    Cell goal{};
    /// From `start` to `goal`, in the form that the query asked for.
    std::vector<Cell> path{};
    /// Filled by `Query::smooth`: the ends of straight segments at any angle, which obey the same rules as the path.
    std::vector<Cell> waypoints{};
    Algorithm algorithm = Algorithm::automatic;
    /// How many cells, or jump points, the search expanded.
    std::uint64_t expanded = 0;
    /// The geometric length of the path, or of the line through its waypoints, ignoring costs. A link has length 0.
    double length = std::numeric_limits<double>::infinity();
    /// Whether there is a path that is proved to be a shortest one between its ends.
    bool exact = false;
    /// Filled by `Query::letters`: U, D, L or R for each step, and * for a link.
    std::string letters{};
    /// The indexes of the cells in `path` that a link or a wrapped edge leads to.
    std::vector<std::size_t> leaps{};
    /// The indexes in `Query::via` of the stops, in the order of their visits.
    std::vector<std::size_t> order{};
    /// The farthest that `Query::snap` moved an end or a stop.
    double snap_distance = 0;
    /// Under `Moves::any`, this takes the place of `path`: the ends and the bends of the line. `steps` then counts its
    /// segments.
    std::vector<Vertex> line{};

    /// Whether a goal was reached.
    [[nodiscard]] bool found() const { return status == Status::found; }
    /// Whether there is a path, to a goal or to the cell that is nearest to one.
    [[nodiscard]] bool has_path() const { return found() || status == Status::nearest; }
};

using Result = BasicResult<Point>;
using MapResult = BasicResult<Place>;

}  // namespace mazepath
