// Scans ever wider windows around the place, until one must hold the nearest.
#include "map/nearest_usable.hpp"

#include <algorithm>
#include <cmath>

#include "grid/cost_limit.hpp"

namespace mazepath::detail::map {
namespace {

// The first line of a window along one axis, and how many it has.
std::pair<std::int32_t, std::int32_t> span_around(std::int32_t middle, std::int32_t margin, std::int32_t size,
                                                  bool wraps) {
    if (wraps) return 2 * margin < size ? std::pair(middle - margin, 2 * margin + 1) : std::pair(0, size);
    const std::int32_t first = std::max(middle - margin, 0);
    return {first, std::min(middle + margin + 1, size) - first};
}

}  // namespace

std::optional<Place> nearest_usable(Engines& engines, Place place, const Control& control) {
    if (engines.is_usable(place)) return place;
    const graph::Space space(engines.map, engines.movement);
    const graph::Gauge gauge(space);
    const Place size = engines.map.size();
    const auto distance_to = [&](Place cell) { return gauge.distance(space.to_grid(cell), space.to_grid(place)); };
    // No cell is nearer than this for each column, row or floor that lies between.
    const double pitch = 0.5 * std::min({distance_to(place + Place{1}), distance_to(place + Place{0, 1}),
                                         distance_to(place + Place{0, 0, 1})});

    std::optional<Place> best;
    double least = HUGE_VAL;
    for (std::int32_t margin = 2;; margin *= 2) {
        const auto [left, width] = span_around(place.x, margin, size.x, engines.movement.wraps_x());
        const auto [top, height] = span_around(place.y, margin, size.y, engines.movement.wraps_y());
        const auto [low, floors] = span_around(place.z, margin, size.z, false);
        const Place corner{left, top, low};
        each_place({width, height, floors}, [&](Place offset) {
            if (offset.x == 0) control.poll(0, 0);
            const Place cell{wrapped(corner.x + offset.x, size.x), wrapped(corner.y + offset.y, size.y),
                             corner.z + offset.z};
            if (!engines.is_usable(cell)) return;
            const double distance = distance_to(cell);
            if (with_tolerance(distance) < least || (distance <= with_tolerance(least) && cell < best)) best = cell;
            least = std::min(least, distance);
        });
        if (least < margin * pitch || Place{width, height, floors} == size) return best;
    }
}

}  // namespace mazepath::detail::map
