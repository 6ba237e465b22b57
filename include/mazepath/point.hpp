// A cell of a flat grid.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

namespace mazepath {

/// Column, then row, from 0 at the top left.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    /// Reading order: by row, then by column.
    friend constexpr std::strong_ordering operator<=>(Point a, Point b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, std::int32_t times) { return {a.x * times, a.y * times}; }
};

/// A point of a line at any angle, in cells. A cell's centre has whole coordinates, so its corners have half ones.
struct Vertex {
    double x = 0;
    double y = 0;
    /// The floor, in a volume.
    double z = 0;

    friend constexpr bool operator==(Vertex, Vertex) = default;
};

[[nodiscard]] constexpr Vertex to_vertex(Point cell) { return {1.0 * cell.x, 1.0 * cell.y}; }

/// "X,Y", which is the command's notation.
inline std::string to_string(Point point) { return std::to_string(point.x) + ',' + std::to_string(point.y); }

}  // namespace mazepath

template <>
struct std::hash<mazepath::Point> {
    std::size_t operator()(mazepath::Point point) const noexcept {
        const std::uint64_t mixed =
            (std::uint64_t{static_cast<std::uint32_t>(point.y)} << 32U | static_cast<std::uint32_t>(point.x)) *
            0x9e3779b97f4a7c15;
        return static_cast<std::size_t>(mixed ^ mixed >> 32U);
    }
};
