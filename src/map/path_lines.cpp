// Turns a path into the lines of a vector layer.
#include <algorithm>
#include <cmath>

#include "map/polyline.hpp"
#include "mazepath/detail/shapes.hpp"

namespace mazepath::detail {
namespace {

// Moves each x to between `west` and `west + period`, and cuts the line where it crosses that seam.
std::vector<Line> cut_at_seam(const Line& line, double west, double period) {
    std::vector<Line> parts(1);
    for (Position next : line) {
        next.x -= std::floor((next.x - west) / period) * period;
        const Position last = parts.back().empty() ? next : parts.back().back();
        if (std::abs(next.x - last.x) > period / 2) {
            const double shift = next.x < last.x ? period : -period;
            const double seam = next.x < last.x ? west + period : west;
            const double gap = next.x + shift - last.x;
            const double y = gap == 0 ? last.y : std::lerp(last.y, next.y, (seam - last.x) / gap);
            parts.back().push_back({seam, y});
            parts.push_back({{seam - shift, y}});
        }
        parts.back().push_back(next);
    }
    return parts;
}

// A straight line on the map is a curve in degrees, so a long segment is divided. A step over the seam is not long.
Line divided(std::span<const Vertex> points, const World& world, std::int32_t columns) {
    const std::int32_t longest = std::clamp(columns / 4, 2, 32);
    Line line{world.position_of(points.front())};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vertex gap{std::abs(points[i].x - points[i - 1].x), std::abs(points[i].y - points[i - 1].y)};
        const bool crosses_seam = world.spans_globe(columns) && 2 * gap.x > columns;
        const int pieces = crosses_seam ? 1 : 1 + static_cast<int>(std::max(gap.x, gap.y)) / (longest + 1);
        const Position from = line.back();
        const Position to = world.position_of(points[i]);
        for (int piece = 1; piece <= pieces; ++piece) {
            line.push_back(
                {std::lerp(from.x, to.x, 1.0 * piece / pieces), std::lerp(from.y, to.y, 1.0 * piece / pieces)});
        }
    }
    return line;
}

}  // namespace

World world_for_output(const Map& map) {
    if (map.frame.has_floors())
        throw UnsupportedError("the formats of GIS cannot hold floors; write an array, JSON or a table");
    if (map.frame.world && !map.frame.world->is_in_pixels) return *map.frame.world;
    const Point first = map.frame.first_tile;
    return {.origin = {1.0 * first.x, -1.0 * first.y - map.size().y}, .height = map.size().y};
}

std::vector<Line> lines_through(std::span<const Vertex> points, const Map& map, const Reprojection& to_degrees,
                                std::uint64_t side) {
    const World world = world_for_output(map).for_agent(side);
    if (points.empty()) return {};
    Line line;
    if (to_degrees) {
        to_degrees(line = divided(points, world, map.size().x));
    } else {
        for (const Vertex point : points)
            line.push_back(world.position_of(shifted(point, Point{} - map.frame.first_tile)));
    }
    if (!std::ranges::all_of(line, [](Position position) { return std::isfinite(position.x + position.y); }))
        throw InputError("a part of the path has no longitude and latitude on the Earth; write it as a GeoPackage");
    if (line.size() == 1) line.push_back(line.front());  // a line needs two points
    if (to_degrees) return cut_at_seam(line, -180, 360);
    return world.spans_globe(map.size().x) ? cut_at_seam(line, map.world().origin.x, world.period)
                                           : std::vector<Line>{line};
}

}  // namespace mazepath::detail
