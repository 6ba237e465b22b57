// A point with fractional coordinates, on a grid or in pixels.
#pragma once

#include <cmath>

namespace mazepath::detail::draw {

struct Spot {
    double x = 0;
    double y = 0;

    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
inline double length(Spot a) { return std::sqrt(dot(a, a)); }

}  // namespace mazepath::detail::draw
