// A cell of a map, as its user counts cells.
#pragma once

#include <cstdint>
#include <string>

#include "mazepath/point.hpp"

namespace mazepath {

/// Column, row and floor, from 0 at the top left. A flat map has only floor 0.
struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;

    /// Without the floor.
    [[nodiscard]] constexpr Point flat() const { return {x, y}; }

    friend constexpr bool operator==(Place, Place) = default;
};

/// The place on floor 0.
[[nodiscard]] constexpr Place to_place(Point point) { return {point.x, point.y}; }

/// "X,Y", or off floor 0 "X,Y,Z". It is a template so that `to_string({3, 7})` means a `Point`.
template <std::same_as<Place> SamePlace>
std::string to_string(SamePlace place) {
    return to_string(place.flat()) + (place.z != 0 ? ',' + std::to_string(place.z) : "");
}

}  // namespace mazepath
