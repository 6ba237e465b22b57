// Pictures of mazes are painted here with a known answer, and read back.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"
#include "mazepath/solver.hpp"
#include "read/picture/pixels.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

using detail::read::picture::Colour;

constexpr Colour black{0, 0, 0, 255};
constexpr Colour white{255, 255, 255, 255};

Image painted(Point size, const std::function<Colour(Point)>& colour_at) {
    Image image{.width = size.x, .height = size.y, .channels = 4};
    for (Point p; p.y < size.y; ++p.y) {
        for (p.x = 0; p.x < size.x; ++p.x) {
            const Colour colour = colour_at(p);
            image.pixels.insert(image.pixels.end(), colour.begin(), colour.end());
        }
    }
    return image;
}

// A maze of 8 by 7 cells, with a gap at the top left and one at the bottom right.
struct Drawing {
    int wall = 2;
    int corridor = 10;
    int margin = 20;
    Grid maze = generate({.width = 17, .height = 15, .seed = 3});

    [[nodiscard]] int pitch() const { return wall + corridor; }
    [[nodiscard]] Point size() const { return {8 * pitch() + wall + 2 * margin, 7 * pitch() + wall + 2 * margin}; }
    [[nodiscard]] Point centre(int column, int row) const {
        return {margin + column * pitch() + wall + corridor / 2, margin + row * pitch() + wall + corridor / 2};
    }
    [[nodiscard]] Point cell(Point p) const {
        const auto along = [&](int v) { return v < 0 ? -1 : v / pitch() * 2 + (v % pitch() < wall ? 0 : 1); };
        return {along(p.x - margin), along(p.y - margin)};
    }
    [[nodiscard]] bool is_wall(Point p) const { return maze.contains(cell(p)) && !maze.is_open(cell(p)); }
    [[nodiscard]] Colour plain(Point p) const { return is_wall(p) ? black : white; }

    // The true cost between two pixels, without leaving the maze.
    [[nodiscard]] double cost(Point start, Point goal) const {
        Grid inside(size().x, size().y);
        for (Point p; p.y < size().y; ++p.y) {
            for (p.x = 0; p.x < size().x; ++p.x) inside.set_open(p, maze.is_open(cell(p)));
        }
        return Oracle(inside, {}).cost(start, goal);
    }
};

Result solve(const Map& map, Query query = {}) {
    find_ends(map, query);
    return Solver(map.grid).find_path(query.starts.at(0), query.goals.at(0));
}

void expect_solved(const Drawing& drawing, const std::function<Colour(Point)>& colour_at) {
    const Result result = solve(read_picture(painted(drawing.size(), colour_at)));
    ASSERT_TRUE(result.found());
    EXPECT_EQ(drawing.cell(result.start).y, 0);
    EXPECT_EQ(drawing.cell(result.goal).y, 14);
    EXPECT_EQ(result.cost, drawing.cost(result.start, result.goal));
}

std::string refusal(const Image& image, const ReadOptions& options = {}) {
    try {
        return "read as a " + read_picture(image, options).format;
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(Picture, TheOutsideIsNoShortCutAtAnyScale) {
    for (const auto& [wall, corridor] : {std::pair{1, 1}, {1, 7}, {4, 4}, {3, 12}}) {
        for (const int margin : {0, 1, 15}) {
            SCOPED_TRACE(testing::Message() << wall << ' ' << corridor << ' ' << margin);
            const Drawing drawing{.wall = wall, .corridor = corridor, .margin = margin};
            expect_solved(drawing, [&](Point p) { return drawing.plain(p); });
            expect_solved(drawing, [&](Point p) { return drawing.is_wall(p) ? white : black; });
        }
    }
}

TEST(Picture, WallsMayHaveAnyColourOnATransparentFloor) {
    const Drawing drawing;
    for (const Colour wall : {black, white, Colour{255, 200, 0, 255}}) {
        expect_solved(drawing, [&](Point p) { return drawing.is_wall(p) ? wall : Colour{}; });
    }
}

TEST(Picture, AFrameAndACaptionAreNoWalls) {
    const Drawing drawing;
    expect_solved(drawing, [&](Point p) {
        const bool frame = std::min({p.x, p.y, drawing.size().x - 1 - p.x, drawing.size().y - 1 - p.y}) == 3;
        const bool letter = p.y > 6 && p.y < 14 && p.x > 15 && p.x < 90 && p.x % 6 < 2;
        return frame || letter ? black : drawing.plain(p);
    });
}

TEST(Picture, AShadowIsNoWall) {
    const Drawing drawing;
    Random random(1);
    expect_solved(drawing, [&](Point p) {
        const int paper = 240 - p.x - p.y / 4 + between(random, -3, 3);
        const auto level = static_cast<std::uint8_t>(drawing.is_wall(p) ? paper / 3 : paper);
        return Colour{level, level, level, 255};
    });
}

TEST(Picture, FaintWallsAreStillWalls) {
    const Drawing drawing;
    expect_solved(drawing, [&](Point p) {
        return drawing.is_wall(p) && drawing.cell(p).y == 7 ? Colour{150, 150, 150, 255} : drawing.plain(p);
    });
}

TEST(Picture, GreenIsTheStart) {
    const Drawing drawing;
    const Point green = drawing.centre(6, 5);
    const Point red = drawing.centre(1, 1);
    const Result result = solve(read_picture(painted(drawing.size(), [&](Point p) {
        const auto is_at = [&](Point mark) { return std::hypot(p.x - mark.x, p.y - mark.y) < 2.3; };
        if (is_at(green)) return Colour{0, 120, 0, 255};
        return is_at(red) ? Colour{220, 0, 0, 255} : drawing.plain(p);
    })));
    EXPECT_EQ(result.start, green);
    EXPECT_EQ(result.goal, red);
    EXPECT_EQ(result.cost, drawing.cost(green, red));
}

Image with_marks(const Drawing& drawing, Point green, double radius) {
    const Point red = drawing.centre(7, 6);
    return painted(drawing.size(), [&](Point p) {
        if (std::hypot(p.x - green.x, p.y - green.y) < radius) return Colour{0, 120, 0, 255};
        return std::hypot(p.x - red.x, p.y - red.y) < 8 ? Colour{220, 0, 0, 255} : drawing.plain(p);
    });
}

TEST(Picture, AMarkOverAWallOpensNoWayThroughIt) {
    const Drawing drawing{.corridor = 22};
    for (int column = 0; column < 8; ++column) {
        const Point green = drawing.centre(column, 2) + Point{5, 0};
        const Result result = solve(read_picture(with_marks(drawing, green, 10)));
        EXPECT_NEAR(result.cost, drawing.cost(result.start, result.goal), 12) << column;
    }
    EXPECT_PRED2(contains, refusal(with_marks(drawing, drawing.centre(3, 2), 19)), "may hide a wall");
}

TEST(Picture, InvertAlwaysSwaps) {
    for (const Drawing& drawing : {Drawing{}, Drawing{.wall = 4, .corridor = 4}}) {
        for (const bool dark : {true, false}) {
            const Image image =
                painted(drawing.size(), [&](Point p) { return drawing.is_wall(p) == dark ? black : white; });
            EXPECT_EQ(read_picture(image, {.invert = true}).notes.at(0), dark ? "light is a wall" : "dark is a wall");
        }
    }
}

TEST(Picture, AnEdgeBeyondTheMarginMeansTheGapsOnItsSide) {
    const Drawing drawing;
    const Map map = read_picture(painted(drawing.size(), [&](Point p) { return drawing.plain(p); }));
    EXPECT_EQ(solve(map, {.goal_edges = {Edge::bottom}}).path, solve(map).path);
    EXPECT_EQ(solve(map, {.goal_edges = {Edge::top}}).goal, solve(map).start);
    Query no_gap{.goal_edges = {Edge::left}};
    find_ends(map, no_gap);
    EXPECT_TRUE(no_gap.goals.empty());
}

TEST(Picture, EndsInTheMarginGoThroughTheMaze) {
    const Drawing drawing;
    const Image image = painted(drawing.size(), [&](Point p) { return drawing.plain(p); });
    const Result between_gaps = solve(read_picture(image));
    const Point start = between_gaps.start - Point{0, 9};
    const Point goal = between_gaps.goal + Point{0, 9};
    const Result result = solve(read_picture(image, {.ends = {start, goal}}), {.starts = {start}, .goals = {goal}});
    EXPECT_EQ(result.cost, between_gaps.cost + 18);
    EXPECT_PRED2(contains, refusal(image, {.ends = {start, start + Point{3, 0}}}), "outside the maze");
}

TEST(Picture, ARoundMazeOfDiagonalLinesIsEnteredByItsGaps) {
    // The outer ring is open at the left and the right, and a spoke blocks the upper way between them.
    const auto ring_at = [](Point p) {
        const Point d = p - Point{70, 70};
        const long radius = std::lround(std::hypot(d.x, d.y));
        const bool spoke = d.x == 0 && d.y <= -48 && d.y >= -60;
        return spoke || (radius % 12 == 0 && radius <= 60 && (radius < 60 || std::abs(d.y) > 5)) ? black : white;
    };
    const Map map = read_picture(painted({141, 141}, ring_at));
    const Result result = solve(map);
    ASSERT_TRUE(result.found());
    EXPECT_TRUE(std::ranges::any_of(result.path, [](Point p) { return p.y > 118; }));
    EXPECT_FALSE(map.grid.is_open({70, 4}));
}

TEST(Picture, ScatteredObstaclesHaveNoOutside) {
    Random random(2);
    for (const int percent : {5, 20, 35}) {
        const Grid grid = random_grid(random, 65, 40, percent);
        EXPECT_EQ(read_picture(painted({65, 40}, [&](Point p) { return grid.is_open(p) ? white : black; })).grid, grid);
    }
}

TEST(Picture, WhatCannotBeReadIsRefused) {
    Random random(3);
    const Image noise = painted({90, 90}, [&](Point) {
        const auto level = static_cast<std::uint8_t>(between(random, 0, 127) + between(random, 0, 127));
        return Colour{level, level, level, 255};
    });
    EXPECT_PRED2(contains, refusal(noise), "cannot be read with confidence");
    EXPECT_PRED2(contains, refusal(noise, {.costs = true}), "--costs");
    EXPECT_PRED2(contains, refusal({.width = 2, .height = 2}), "bytes of pixels");
}

}  // namespace
}  // namespace mazepath::test
