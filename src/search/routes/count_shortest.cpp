#include "search/routes/count_shortest.hpp"

#include <utility>

#include "base/pages.hpp"

namespace mazepath::detail::search::routes {

BigCount count_shortest(const GoalDistances& distances, const Control& control) {
    struct Arrival {
        Point cell;
        Steps taken;
        BigCount routes;
    };
    BigCount total(0);
    std::vector<Arrival> layer;
    for (const Point start : distances.starts()) {
        if (distances.is_on_shortest(start, {})) layer.push_back({start, {}, BigCount(1)});
    }
    if (layer.empty()) return total;

    // A cell's place in its layer, from 1.
    const ZeroPages<std::uint32_t> places(distances.size());
    std::uint64_t cells = 0;
    for (std::vector<Arrival> next; !layer.empty(); layer = std::exchange(next, {})) {
        for (const auto& [cell, taken, routes] : layer) {
            if (++cells % 16384 == 0) control.poll(cells, distances.size());
            if (distances.is_goal(cell)) total += routes;
            for (DirectionSet steps = distances.steps_from(cell); steps != 0;) {
                const Direction direction = take_first(steps);
                const Point neighbour = cell + directions[direction];
                if (!distances.is_on_shortest(neighbour, taken.plus(direction))) continue;
                std::uint32_t& place = places[distances.index(neighbour)];
                if (place == 0) {
                    next.push_back({neighbour, taken.plus(direction), routes});
                    place = static_cast<std::uint32_t>(next.size());
                } else {
                    next[place - 1].routes += routes;
                }
            }
        }
    }
    return total;
}

}  // namespace mazepath::detail::search::routes
