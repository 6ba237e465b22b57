// Measures a projected raster on the ground. It asks only where points lie, and so needs no list of projections.
#include <algorithm>
#include <cmath>

#include "map/ellipsoid.hpp"
#include "read/rasters/measures.hpp"

namespace mazepath::detail::read::rasters {
namespace {

// In a cylindrical projection, longitude grows evenly with x alone, and latitude depends on y alone. The probes lie far
// apart, because a small piece of any projection looks so. Returns the degrees in one unit of x, or 0.
double cylinder_scale(const SystemFacts& system, const World& world) {
    const double far = system.equator_radius / system.unit / 16;
    const Position top = world.to_position({0, 0});
    const double bottom = top.y - std::copysign(far, top.y);
    Line probes{top, {top.x + far, top.y}, {top.x - far, top.y}, {top.x + far, bottom}, {top.x - far, bottom}};
    system.to_degrees(probes);
    const auto east_of = [&](std::size_t a, std::size_t b) { return std::remainder(probes[a].x - probes[b].x, 360); };
    const std::array errors{east_of(1, 0) - east_of(0, 2), east_of(1, 3), east_of(2, 4), probes[0].y - probes[1].y,
                            probes[0].y - probes[2].y};
    const bool is_cylinder = std::ranges::all_of(errors, [](double error) { return std::abs(error) < 1e-9; });
    return is_cylinder ? std::max(east_of(1, 2), 0.0) / (2 * far) : 0;
}

std::vector<double> edge_latitudes(const SystemFacts& system, const World& world) {
    const auto [left, width, shear, top, lean, step] = world.transform();
    Line edges;
    for (std::int32_t y = 0; y <= world.height; ++y) edges.push_back({left + width / 2, top + y * step});
    system.to_degrees(edges);
    std::vector<double> latitudes;
    // The outer edge of a map of the whole globe may lie just beyond its pole.
    for (std::int32_t y = 0; y <= world.height; ++y)
        latitudes.push_back(std::isfinite(edges[y].y) ? edges[y].y : std::copysign(90, top + y * step));
    return latitudes;
}

// How far the projection's lengths are from the ground's, as a share of those, in the direction where that is most.
// `probes` are a point, and the points `step` metres from it along x and along y. The result is NaN off the globe.
double scale_error(const Ellipsoid& ellipsoid, std::span<const Position> probes, double step) {
    const auto from = ellipsoid.geocentric(probes[0]);
    const auto along_x = ellipsoid.geocentric(probes[1]);
    const auto along_y = ellipsoid.geocentric(probes[2]);
    const auto dot = [&](const auto& a, const auto& b) {
        double sum = 0;
        for (std::size_t i = 0; i < 3; ++i) sum += (a[i] - from[i]) * (b[i] - from[i]);
        return sum;
    };
    // The squares of the axes of Tissot's ellipse are `mean` plus and minus `spread`.
    const double mean = (dot(along_x, along_x) + dot(along_y, along_y)) / 2;
    const double spread = std::hypot(dot(along_x, along_x) - mean, dot(along_x, along_y));
    return std::max(std::abs(step / std::sqrt(mean + spread) - 1), std::abs(step / std::sqrt(mean - spread) - 1));
}

double worst_scale_error(const SystemFacts& system, Point size, const std::function<bool(Point)>& has_data,
                         const World& world) {
    constexpr std::int64_t gaps = 32;
    std::vector<Point> cells;
    each_place({gaps + 1, gaps + 1, 1}, [&](Place sample) {
        cells.push_back({static_cast<std::int32_t>(std::int64_t{sample.x} * (size.x - 1) / gaps),
                         static_cast<std::int32_t>(std::int64_t{sample.y} * (size.y - 1) / gaps)});
    });
    if (std::ranges::any_of(cells, has_data)) std::erase_if(cells, std::not_fn(has_data));

    const double step = system.equator_radius * 1e-5;
    Line probes;
    for (const Point cell : cells) {
        const auto [x, y] = world.to_position(cell);
        probes.insert(probes.end(), {{x, y}, {x + step / system.unit, y}, {x, y + step / system.unit}});
    }
    system.to_degrees(probes);
    double worst = std::nan("");
    for (std::size_t i = 0; i < probes.size(); i += 3)
        worst = std::fmax(worst, scale_error({system.equator_radius, system.flattening}, {&probes[i], 3}, step));
    return worst;
}

}  // namespace

void measure_projection(const SystemFacts& system, Point size, const std::function<bool(Point)>& has_data,
                        World& world) {
    const Ellipsoid ellipsoid{system.equator_radius, system.flattening};
    if (const double degrees = cylinder_scale(system, world); degrees > 0) {
        world.rows = ellipsoid.rows_between(edge_latitudes(system, world), degrees * world.resolution);
        world.period = 360 / degrees;
        return;
    }
    const double error = worst_scale_error(system, size, has_data, world);
    if (error <= 0.05) return;
    const bool is_earth = std::abs(system.equator_radius / Ellipsoid().equator_radius - 1) < 0.01;
    const std::string degrees =
        is_earth ? "EPSG:4326" : "'+proj=longlat +R=" + std::to_string(std::lround(system.equator_radius)) + "'";
    world.doubt = std::isnan(error) ? "the raster lies outside its projection; check its coordinate system"
                                    : "the projection's metres are up to " + std::to_string(std::lround(100 * error)) +
                                          "% from the ground's; convert the raster with gdalwarp -t_srs " + degrees +
                                          " IN.tif OUT.tif";
}

}  // namespace mazepath::detail::read::rasters
