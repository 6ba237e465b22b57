// Places that are off the map: the error for them, and wrapping them around an edge.
#pragma once

#include <string_view>

#include "mazepath/map.hpp"

namespace mazepath::detail::inline map {

inline std::int32_t wrapped(std::int32_t coordinate, std::int32_t size) {
    return coordinate >= 0 && coordinate < size ? coordinate : (coordinate % size + size) % size;
}

[[noreturn]] void refuse_outside(std::string_view what, Place place, Place size, bool has_floors);

/// Throws `OutsideError` unless a map of `size` holds the place. `what` names it, as in "the start".
inline void require_inside(std::string_view what, Place place, Place size, bool has_floors) {
    if (!is_inside(place, size)) refuse_outside(what, place, size, has_floors);
}

inline void require_inside(std::string_view what, Place place, const Map& map) {
    require_inside(what, place, map.size(), map.frame.has_floors());
}

inline void require_inside(std::string_view what, Point point, Point size) {
    require_inside(what, to_place(point), {size.x, size.y, 1}, false);
}

}  // namespace mazepath::detail::inline map
