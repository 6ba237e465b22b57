// The picture of a maze with its ends and path.
#include <algorithm>
#include <utility>

#include "draw/centre_line.hpp"
#include "draw/cost_scale.hpp"
#include "draw/marked_points.hpp"
#include "draw/scene.hpp"
#include "map/polyline.hpp"

namespace mazepath::detail::draw {
namespace {

void add_grid(Scene& scene, const Grid& grid) {
    const Range costs = cost_range(grid);
    const Rgb wall = scene.cell_size() < 5 * scene.unit && !grid.has_costs() ? pale_ink : ink;
    scene.ground = [&grid, share_of = log_shares(costs), wall](std::int32_t y, std::span<Rgb> row) {
        const std::array<Rgb, 2> colours{wall, paper};
        const Cell first = grid.bits().cell({0, y});
        for (Cell x = 0; x < row.size(); ++x) row[x] = colours[grid.bits().test(first + x) ? 1 : 0];
        for (std::int32_t x = 0; x < grid.width() && grid.has_costs(); ++x) {
            if (grid.is_open({x, y})) row[x] = cost_colour(share_of(grid.costs()[first + x]));
        }
    };
    if (costs.high > costs.low) scene.add_legend(cost_colour, std::array{Tick{0, costs.low}, Tick{1, costs.high}});
}

void add_picture(Scene& scene, const Image& picture) {
    if (picture.width != scene.across.count || picture.height != scene.down.count || picture.channels < 1 ||
        picture.channels > 4 ||
        std::ssize(picture.pixels) != std::int64_t{picture.width} * picture.height * picture.channels) {
        throw InputError("the map's picture does not have one pixel for each cell of its grid");
    }
    scene.ground = [&picture](std::int32_t y, std::span<Rgb> row) {
        const std::int32_t channels = picture.channels;
        const std::uint8_t* pixel = &picture.pixels[y * row.size() * channels];
        for (Rgb& colour : row) {
            colour = channels < 3 ? Rgb{pixel[0], pixel[0], pixel[0]} : Rgb{pixel[0], pixel[1], pixel[2]};
            if (channels % 2 == 0) colour = mix(paper, colour, pixel[channels - 1] / 255.0);
            pixel += channels;
        }
    };
}

template <class Place>
std::vector<Spot> placed(const Scene& scene, const std::vector<Place>& line) {
    std::vector<Spot> spots;
    spots.reserve(line.size());
    for (const Place point : line) spots.push_back(scene.place(point));
    return spots;
}

// The line without its detail below `tolerance`.
std::vector<Spot> coarse(const std::vector<Spot>& line, double tolerance) {
    std::vector<Spot> kept{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (i + 1 == line.size() || length(line[i] - kept.back()) > tolerance ||
            length(line[i + 1] - line[i]) > 2 * tolerance) {
            kept.push_back(line[i]);
        }
    }
    return kept;
}

void add_waypoints(Scene& scene, const std::vector<Spot>& waypoints) {
    const double width = std::max(2 * scene.unit, 0.12 * scene.cell_size());
    scene.strokes.push_back({waypoints, width, waypoint_colour});
    if (waypoints.size() > 1000) return;
    for (const Spot waypoint : waypoints) scene.strokes.push_back({{waypoint}, 3 * width, waypoint_colour});
}

}  // namespace

void add_path(Scene& scene, std::vector<Spot> line, double corridor) {
    // Up close the line keeps to its corridor. From afar, where so fine a line is lost, its halo shows.
    const double width = std::max({std::min(corridor, 4.0), 0.36 * corridor, 1.0});
    if (width < 3 * scene.unit) {
        scene.strokes.push_back({coarse(line, 1.5 * scene.unit), 5 * scene.unit, halo_colour, 0.7});
    }
    scene.strokes.push_back({std::move(line), width, path_colour});
}

Scene path_scene(const Map& map, const Image* picture, const Query& query, const Result& result,
                 std::int32_t max_side) {
    // A picture has its own scale, and is enlarged only if it is small.
    const std::int32_t pitch = natural_pitch(map);
    const std::int32_t side = std::max({map.grid.width(), map.grid.height(), 1});
    Scene scene(map, picture != nullptr ? std::clamp(1200 / side, 1, pitch) : pitch, max_side);
    if (picture != nullptr) {
        add_picture(scene, *picture);
    } else {
        add_grid(scene, map.grid);
    }

    std::vector<Point> turns = points_on_grid(map, result.path);
    keep_turns(turns);
    // A robot's map has rooms rather than corridors, and its owner wants to see how near the walls it goes.
    if (!turns.empty() && picture != nullptr && !map.frame.world) {
        const CentreLine line = centre_line(map.grid, turns);
        add_path(scene, placed(scene, line.points), std::min(line.corridor * scene.cell_size(), 32 * scene.unit));
    } else if (!turns.empty()) {
        add_path(scene, placed(scene, turns), scene.cell_size());
    }
    if (!result.waypoints.empty()) add_waypoints(scene, placed(scene, points_on_grid(map, result.waypoints)));

    const Ends ends = ends_on_grid(map, query, result);
    scene.add_markers(ends.goals, "G", goal_colour);
    scene.add_markers(ends.starts, "S", start_colour);
    return scene;
}

}  // namespace mazepath::detail::draw
