// The heat map of a field.
#include <algorithm>
#include <cmath>

#include "draw/cost_scale.hpp"
#include "draw/scene.hpp"

namespace mazepath::detail::draw {
namespace {

constexpr std::int32_t max_numbered_side = 48;

// Both ends of the range, and round numbers between them.
std::vector<Tick> ticks_of(const Range& range) {
    std::vector<Tick> ticks{{0, range.low}};
    if (range.high == range.low) return ticks;
    const double least_step = (range.high - range.low) / 5;
    double step = std::pow(10, std::floor(std::log10(least_step)));
    for (const double factor : {2.0, 2.5, 2.0}) step *= step < least_step ? factor : 1;
    if (range.high - range.low >= 1) step = std::max(step, 1.0);
    for (int i = 1; i <= 5; ++i) {
        const double value = (std::floor(range.low / step) + i) * step;
        if (range.share(value) > 0.15 && range.share(value) < 0.85) ticks.push_back({range.share(value), value});
    }
    ticks.push_back({1, range.high});
    return ticks;
}

void add_heat(Scene& scene, const Plan& plan, const Field& field, const Range& range) {
    // Dark walls too fine to make out would make every colour look darker than in the legend.
    const bool tint_walls = scene.cell_size() < 3 * scene.unit;
    scene.background = [&plan, &grid = plan.grid(), &field, range, tint_walls](std::int32_t y, std::span<Rgb> row) {
        // A doorway between thin walls counts as the cell beside it.
        const auto cost_at = [&](Point p) {
            const Point cell = plan.to_cell(Point{std::max(p.x, 0), std::max(p.y, 0)});
            return field.cost({std::min(cell.x, field.width - 1), std::min(cell.y, field.height - 1)});
        };
        for (std::int32_t x = 0; x < grid.width(); ++x) {
            const bool open = grid.is_open({x, y});
            row[x] = open ? unreached_colour : ink;
            if (!open && !tint_walls) continue;
            const double cost =
                open ? cost_at({x, y}) : std::min({cost_at({x - 1, y}), cost_at({x, y - 1}), cost_at({x - 1, y - 1})});
            if (std::isfinite(cost)) row[x] = mix(heat_colour(range.share(cost)), ink, open ? 0 : 0.3);
        }
    };
}

}  // namespace

Scene field_scene(const Plan& plan, const Field& field, std::int32_t max_side) {
    Range range;
    for (const double cost : field.costs) range.include(cost);
    const bool numbered = std::max(field.width, field.height) <= max_numbered_side;
    const std::int32_t digits = numbered ? longest_number(field) : 0;

    Scene scene(plan, std::max(natural_pitch(plan), numbered ? 8 + 8 * digits : 1), max_side);
    add_heat(scene, plan, field, range);
    if (range.high >= range.low) scene.add_legend("cost", heat_colour, ticks_of(range));
    std::vector<Point> starts;
    each_place(field.size(), [&](Place place) {
        const std::size_t i = index_of(place, field.size());
        const double cost = field.costs[i];
        if (numbered && std::isfinite(cost)) {
            const double height = scene.cell_size() * std::min(0.36, 0.95 / digits);
            scene.captions.push_back({short_number(cost), scene.place(plan.to_grid(place.flat())), height,
                                      readable_on(heat_colour(range.share(cost)))});
        } else if (cost == 0 && range.low == 0 && (i >= field.flow.size() || field.flow[i] == Field::no_flow)) {
            starts.push_back(place.flat());
        }
    });
    scene.add_markers(plan, starts, field.toward_goals ? "G" : "S", field.toward_goals ? goal_colour : start_colour);
    return scene;
}

}  // namespace mazepath::detail::draw
