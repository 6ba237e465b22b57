// With each cell's distance to the exit known, the first direction that leads nearer is the one that `dfs` keeps.
#include <algorithm>

#include "mazepath/classic.hpp"
#include "mazepath/solver.hpp"

namespace mazepath {

std::vector<Point> classic_path(const Grid& grid) {
    const Point entry{0, 0};
    const Point exit{grid.width() - 1, grid.height() - 1};
    if (!grid.is_open(entry) || !grid.is_open(exit)) return {};
    const Grid walls(grid.bits());
    const Field to_exit = Solver(walls).field({.starts = {exit}});
    if (entry != exit && !to_exit.next(entry)) return {};

    std::vector<Point> path{entry};
    while (path.back() != exit) {
        const Point at = path.back();
        path.push_back(at + *std::ranges::find_if(directions, [&](Point step) {
                           return grid.contains(at + step) && to_exit.cost(at + step) < to_exit.cost(at);
                       }));
    }
    return path;
}

}  // namespace mazepath
