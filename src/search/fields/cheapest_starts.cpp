// Each start in turn claims the cells that no earlier one has, along every step that lies on a shortest path. Following
// the flow would not do: it takes only one of the paths that tie.
#include <cmath>
#include <queue>

#include "search/costs/path_costs.hpp"
#include "search/fields/whole_field.hpp"

namespace mazepath::detail::search::fields {

std::vector<std::int32_t> cheapest_starts(const Terrain& terrain, const Field& field, std::span<const Point> starts,
                                          const Control& control) {
    const Bits& usable = terrain.usable();
    const auto index_of = [&](Point p) { return static_cast<std::size_t>(p.y) * field.width + p.x; };
    const double scale = terrain.cost_scale();
    std::vector<std::int32_t> sources(field.costs.size(), Field::no_source);
    std::queue<Point> claimed;
    std::uint64_t count = 0;
    costs::with_costs(terrain, [&](const auto& costs) {
        for (std::int32_t source = 0; source < std::ssize(starts); ++source) {
            const auto claim = [&](Point p) {
                if (sources[index_of(p)] != Field::no_source || std::isinf(field.costs[index_of(p)])) return;
                sources[index_of(p)] = source;
                claimed.push(p);
            };
            claim(starts[source]);
            for (; !claimed.empty(); claimed.pop()) {
                if (++count % (1U << 16U) == 0) control.poll(count, sources.size());
                const Point from = claimed.front();
                for (DirectionSet untried = terrain.neighbours().steps_from(usable.cell(from)); untried != 0;) {
                    const Direction direction = take_first(untried);
                    const Point to = from + directions[direction];
                    const double step =
                        costs.cost(costs.after_step(0, usable.cell(from), usable.cell(to), direction)) * scale;
                    if (field.costs[index_of(from)] + step <= with_tolerance(field.costs[index_of(to)])) claim(to);
                }
            }
        }
    });
    return sources;
}

}  // namespace mazepath::detail::search::fields
