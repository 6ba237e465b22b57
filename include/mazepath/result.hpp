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

/// `blocked` occurs only in batches, where an end on a wall or off the map must not stop the rest.
enum class Status : std::uint8_t { found, nearest, no_path, limit, blocked };

[[nodiscard]] constexpr std::string_view to_string(Status status) {
    constexpr std::array<std::string_view, 5> names{"found", "nearest", "no_path", "limit", "blocked"};
    return names.at(static_cast<std::size_t>(status));
}

template <class Cell>
struct BasicResult {
    Status status = Status::no_path;
    /// Infinity where there is no path.
    double cost = std::numeric_limits<double>::infinity();
    std::int64_t steps = 0;
    /// The two ends of the path, where there is one.
    Cell start{};
    Cell goal{};
    /// From `start` to `goal`, in the form that the query asked for.
    std::vector<Cell> path{};
    /// Under `Query::smooth`: the ends of straight segments at any angle that obey the same rules.
    std::vector<Cell> waypoints{};
    Algorithm algorithm = Algorithm::automatic;
    /// The cells, or jump points, that the search expanded.
    std::uint64_t expanded = 0;
    /// The plain length of the path, or of the line through its waypoints, whatever the cells cost. A link adds
    /// nothing to it.
    double length = std::numeric_limits<double>::infinity();
    /// There is a path, and it is proved to be a shortest one between its ends.
    bool exact = false;
    /// Under `Query::letters`: U, D, L or R for each step, and * for a link.
    std::string letters{};
    /// The indexes of the cells in `path` that a link or a wrapped edge leads to.
    std::vector<std::size_t> leaps{};
    /// The indexes of the query's stops, in the order of their visits.
    std::vector<std::size_t> order{};
    /// The farthest that `Query::snap` moved an end or a stop.
    double snap_distance = 0;

    /// A goal was reached.
    [[nodiscard]] bool found() const { return status == Status::found; }
    /// A goal was reached, or the cell nearest to one.
    [[nodiscard]] bool has_path() const { return found() || status == Status::nearest; }
};

using Result = BasicResult<Point>;
using MapResult = BasicResult<Place>;

}  // namespace mazepath
