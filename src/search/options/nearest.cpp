// Scans ever wider windows around the goals, until one must hold the nearest reachable cells.
#include <algorithm>
#include <limits>

#include "map/box.hpp"
#include "search/options/path_options.hpp"
#include "search/state/box_tree.hpp"

namespace mazepath::detail::search::options {

std::vector<Point> nearest_cells(const Terrain& terrain, const std::function<bool(Cell)>& is_reachable,
                                 std::span<const Point> goals, const ExpansionBudget& budget) {
    const Layout& layout = terrain.usable();
    const BoxTree tree(goals, to_place);
    const Box box = Box::around(goals);
    const auto squared = [&, row = box.centre().y](Point gap) { return terrain.lengths().squared(gap, row); };
    double best = std::numeric_limits<double>::max();
    std::vector<Point> nearest;
    const auto consider = [&](Point p) {
        const auto measure = [&](const Extent& some) { return squared(Box{some.low.flat(), some.high.flat()}.gap(p)); };
        const double distance = tree.least_distance(best, measure);
        if (distance < best) nearest.clear();
        if (distance <= best) nearest.push_back(p);
        best = std::min(best, distance);
    };
    for (std::int32_t margin = 2;; margin *= 2) {
        nearest.clear();
        const Point low{std::max(box.low.x - margin, 0), std::max(box.low.y - margin, 0)};
        const Point high{std::min(box.high.x + margin, layout.width() - 1),
                         std::min(box.high.y + margin, layout.height() - 1)};
        for (std::int32_t y = low.y; y <= high.y; ++y) {
            if (y % 64 == 63) budget.poll();
            for (std::int32_t x = low.x; x <= high.x; ++x) {
                if (is_reachable(layout.cell({x, y}))) consider({x, y});
            }
        }
        const bool is_whole = margin > std::max(layout.width(), layout.height());
        if (is_whole || best <= std::min(squared({margin, 0}), squared({0, margin}))) return nearest;
    }
}

}  // namespace mazepath::detail::search::options
