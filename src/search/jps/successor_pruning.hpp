// Successor pruning: the directions from a cell that jump point search must try. Any other neighbour is reached as
// cheaply without that cell.
#pragma once

#include <array>

#include "map/neighbours.hpp"

namespace mazepath::detail::search::jps {

/// In place of the direction of arrival, at a start.
inline constexpr Direction from_nowhere = 8;

/// Straight on, and after a diagonal step its two parts as well.
constexpr DirectionSet natural_successors(Point step) {
    const DirectionSet ahead = 1U << direction_of(step);
    if (step.x == 0 || step.y == 0) return ahead;
    return ahead | 1U << direction_of({step.x, 0}) | 1U << direction_of({0, step.y});
}

/// The turns that walls force, given the cells around as in `Neighbours::around`.
constexpr DirectionSet forced_successors(Point step, unsigned around, bool cuts_corners) {
    DirectionSet direction_set = 0;
    for (const Point side : {Point{step.y, -step.x}, Point{-step.y, step.x}}) {
        if (step.x != 0 && step.y != 0) {
            const Point brushed{(side.x - step.x) / 2, (side.y - step.y) / 2};
            if (!is_set_around(around, brushed)) direction_set |= 1U << direction_of(side);
        } else if (!is_set_around(around, cuts_corners ? side : side - step)) {
            direction_set |= 1U << direction_of(side) | 1U << direction_of(side + step);
        }
    }
    return direction_set;
}

/// Indexed by the direction of arrival and by the cells around. The directions may include illegal steps.
using SuccessorTables = std::array<Neighbours::Table, 9>;

template <bool cuts_corners>
inline constexpr SuccessorTables successor_tables = [] {
    SuccessorTables tables{};
    tables[from_nowhere].fill(0xff);
    for (Direction arrival = 0; arrival < 8; ++arrival) {
        const Point step = directions[arrival];
        for (unsigned around = 0; around < 512; ++around) {
            tables[arrival][around] =
                static_cast<std::uint8_t>(natural_successors(step) | forced_successors(step, around, cuts_corners));
        }
    }
    return tables;
}();

}  // namespace mazepath::detail::search::jps
