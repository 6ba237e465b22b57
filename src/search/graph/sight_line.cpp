// A cell holds the points that are nearer to its centre than to any other. So a line leaves it for the neighbour whose
// bisector it meets first. At a corner it meets several bisectors at once, and may continue in any of those cells that
// is open.
#include "search/graph/sight_line.hpp"

#include <set>

namespace mazepath::detail::search::graph {
namespace {

std::vector<Place> cells_sharing_a_side(Place cell, const std::optional<Hexagons>& hexagons) {
    std::vector<Place> cells{{1}, {-1}, {0, 1}, {0, -1}, {0, 0, 1}, {0, 0, -1}};
    if (hexagons) std::ranges::transform(hexagons->steps(cell.flat()), cells.begin(), to_place);
    for (Place& other : cells) other = cell + other;
    return cells;
}

}  // namespace

bool crosses_no_wall(const GridGraph& graph, const DistanceBound& distance_bound, const IsWall& is_wall, Place from,
                     Place to) {
    const std::optional<Hexagons>& hexagons = graph.rules().hexagons;
    // The squared sides of a cell of the lattice, in proportion. They are whole numbers, so equal times come out equal.
    const double along_x = hexagons && !hexagons->shifts_rows() ? 3 : 1;
    const double along_y = hexagons && hexagons->shifts_rows() ? 3 : 1;
    const auto dot = [&](Place a, Place b) { return along_x * a.x * b.x + along_y * a.y * b.y + 1.0 * a.z * b.z; };
    const auto between = [&](Place a, Place b) { return distance_bound.on_lattice(b) - distance_bound.on_lattice(a); };
    const auto is_open = [&](Place cell) {
        cell = graph.moved(cell, {});
        return is_inside(cell, graph.size()) && !is_wall(graph.map().frame.unfolded(cell));
    };
    std::set<Place> seen{from};
    for (std::vector<Place> pending{from}; !pending.empty();) {
        const Place cell = pending.back();
        pending.pop_back();
        if (cell == to) return true;
        const auto time_of_entering = [&](Place next) {
            const Place step = between(cell, next);
            const double speed = dot(between(from, to), step);
            return speed > 0 ? (2 * dot(between(from, cell), step) + dot(step, step)) / speed : HUGE_VAL;
        };
        const std::vector<Place> neighbours = cells_sharing_a_side(cell, hexagons);
        const double first = time_of_entering(std::ranges::min(neighbours, {}, time_of_entering));
        for (const Place next : neighbours) {
            if (time_of_entering(next) == first && is_open(next) && seen.insert(next).second) pending.push_back(next);
        }
    }
    return false;
}

}  // namespace mazepath::detail::search::graph
