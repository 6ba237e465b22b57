// The places of a map of some size. A size is a `Place` that holds the numbers of columns, rows and floors.
#pragma once

#include "mazepath/place.hpp"

namespace mazepath::detail {

[[nodiscard]] constexpr std::size_t count_cells(Place size) { return std::size_t{1} * size.x * size.y * size.z; }
/// A place's number in reading order.
[[nodiscard]] constexpr std::size_t index_of(Place place, Place size) {
    return (std::size_t{1} * place.z * size.y + place.y) * size.x + place.x;
}
/// `first` is the column and the row of the first cell.
[[nodiscard]] constexpr bool is_inside(Place place, Place size, Point first = {}) {
    return place.x >= first.x && place.y >= first.y && place.x < first.x + size.x && place.y < first.y + size.y &&
           place.z >= 0 && place.z < size.z;
}

/// Calls `visit` with each place, in reading order.
template <class Visit>
void each_place(Place size, Visit visit) {
    for (std::int32_t z = 0; z < size.z; ++z) {
        for (std::int32_t y = 0; y < size.y; ++y) {
            for (std::int32_t x = 0; x < size.x; ++x) visit(Place{x, y, z});
        }
    }
}

}  // namespace mazepath::detail
