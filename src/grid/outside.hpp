// The one refusal of a point that is off the map.
#pragma once

#include <string>
#include <string_view>

#include "mazepath/error.hpp"
#include "mazepath/point.hpp"

namespace mazepath::detail {

/// `what` names the point in the message, as in "the start".
inline void require_inside(std::string_view what, Point p, std::int32_t width, std::int32_t height) {
    if (p.x >= 0 && p.y >= 0 && p.x < width && p.y < height) return;
    throw OutsideError(std::string(what) + " " + to_string(p) + " is outside the map; X,Y is column then row, " +
                       "from 0,0 to " + to_string({width - 1, height - 1}));
}

}  // namespace mazepath::detail
