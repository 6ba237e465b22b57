// Which start each cell of a field belongs to.
#pragma once

#include <span>
#include <vector>

#include "map/terrain.hpp"
#include "mazepath/control.hpp"
#include "mazepath/field.hpp"

namespace mazepath::detail::search::fields {

/// As `Field::sources`. `field` is that of these starts.
[[nodiscard]] std::vector<std::int32_t> cheapest_starts(const Terrain& terrain, const Field& field,
                                                        std::span<const Point> starts, const Control& control);

}  // namespace mazepath::detail::search::fields
