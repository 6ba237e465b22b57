// The picture of a maze with nothing marked on it: its walls and costs, or the picture that it was read from.
#include <algorithm>

#include "draw/cost_scale.hpp"
#include "draw/scene.hpp"

namespace mazepath::detail::draw {
namespace {

void add_grid(Scene& scene, const Grid& grid) {
    const Range costs = cost_range(grid);
    const Rgb wall = scene.cell_size() < 5 * scene.unit && !grid.has_costs() ? pale_ink : ink;
    scene.background = [&grid, share_of = log_shares(costs), wall](std::int32_t y, std::span<Rgb> row) {
        const std::array<Rgb, 2> colours{wall, paper};
        const Cell first = grid.bits().cell({0, y});
        for (Cell x = 0; x < row.size(); ++x) row[x] = colours[grid.bits().test(first + x) ? 1 : 0];
        for (std::int32_t x = 0; x < grid.width() && grid.has_costs(); ++x) {
            if (grid.is_open({x, y})) row[x] = cost_colour(share_of(grid.costs()[first + x]));
        }
    };
    if (costs.high > costs.low)
        scene.add_legend("cost", cost_colour, std::array{Tick{0, costs.low}, Tick{1, costs.high}});
}

void add_picture(Scene& scene, const Image& picture) {
    if (picture.width != scene.across.count || picture.height != scene.down.count || picture.channels < 1 ||
        picture.channels > 4 ||
        std::ssize(picture.pixels) != std::int64_t{picture.width} * picture.height * picture.channels) {
        throw InputError("the map's picture does not have one pixel for each cell of its grid");
    }
    scene.is_photo = true;
    scene.background = [&picture](std::int32_t y, std::span<Rgb> row) {
        const std::int32_t channels = picture.channels;
        const std::uint8_t* pixel = &picture.pixels[y * row.size() * channels];
        for (Rgb& colour : row) {
            colour = channels < 3 ? Rgb{pixel[0], pixel[0], pixel[0]} : Rgb{pixel[0], pixel[1], pixel[2]};
            if (channels % 2 == 0) colour = mix(paper, colour, pixel[channels - 1] / 255.0);
            pixel += channels;
        }
    };
}

// A projection is darker where the line of sight meets more walls.
void add_wall_counts(Scene& scene, const Grid& counts) {
    scene.background = [&counts, share_of = log_shares(cost_range(counts))](std::int32_t y, std::span<Rgb> row) {
        for (std::int32_t x = 0; x < counts.width(); ++x)
            row[x] = mix(paper, ink, 0.85 * share_of(counts.cost({x, y})));
    };
}

}  // namespace

Scene wall_scene(const Plan& plan, std::int32_t max_side) {
    // A picture has its own scale, and is enlarged only if it is small.
    const std::int32_t pitch = natural_pitch(plan);
    const std::int32_t side = std::max({plan.grid().width(), plan.grid().height(), 1});
    const Image* const picture = plan.picture();
    Scene scene(plan, picture != nullptr ? std::clamp(1200 / side, 1, pitch) : pitch, max_side);
    if (picture != nullptr) {
        add_picture(scene, *picture);
    } else if (plan.counts_walls()) {
        add_wall_counts(scene, plan.grid());
    } else {
        add_grid(scene, plan.grid());
        if (plan.shows_heights()) add_relief(scene, plan.drawing().map, plan.grid());
    }
    return scene;
}

}  // namespace mazepath::detail::draw
