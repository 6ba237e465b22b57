// Costs as drawings show them: as a share of their range, or as a short number.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "mazepath/field.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::detail::draw {

/// The least and the greatest of some finite costs.
struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double cost);
    /// From 0 at `low` to 1 at `high`.
    [[nodiscard]] double share(double cost) const { return high > low ? (cost - low) / (high - low) : 0; }
};

/// As `Range::share`, but one huge cost does not flatten all the others.
inline auto log_shares(Range range) {
    const double scale = range.high > range.low ? 1 / std::max(std::log(1 + (range.high - range.low)), 1e-15) : 0;
    return [low = range.low, scale](double cost) { return scale > 0 ? std::log(1 + (cost - low)) * scale : 0; };
}

/// The costs of the open cells; empty on a grid without costs.
[[nodiscard]] Range cost_range(const Grid& grid);

/// A finite cost in a few characters: 12, 12.7, 0.025 or 1.2e+15.
[[nodiscard]] std::string short_number(double cost);

/// The characters in the longest `short_number` of a field; at least 1.
[[nodiscard]] std::int32_t longest_number(const Field& field);

}  // namespace mazepath::detail::draw
