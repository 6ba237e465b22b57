// Choosing an algorithm for the grid engine.
#pragma once

#include "map/grid_rules.hpp"
#include "mazepath/algorithm.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::detail::search {

/// The algorithm that will run: `wanted`, which must suit the rules, or the best one for `automatic`.
[[nodiscard]] const AlgorithmInfo& choose_algorithm(Algorithm wanted, const GridRules& rules, const Grid& grid);

}  // namespace mazepath::detail::search
