// A wedge of directions is needless if it holds no wall up to some distance, and a point behind the corner sees all of
// its far side. Each round tries half of the directions that are left, at twice the distance.
#include "search/angles/bypass.hpp"

#include <array>

#include "map/bit_scan.hpp"

namespace mazepath::detail::search::angles {
namespace {

// A wall that reaches in by no more than a rounding error lengthens no line measurably, and does not count.
bool is_triangle_open(const Bits& open, std::array<Vertex, 3> corners) {
    constexpr double rounding = 1e-7;
    for (const auto& [one, other] : {std::pair{0, 1}, {1, 2}, {0, 1}}) {
        if (corners.at(one).y > corners.at(other).y) std::swap(corners.at(one), corners.at(other));
    }
    const auto [top, middle, bottom] = corners;
    const auto [left, right] = std::minmax({top.x, middle.x, bottom.x});
    if (left < 0 || top.y < 0 || right > 2 * open.width() || bottom.y > 2 * open.height()) return false;
    const auto slope = [](Vertex from, Vertex to) { return (to.x - from.x) / std::max(to.y - from.y, 1e-12); };
    const double whole = slope(top, bottom);
    for (const auto& [from, to] : {std::pair{top, middle}, {middle, bottom}}) {
        const double part = slope(from, to);
        for (auto row = static_cast<std::int32_t>(from.y / 2 + rounding); row < to.y / 2 - rounding; ++row) {
            const double upper = std::max(2.0 * row, from.y);
            const double lower = std::min(2.0 * row + 2, to.y);
            const auto [low, high] = std::minmax({corners[0].x + whole * (upper - corners[0].y),
                                                  corners[0].x + whole * (lower - corners[0].y),
                                                  from.x + part * (upper - from.y), from.x + part * (lower - from.y)});
            if (!is_run_open(open, row, static_cast<std::int32_t>(low / 2 + rounding),
                             static_cast<std::int32_t>(high / 2 - rounding)))
                return false;
        }
    }
    return true;
}

// Whether `at` lies well to one side of both lines from `apex`, so that the lines are clearly shorter than by way of
// it.
bool is_beside(Vertex at, Vertex apex, Vertex one, Vertex other) {
    const auto gap = [&](Vertex end) {
        const Vertex line{end.x - apex.x, end.y - apex.y};
        return (line.x * (at.y - apex.y) - line.y * (at.x - apex.x)) / (std::abs(line.x) + std::abs(line.y));
    };
    return std::min(gap(one), gap(other)) > 0.5 || std::max(gap(one), gap(other)) < -0.5;
}

// A slope as the share of its rows in its columns and rows.
double share_of(Point slope) { return 1.0 * slope.y / (slope.x + slope.y); }

}  // namespace

std::optional<Point> needless_slope(const Bits& open, const PointBehind& behind, Point corner, Point quadrant,
                                    Point along_wall, Point arrival) {
    constexpr int longest = 4096;
    const Vertex at = to_vertex(corner);
    double needless = share_of(along_wall);
    for (int distance = 8; distance <= longest; distance *= 2) {
        const auto ahead = [&](double share) {
            return Vertex{at.x + quadrant.x * distance * (1 - share), at.y + quadrant.y * distance * share};
        };
        const double tried = (needless + share_of(arrival)) / 2;
        if (!is_triangle_open(open, {at, ahead(needless), ahead(tried)})) break;
        const Vertex apex = behind(distance);
        if (is_beside(at, apex, ahead(needless), ahead(tried)) &&
            is_triangle_open(open, {apex, ahead(needless), ahead(tried)}))
            needless = tried;
    }
    // It is rounded toward the wall, so that a corner on the edge of the last wedge is still scanned.
    constexpr std::int32_t whole = 1 << 20;
    const auto rows = static_cast<std::int32_t>(needless * whole) + (along_wall.y == 0 ? -1 : 2);
    return rows > 0 && rows < whole ? std::optional(Point{whole - rows, rows}) : std::nullopt;
}

}  // namespace mazepath::detail::search::angles
