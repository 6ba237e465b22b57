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

void add_heat(Scene& scene, const Map& map, const Field& field, const Range& range) {
    // Dark walls too fine to make out would dim every colour away from the legend's.
    const bool tint_walls = scene.cell_size() < 3 * scene.unit;
    scene.ground = [&map, &field, range, tint_walls](std::int32_t y, std::span<Rgb> row) {
        // A doorway between thin walls counts as the cell beside it.
        const auto cost_at = [&](Point p) {
            const Point cell = map.frame.to_user(Point{std::max(p.x, 0), std::max(p.y, 0)});
            return field.cost({std::min(cell.x, field.width - 1), std::min(cell.y, field.height - 1)});
        };
        for (std::int32_t x = 0; x < map.grid.width(); ++x) {
            const bool open = map.grid.is_open({x, y});
            row[x] = open ? unreached_colour : ink;
            if (!open && !tint_walls) continue;
            const double cost =
                open ? cost_at({x, y}) : std::min({cost_at({x - 1, y}), cost_at({x, y - 1}), cost_at({x - 1, y - 1})});
            if (std::isfinite(cost)) row[x] = mix(heat_colour(range.share(cost)), ink, open ? 0 : 0.3);
        }
    };
}

template <class Visit>
void for_each_reached(const Field& field, Visit visit) {
    for (std::int32_t y = 0; y < field.height; ++y) {
        for (std::int32_t x = 0; x < field.width; ++x) {
            const double cost = field.cost({x, y});
            if (std::isfinite(cost)) visit(Point{x, y}, cost);
        }
    }
}

}  // namespace

Scene field_scene(const Map& map, const Field& field, std::int32_t max_side) {
    require_same_size(map, field);
    Range range;
    for (const double cost : field.costs) range.include(cost);
    const bool numbered = std::max(field.width, field.height) <= max_numbered_side;
    const std::int32_t digits = numbered ? longest_number(field) : 0;

    Scene scene(map, std::max(natural_pitch(map), numbered ? 8 + 8 * digits : 1), max_side);
    add_heat(scene, map, field, range);
    if (range.high >= range.low) scene.add_legend(heat_colour, ticks_of(range));
    if (numbered) {
        const double height = scene.cell_size() * std::min(0.36, 0.95 / digits);
        for_each_reached(field, [&](Point cell, double cost) {
            scene.captions.push_back({short_number(cost), scene.place(map.frame.to_grid(cell)), height,
                                      readable_on(heat_colour(range.share(cost)))});
        });
    } else if (field.flow.size() == field.costs.size()) {
        std::vector<Point> starts;
        for_each_reached(field, [&](Point cell, double cost) {
            if (cost == 0 && !field.next(cell)) starts.push_back(map.frame.to_grid(cell));
        });
        scene.add_markers(starts, field.toward_goals ? "G" : "S", field.toward_goals ? goal_colour : start_colour);
    }
    return scene;
}

}  // namespace mazepath::detail::draw
