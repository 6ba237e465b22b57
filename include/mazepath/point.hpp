// A place on a grid.
#pragma once

#include <cstdint>
#include <string>

namespace mazepath {

/// Column, then row, from 0 at the top left.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, std::int32_t times) { return {a.x * times, a.y * times}; }
};

/// "X,Y", as the command takes it.
inline std::string to_string(Point point) { return std::to_string(point.x) + ',' + std::to_string(point.y); }

}  // namespace mazepath
