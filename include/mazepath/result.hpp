// The answer to a query.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "mazepath/algorithm.hpp"
#include "mazepath/point.hpp"

namespace mazepath {

/// `blocked` occurs only in batches, where an end on a wall or off the grid must not stop the rest.
enum class Status : std::uint8_t { found, nearest, no_path, limit, blocked };

[[nodiscard]] std::string_view to_string(Status status);

struct Result {
    Status status = Status::no_path;
    /// Infinity where there is no path.
    double cost = std::numeric_limits<double>::infinity();
    std::int64_t steps = 0;
    /// The two ends of the path, where there is one.
    Point start{};
    Point goal{};
    /// From `start` to `goal`, in the form that the query asked for.
    std::vector<Point> path{};
    /// Under `Query::smooth`: the ends of straight segments at any angle that obey the same rules.
    std::vector<Point> waypoints{};
    Algorithm algorithm = Algorithm::automatic;
    /// The cells, or jump points, that the search expanded.
    std::uint64_t expanded = 0;
    /// The plain length of the path, or of the line through its waypoints, whatever the cells cost.
    double length = std::numeric_limits<double>::infinity();
    /// There is a path, and it is proved to be a shortest one between its ends.
    bool exact = false;

    /// A goal was reached.
    [[nodiscard]] bool found() const { return status == Status::found; }
    /// A goal was reached, or the cell nearest to one.
    [[nodiscard]] bool has_path() const { return found() || status == Status::nearest; }
};

}  // namespace mazepath
