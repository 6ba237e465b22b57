#include "search/costs/path_costs.hpp"

#include <array>
#include <cmath>

#include "map/polyline.hpp"
#include "map/spread.hpp"

namespace mazepath::detail::search::costs {

TypicalCosts sample_costs(const Grid& grid) {
    std::array<double, 64> sample{};
    std::size_t count = 0;
    std::size_t free = 0;
    for (std::uint64_t i = 0; i < sample.size(); ++i) {
        const double cost = grid.cost(spread_point(grid.bits(), i));
        if (cost == 0) ++free;
        if (cost > 0 && std::isfinite(cost)) sample[count++] = cost;
    }
    if (count == 0) return {.are_even = free == 0};
    std::sort(sample.begin(), sample.begin() + count);
    return {sample[count / 32], sample[count / 2], free <= count / 8 && sample[count / 6] >= sample[count / 2] / 12};
}

double cost_along(const Terrain& terrain, std::span<const Point> polyline) {
    const Bits& cells = terrain.usable();
    return with_costs(terrain, [&](auto costs) {
        Key key = 0;
        for (std::size_t i = 1; i < polyline.size(); ++i) {
            const Point step = step_toward(polyline[i - 1], polyline[i]);
            for (Point at = polyline[i - 1]; at != polyline[i]; at = at + step) {
                key = costs.after_step(key, cells.cell(at), cells.cell(at + step), direction_of(step));
            }
        }
        return costs.cost(key) * terrain.cost_scale();
    });
}

double cost_in(const Terrain& terrain, const CellLabels& labels, Cell cell) {
    if (labels.key(cell) == unreached) return std::numeric_limits<double>::infinity();
    return with_costs(terrain, [&](auto costs) { return costs.cost(labels.key(cell)) * terrain.cost_scale(); });
}

}  // namespace mazepath::detail::search::costs
