// The usable cell that is nearest to a place in a straight line.
#pragma once

#include "map/engines.hpp"

namespace mazepath::detail::map {

/// As `MapSolver::nearest_usable`, for a place that is on the map.
[[nodiscard]] std::optional<Place> nearest_usable(Engines& engines, Place place, const Control& control);

}  // namespace mazepath::detail::map
