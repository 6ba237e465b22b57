// The one refusal of a place that is off the map.
#pragma once

#include <string_view>

#include "mazepath/place.hpp"

namespace mazepath::detail::inline grid {

[[noreturn]] void refuse_outside(std::string_view what, Place place, Point size);

/// Throws `OutsideError` unless a flat map of `size` holds the place. `what` names it, as in "the start".
inline void require_inside(std::string_view what, Place place, Point size) {
    const bool is_inside = place.x >= 0 && place.y >= 0 && place.x < size.x && place.y < size.y && place.z == 0;
    if (!is_inside) refuse_outside(what, place, size);
}

inline void require_inside(std::string_view what, Point point, Point size) {
    require_inside(what, to_place(point), size);
}

}  // namespace mazepath::detail::inline grid
