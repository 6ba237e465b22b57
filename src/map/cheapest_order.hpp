// The cheapest order in which to visit some stops.
#pragma once

#include <vector>

#include "mazepath/control.hpp"

namespace mazepath::detail::map {

/// `costs[i][j]` leads from stop i to stop j. Its last row leads from the start, and its last column to the goal.
/// Empty if no order has a finite cost. It takes 2ⁿ·n²/4 steps and 2ⁿ·n/2 numbers.
[[nodiscard]] std::vector<std::size_t> cheapest_order(std::vector<std::vector<double>> costs, const Control& control);

}  // namespace mazepath::detail::map
