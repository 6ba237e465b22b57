// Choosing an algorithm from the table.
#pragma once

#include "mazepath/algorithm.hpp"

namespace mazepath::detail {

/// The algorithm that will run: `wanted`, or the best one for `automatic`. Throws `UnsupportedError`.
[[nodiscard]] const AlgorithmInfo& choose_algorithm(Algorithm wanted, const Rules& rules, bool costs);

}  // namespace mazepath::detail
