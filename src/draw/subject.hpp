// What every kind of drawing needs to know of its subject: the ends, the path, the costs and their numbers.
#pragma once

#include <cmath>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "mazepath/map.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail::drawing {

/// In the grid's coordinates.
struct Ends {
    std::vector<Point> starts;
    std::vector<Point> goals;
};

/// Of a goal edge, only the cell that was reached is marked; where none was, all its open cells are.
[[nodiscard]] Ends ends_on_grid(const Map& map, const Query& query, const Result& result);

/// The user's points on the grid. Throws `OutsideError`.
[[nodiscard]] std::vector<Point> points_on_grid(const Map& map, std::span<const Point> points);

/// Throws `InputError` unless the field has one cost for each of the user's cells.
void require_same_size(const Map& map, const Field& field);

/// The least and the greatest of some finite costs.
struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double cost);
    /// From 0 at `low` to 1 at `high`.
    [[nodiscard]] double share(double cost) const { return high > low ? (cost - low) / (high - low) : 0; }
    /// As `share`, but one huge cost does not flatten all the others.
    [[nodiscard]] double log_share(double cost) const {
        return high > low ? std::log1p(cost - low) / std::log1p(high - low) : 0;
    }
};

/// The costs of the open cells; empty on a grid without costs.
[[nodiscard]] Range cost_range(const Grid& grid);

/// A finite cost in a few characters: 12, 12.7, 0.025 or 1.2e+15.
[[nodiscard]] std::string short_number(double cost);

/// The characters in the longest `short_number` of a field; at least 1.
[[nodiscard]] std::int32_t longest_number(const Field& field);

}  // namespace mazepath::detail::drawing
