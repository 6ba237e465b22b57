// A step lies on a shortest path if it costs just the difference of its two cells' distances. Over such steps
// alone, a breadth-first search goes back from the best goals a whole straight segment at a time, so the first
// start that it meets is the fewest segments away. O(cells), after the distances.
#include "search/options/fewest_turns.hpp"

#include "search/costs/dijkstra.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath::detail::search::options {
namespace {

Polyline follow_segments(const Search& search, const CellLabels& segments, Cell cell) {
    Polyline path{search.usable().point(cell)};
    for (Key count = segments.key(cell); count > 0; --count) {
        const Direction way = segments.way_back(cell);
        while (segments.key(cell) == count) cell = search.terrain.neighbours().step(cell, way);
        path.push_back(search.usable().point(cell));
    }
    return path;
}

template <class Costs>
Polyline search_segments(const Search& search, const Costs& costs, const CellLabels& distances, CellLabels& segments) {
    const Neighbours& neighbours = search.terrain.neighbours();
    std::vector<Cell> reached;

    // A segment may cross cells that others reached with the same count, but stops at those with less.
    const auto extend = [&](Cell cell, Direction back, Key count) {
        while (neighbours.can_step(cell, back)) {
            const Cell before = neighbours.step(cell, back);
            if (distances.key(before) == unreached || segments.key(before) < count) return;
            if (costs.after_step(distances.key(before), before, cell, back) > Costs::tie_limit(distances.key(cell)))
                return;
            if (segments.key(before) == unreached) {
                segments.set(before, count, opposite(back));
                reached.push_back(before);
            }
            cell = before;
        }
    };

    Key best = unreached;
    for (const Point goal : search.goals.points()) best = std::min(best, distances.key(search.usable().cell(goal)));
    for (const Point goal : search.goals.points()) {
        const Cell cell = search.usable().cell(goal);
        if (distances.key(cell) > Costs::tie_limit(best)) continue;
        segments.set(cell, 0, at_start);
        reached.push_back(cell);
    }
    for (std::size_t i = 0; i < reached.size() && search.meter.spend(); ++i) {
        const Cell cell = reached[i];
        if (distances.way_back(cell) == at_start) return follow_segments(search, segments, cell);
        for (DirectionSet ways = neighbours.steps_from(cell); ways != 0;) {
            extend(cell, take_first(ways), segments.key(cell) + 1);
        }
    }
    return {};
}

}  // namespace

Polyline fewest_turns(const Search& search, double cost, CellLabels& distances, CellLabels& segments) {
    costs::label_all_within({search.terrain, search.starts, search.goals,
                             with_tolerance(cost / search.terrain.cost_unit()), search.meter, search.processor},
                            distances);
    if (search.meter.hit_limit()) return {};
    segments.clear();
    return costs::with_costs(search.terrain,
                             [&](const auto& costs) { return search_segments(search, costs, distances, segments); });
}

}  // namespace mazepath::detail::search::options
