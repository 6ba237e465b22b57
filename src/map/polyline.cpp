// Converting between the forms of a path.
#include "map/polyline.hpp"

#include <cmath>
#include <cstring>
#include <utility>

#include "base/pages.hpp"
#include "base/simd.hpp"
#include "map/length.hpp"

namespace mazepath::detail::inline map {

std::size_t count_steps(const std::vector<Point>& polyline) {
    std::size_t steps = 0;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        steps += static_cast<std::size_t>(steps_between(polyline[i - 1], polyline[i]));
    }
    return steps;
}

namespace {

// Runs are written `block` cells at a time, which avoids most branches. The next run overwrites the excess.
template <std::size_t block>
void write_runs(const std::vector<Point>& polyline, Point* out) {
    using TwoPoints = Four<std::int32_t>;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Point from = polyline[i - 1];
        const Point to = polyline[i];
        TwoPoints pair{from.x, from.y, from.x, from.y};
        const TwoPoints last{to.x, to.y, to.x, to.y};
        const TwoPoints step = (last < pair) - (pair < last);
        pair = pair + (step & TwoPoints{0, 0, -1, -1});
        Point* const end = out + steps_between(from, to);
        do {
            for (std::size_t k = 0; k < block; k += 2, out += 2, pair = pair + step + step) {
                std::memcpy(static_cast<void*>(out), &pair, sizeof pair);
            }
        } while (out < end);
        out = end;
    }
    *out = polyline.back();
}

}  // namespace

std::vector<Point> every_cell(const std::vector<Point>& polyline) {
    constexpr std::size_t long_block = 16;
    const std::size_t steps = count_steps(polyline);
    std::vector<Point> cells;
    reserve_for_full_use(cells, steps + long_block);
    cells.resize(steps + long_block);
    const bool is_staircase = steps < polyline.size() + polyline.size() / 8;
    (is_staircase ? write_runs<2> : write_runs<long_block>)(polyline, cells.data());
    cells.resize(steps + 1);
    return cells;
}

void keep_turns(std::vector<Point>& polyline) {
    std::size_t last = 0;
    Point heading{};
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Point step = step_toward(polyline[last], polyline[i]);
        if (step == Point{}) continue;
        last += step == heading ? 0U : 1U;
        polyline[last] = polyline[i];
        heading = step;
    }
    if (!polyline.empty()) polyline.resize(last + 1);
}

std::vector<Vertex> vertices_of(const MapResult& result) {
    std::vector<Vertex> line = result.line;
    for (const Place place : result.waypoints.empty() ? result.path : result.waypoints)
        line.push_back(to_vertex(place.flat()));
    return line;
}

std::vector<Place> cells_along(std::span<const Vertex> line) {
    std::vector<Place> cells;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vertex from = line[i > 0 ? i - 1 : 0];
        const Vertex to = line[i];
        const auto parts = static_cast<std::int64_t>(
            1 + std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), std::abs(to.z - from.z)}));
        for (std::int64_t part = 1; part <= parts; ++part) {
            const auto along = [&](double Vertex::*axis) {
                const double at =
                    std::lerp(from.*axis, to.*axis, static_cast<double>(part) / static_cast<double>(parts));
                return static_cast<std::int32_t>(std::floor(at + 0.5));
            };
            const Place cell{along(&Vertex::x), along(&Vertex::y), along(&Vertex::z)};
            if (cells.empty() || cells.back() != cell) cells.push_back(cell);
        }
    }
    return cells;
}

void set_path(Result& result, std::vector<Point> polyline, PathForm form) {
    std::uint64_t steps = 0;
    std::uint64_t diagonal = 0;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Point run = polyline[i] - polyline[i - 1];
        steps += static_cast<std::uint64_t>(std::max(std::abs(run.x), std::abs(run.y)));
        diagonal += static_cast<std::uint64_t>(std::min(std::abs(run.x), std::abs(run.y)));
    }
    result.start = polyline.front();
    result.goal = polyline.back();
    result.steps = static_cast<std::int64_t>(steps);
    result.cost = result.length = cost_of_steps(steps - diagonal, diagonal);
    if (form == PathForm::cells) {
        result.path = every_cell(polyline);
    } else if (form == PathForm::turns) {
        keep_turns(polyline);
        result.path = std::move(polyline);
    } else {
        result.path.clear();
    }
}

}  // namespace mazepath::detail::inline map
