// Shows a map's heights as a relief map does: tinted by height, and shaded by a light from the north-west.
#include <algorithm>
#include <cmath>

#include "draw/cost_scale.hpp"
#include "draw/scene.hpp"

namespace mazepath::detail::draw {
namespace {

// How much a cell rises toward the south-east, which is how much it faces the light. It is 0 beside a missing height.
double rise_at(const Map& map, Point cell) {
    const auto height = [&](std::int32_t step) {
        const Place size = map.size();
        return map
            .heights[map.index({std::clamp(cell.x + step, 0, size.x - 1), std::clamp(cell.y + step, 0, size.y - 1)})];
    };
    const double rise = height(1) - height(-1);
    return std::isfinite(rise) ? rise : 0;
}

}  // namespace

void add_relief(Scene& scene, const Map& map, const Grid& grid) {
    Range heights;
    double squares = 0;
    each_place(map.size(), [&](Place place) {
        heights.include(map.heights[map.index(place)]);
        squares += std::pow(rise_at(map, place.flat()), 2);
    });
    if (!(heights.high > heights.low)) return;
    // The shades follow the map's own slopes, so that both hills and mountains show.
    const double steep = std::max(2.5 * std::sqrt(squares / static_cast<double>(map.heights.size())), 1e-300);
    // Costs that differ keep their colours and their legend.
    const bool is_tinted = !grid.costs().range().is_varied();
    scene.background = [=, &map, &grid, flat = std::move(scene.background)](std::int32_t y, std::span<Rgb> row) {
        flat(y, row);
        for (std::int32_t x = 0; x < grid.width(); ++x) {
            const double height = map.heights[map.index({x, y})];
            if (!grid.is_open({x, y}) || !std::isfinite(height)) continue;
            if (is_tinted) row[x] = height_colour(heights.share(height));
            row[x] = mix(row[x], ink, 0.2 - 0.2 * std::tanh(rise_at(map, {x, y}) / steep));
        }
    };
    if (is_tinted) scene.add_legend("height", height_colour, std::array{Tick{0, heights.low}, Tick{1, heights.high}});
}

}  // namespace mazepath::detail::draw
