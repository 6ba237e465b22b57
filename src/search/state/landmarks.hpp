// The data of an index on costs: each cell's cost from a few landmarks, or to them (Goldberg and Harrelson, 2005).
//
// In each lane, a path costs at least as much as the mark rises along it. That stays true when cells are blocked or
// made more expensive.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/point.hpp"

namespace mazepath::detail::search::inline state {

struct Landmarks {
    using Mark = std::uint16_t;
    static constexpr Mark far = 0xffff;
    /// With this many lanes, a cell's marks fill a cache line.
    static constexpr std::size_t most_lanes = 32;

    std::size_t width = 0;
    std::size_t lanes = 0;
    /// The cost of a rise by 1, in multiples of `StepLengths::scale`.
    double quantum = 0;
    /// Row by row, with a cell's lanes side by side.
    std::vector<Mark> marks{};

    [[nodiscard]] const Mark* of(Point p) const { return &marks[(p.y * width + p.x) * lanes]; }
};

}  // namespace mazepath::detail::search::inline state
