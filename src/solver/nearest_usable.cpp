// Scans ever wider windows around the place, until one must hold the nearest.
#include "solver/nearest_usable.hpp"

#include <algorithm>
#include <cmath>

#include "map/cost_limit.hpp"
#include "search/graph/sight_line.hpp"

namespace mazepath::detail::solver {

std::optional<UsableCells::Nearest> UsableCells::nearest(Place place, const Control& control) const {
    return scan(
        place, engines_.map.size(), HUGE_VAL, [](Place /*cell*/) { return true; }, control);
}

std::optional<UsableCells::Nearest> UsableCells::snap(Place place, double within, const Grid& walls,
                                                      const Control& control) const {
    const Place size = engines_.map.size();
    const bool is_open = walls.is_open(engines_.on_grid(place));
    const auto is_in_sight = [&](Place cell) {
        return !is_open || search::graph::crosses_no_wall(graph_, distance_bound_, walls, graph_.to_grid(place),
                                                          graph_.to_grid(cell));
    };
    // Sizes are typed in decimal, so a whole number of cells comes out slightly off.
    return scan(place, {size.x, size.y, changes_floor() ? size.z : 0}, within * (1 + 1e-12), is_in_sight, control);
}

double UsableCells::usual_snap_limit(Place place) const {
    const double cell = std::max({distance(place + Place{1}, place), distance(place + Place{0, 1}, place),
                                  changes_floor() ? distance(place + Place{0, 0, 1}, place) : 0});
    const Rules& rules = engines_.movement.flat;
    return 2 * std::max(cell * static_cast<double>(rules.unit), rules.radius);
}

template <class Accepts>
std::optional<UsableCells::Nearest> UsableCells::scan(Place place, Place most, double within, Accepts accepts,
                                                      const Control& control) const {
    const Place size = engines_.map.size();
    // No cell is nearer than this for each column, row or floor that lies between.
    const double pitch = 0.5 * std::min({distance(place + Place{1}, place), distance(place + Place{0, 1}, place),
                                         distance(place + Place{0, 0, 1}, place)});
    std::optional<Nearest> best;
    for (std::int32_t margin = 2;; margin *= 2) {
        Place first;
        Place count;
        for (const auto& [axis, wraps] : {std::pair{&Place::x, engines_.movement.wraps_x()},
                                          {&Place::y, engines_.movement.wraps_y()},
                                          {&Place::z, false}}) {
            const std::int32_t reach = std::min(margin, wraps ? size.*axis / 2 : most.*axis);
            first.*axis = wraps ? place.*axis - reach : std::max(place.*axis - reach, 0);
            count.*axis =
                (wraps ? place.*axis + reach : std::min(place.*axis + reach, size.*axis - 1)) - first.*axis + 1;
        }
        each_place(count, [&](Place offset) {
            if (offset.x == 0) control.poll(0, 0);
            const Place cell = graph_.moved(first, offset);
            if (!engines_.is_usable(cell)) return;
            const double length = distance(cell, place);
            const bool is_better = !best || with_tolerance(length) < best->distance ||
                                   (length <= with_tolerance(best->distance) && cell < best->place);
            if (is_better && length <= within && accepts(first + offset)) best = {cell, length};
        });
        if ((best ? best->distance : within) < margin * pitch || margin >= std::max({most.x, most.y, most.z}))
            return best;
    }
}

double UsableCells::distance(Place from, Place to) const {
    return distance_bound_.distance(graph_.to_grid(from), graph_.to_grid(to)) / graph_.steps_a_cell();
}

}  // namespace mazepath::detail::solver
