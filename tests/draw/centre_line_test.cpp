// Easing a path into the middle of a picture's corridors.
#include "draw/centre_line.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "mazepath/solver.hpp"
#include "support/grids.hpp"

namespace mazepath::test {
namespace {

using namespace detail::draw;

Grid enlarged(const Grid& grid, int scale) {
    Grid large(std::int64_t{grid.width()} * scale, std::int64_t{grid.height()} * scale);
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) large.set_open({x, y}, grid.is_open({x / scale, y / scale}));
    }
    return large;
}

// The angle that a line sweeps, seen from a wall. Two routes that pass it on different sides differ by a turn.
double sweep(const std::vector<Spot>& line, Spot wall) {
    double angle = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Spot a = line[i - 1] - wall;
        const Spot b = line[i] - wall;
        angle += std::atan2(a.x * b.y - a.y * b.x, dot(a, b));
    }
    return angle;
}

bool stays_on_open_cells(const Grid& grid, const std::vector<Spot>& line) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (int tenth = 0; tenth < 10; ++tenth) {
            const Spot s = line[i - 1] + (line[i] - line[i - 1]) * (tenth / 10.0);
            if (!grid.is_open({static_cast<int>(std::lround(s.x)), static_cast<int>(std::lround(s.y))})) return false;
        }
    }
    return true;
}

TEST(CentreLine, LeavesTheWallsThatThePathScrapes) {
    const Grid grid = enlarged(drawn({"#######", "......#", "#####.#", "......#", "#######"}), 21);
    const CentreLine line = centre_line(grid, {{0, 41}, {105, 41}, {105, 63}, {0, 63}});
    EXPECT_NEAR(line.corridor, 21, 0.5);
    int checked = 0;
    for (const Spot s : line.points) {
        if (s.x < 30 || s.x > 90) continue;
        EXPECT_NEAR(s.y, s.y < 52 ? 31 : 73, 1) << s.x;
        ++checked;
    }
    EXPECT_GT(checked, 10);
    EXPECT_NEAR(std::ranges::max(line.points, {}, &Spot::x).x, 115, 1.5);
}

TEST(CentreLine, LeavesOneCellCorridorsAlone) {
    const CentreLine line = centre_line(drawn({"..#", "#.#"}), {{0, 0}, {1, 0}, {1, 1}});
    ASSERT_EQ(line.points.size(), 3U);
    EXPECT_EQ(length(line.points[1] - Spot{1, 0}), 0);
}

TEST(CentreLine, KeepsItsEndsAndItsRouteAmongRandomWalls) {
    Random random(6);
    int paths = 0;
    for (int round = 0; round < 150; ++round) {
        Grid grid = enlarged(random_grid(random, 7, 6, 25), between(random, 2, 12));
        for (int speck = between(random, 0, 20); speck > 0; --speck) grid.set_open(random_point(random, grid), false);
        const Point start = random_point(random, grid);
        const Point goal = random_point(random, grid);
        if (!grid.is_open(start) || !grid.is_open(goal)) continue;
        const Rules rules{.moves = round % 2 == 0 ? Moves::four : Moves::eight,
                          .cut_corners = round % 4 == 1 ? CutCorners::one_wall : CutCorners::never};
        const Result result = Solver(grid, rules).find_path(start, goal);
        if (!result.found()) continue;
        ++paths;

        std::vector<Spot> path;
        path.reserve(result.path.size());
        for (const Point p : result.path) path.push_back({1.0 * p.x, 1.0 * p.y});
        const std::vector<Spot> line = centre_line(grid, result.path).points;
        ASSERT_EQ(length(line.front() - path.front()) + length(line.back() - path.back()), 0);
        ASSERT_TRUE(stays_on_open_cells(grid, line)) << round;
        for (int probe = 0; probe < 400; ++probe) {
            const Point p = random_point(random, grid);
            const Spot wall{1.0 * p.x, 1.0 * p.y};
            if (grid.is_open(p)) continue;
            ASSERT_NEAR(sweep(line, wall), sweep(path, wall), std::numbers::pi) << round;
        }
    }
    EXPECT_GT(paths, 40);
}

}  // namespace
}  // namespace mazepath::test
