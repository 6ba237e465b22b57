// Scans ever wider windows around the cell, until a window must hold the nearest.
#include "solver/nearest_usable.hpp"

#include <algorithm>
#include <cmath>

#include "map/cost_limit.hpp"

namespace mazepath::detail::solver {

std::optional<UsableCells::Nearest> UsableCells::nearest(Point cell, const Control& control) const {
    return scan(
        cell, true, HUGE_VAL, [](Place /*vertex*/) { return true; }, control);
}

std::optional<UsableCells::Nearest> UsableCells::snap(Point cell, double within, const search::graph::IsWall& is_wall,
                                                      const Control& control) const {
    const auto is_in_sight = [&](Place vertex) {
        return is_wall(cell) || crosses_no_wall(graph_, bound_, is_wall, graph_.map().frame.folded(cell), vertex);
    };
    // Sizes are typed in decimal, so a whole number of cells comes out slightly off.
    return scan(cell, moves_change_floor(), within * (1 + 1e-12), is_in_sight, control);
}

double UsableCells::usual_snap_limit(Point cell) const {
    const auto [width, height, depth] = cell_sides(cell);
    const GridRules& rules = graph_.rules().grid;
    return 2 * std::max(std::max({width, height, moves_change_floor() ? depth : 0}) * static_cast<double>(rules.unit),
                        rules.radius);
}

template <class Accepts>
std::optional<UsableCells::Nearest> UsableCells::scan(Point from, bool changes_floor, double within, Accepts accepts,
                                                      const Control& control) const {
    const Frame& frame = graph_.map().frame;
    const Place middle = frame.folded(from);
    const Place size = graph_.size();
    // No cell is nearer than this for each column, row or floor of the grid that lies between.
    const double pitch = 0.5 * std::ranges::min(cell_sides(from)) / steps_a_cell(frame);
    std::optional<Nearest> best;
    for (std::int32_t margin = 2;; margin *= 2) {
        const std::array<Place, 2> window = window_around(middle, margin, changes_floor);
        const Place first = window[0];
        each_place(window[1], [&](Place offset) {
            if (offset.x == 0) control.poll(0, 0);
            const Place vertex = graph_.moved(first, offset);
            const Point cell = frame.unfolded(vertex);
            if (!usable_.test(cell) || graph_.is_doorway(vertex)) return;
            const double distance = bound_.distance(vertex, middle) / steps_a_cell(frame);
            const bool is_better = !best || with_tolerance(distance) < best->distance ||
                                   (distance <= with_tolerance(best->distance) && cell < best->cell);
            if (is_better && distance <= within && accepts(first + offset)) best = {cell, distance};
        });
        if ((best ? best->distance : within) < margin * pitch || margin >= std::max({size.x, size.y, size.z}))
            return best;
    }
}

std::array<Place, 2> UsableCells::window_around(Place middle, std::int32_t margin, bool changes_floor) const {
    const Place size = graph_.size();
    Place first;
    Place count;
    const auto span_along = [&](std::int32_t Place::*axis, std::int32_t reach, bool wraps) {
        if (wraps) reach = std::min(reach, size.*axis / 2);
        first.*axis = wraps ? middle.*axis - reach : std::max(middle.*axis - reach, 0);
        count.*axis = (wraps ? middle.*axis + reach : std::min(middle.*axis + reach, size.*axis - 1)) - first.*axis + 1;
    };
    span_along(&Place::x, margin, graph_.rules().wraps_x());
    span_along(&Place::y, margin, graph_.rules().wraps_y());
    span_along(&Place::z, changes_floor ? margin : 0, false);
    return {first, count};
}

std::array<double, 3> UsableCells::cell_sides(Point cell) const {
    const Place place = graph_.map().frame.folded(cell);
    return {bound_.distance(place + Place{1}, place), bound_.distance(place + Place{0, 1}, place),
            bound_.distance(place + Place{0, 0, 1}, place)};
}

}  // namespace mazepath::detail::solver
