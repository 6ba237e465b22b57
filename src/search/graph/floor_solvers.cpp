#include "search/graph/floor_solvers.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "map/put_cost.hpp"

namespace mazepath::detail::search::graph {
namespace {

std::unique_ptr<Grid> copy_of_floor(const MapRef& map, std::int32_t z) {
    if (!map.frame.has_floors()) return nullptr;
    const std::int32_t top = map.frame.unfolded({0, 0, z}).y;
    Bits open(map.size().x, map.size().y, false);
    for (std::int32_t y = 0; y < open.height(); ++y) open.set_row(y, map.grid.bits().row(top + y));
    auto grid = std::make_unique<Grid>(std::move(open));
    std::vector<double> costs(grid->width());
    for (std::int32_t y = 0; y < grid->height() && map.grid.has_costs(); ++y) {
        for (std::int32_t x = 0; x < grid->width(); ++x) costs[x] = map.grid.cost({x, top + y});
        grid->set_cost_row(y, costs);
    }
    return grid;
}

}  // namespace

FloorSolver::FloorSolver(const MapRef& map, std::int32_t z, const GridRules& rules)
    : copy(copy_of_floor(map, z)),
      engine(MapRef(copy ? *copy : map.grid), rules),
      fields(copy ? *copy : map.grid, rules) {}

void FloorSolvers::catch_up() {
    const bool is_known = map_.grid.journal().replay(seen_, [&](Point edited) {
        const Place place = map_.frame.folded(edited);
        const auto found = floors_.find(place.z);
        if (found == floors_.end()) return;
        FloorSolver& floor = found->second;
        floor.fields.forget();
        floor.legs.clear();
        if (floor.copy) put_cost(*floor.copy, place.flat(), map_.grid.cost(edited));
    });
    if (!is_known) floors_.clear();
    seen_ = map_.grid.journal().now();
}

}  // namespace mazepath::detail::search::graph
