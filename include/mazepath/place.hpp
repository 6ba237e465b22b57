// A cell of a `Map`, in the coordinates of the map's user.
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

    /// The column and the row, without the floor.
    [[nodiscard]] constexpr Point flat() const { return {x, y}; }

    friend constexpr bool operator==(Place, Place) = default;
    /// Reading order: by floor, then row, then column.
    friend constexpr std::strong_ordering operator<=>(Place a, Place b) {
        return a.z != b.z ? a.z <=> b.z : a.flat() <=> b.flat();
    }
    friend constexpr Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
};

/// The place of a point on floor 0.
[[nodiscard]] constexpr Place to_place(Point point) { return {point.x, point.y}; }

[[nodiscard]] constexpr Vertex centre_of(Place cell) { return {1.0 * cell.x, 1.0 * cell.y, 1.0 * cell.z}; }

/// "X,Y", or with floors "X,Y,Z".
inline std::string to_string(Place place, bool has_floors = false) {
    return to_string(place.flat()) + (has_floors || place.z != 0 ? ',' + std::to_string(place.z) : "");
}

}  // namespace mazepath

template <>
struct std::hash<mazepath::Place> {
    std::size_t operator()(mazepath::Place place) const noexcept {
        return std::hash<mazepath::Point>()(place.flat()) + std::size_t{1'000'003} * place.z;
    }
};
