// Walls, the outside and coloured marks of painted mazes.
#include "picture/ink.hpp"
#include "read/drawings.hpp"

namespace mazepath::test {
namespace {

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

TEST(Picture, OrangeIsNotRed) {
    const Drawing drawing;
    const std::array spots{drawing.centre(1, 1), drawing.centre(6, 5), drawing.centre(2, 6)};
    const auto read = [&](const std::vector<Colour>& colours) {
        return read_picture(painted(drawing.size(), [&](Point p) {
            for (std::size_t i = 0; i < colours.size(); ++i) {
                if (std::hypot(p.x - spots.at(i).x, p.y - spots.at(i).y) < 3) return colours[i];
            }
            return drawing.plain(p);
        }));
    };
    for (const Colour orange : {Colour{255, 165, 0, 255}, Colour{255, 127, 39, 255}}) {
        EXPECT_EQ(read({orange, {0, 160, 0, 255}, {230, 0, 0, 255}}).goals, std::vector{spots[2]});
        EXPECT_EQ(read({orange, {0, 0, 255, 255}}).starts, std::vector{spots[0]});
    }
}

TEST(Picture, NoiseIsRefusedBeforeAnyFilterIsTried) {
    Random random(5);
    const auto level = [&] { return static_cast<std::uint8_t>(between(random, 0, 255)); };
    const Image noise = painted({500, 500}, [&](Point) { return Colour{level(), level(), level(), 255}; });
    EXPECT_PRED2(contains, refusal(noise), "no walls stand out");
    EXPECT_EQ(refusal(noise, {.threshold = 30}), "read as a picture");
}

TEST(Picture, BlurredNoiseIsRefusedAtOnceButNotAMazeInIt) {
    const Drawing drawing{.wall = 20, .corridor = 40, .margin = 290};
    Random random(6);
    Image noise{.width = drawing.size().x, .height = drawing.size().y, .channels = 1};
    noise.pixels.resize(std::size_t{1} * noise.width * noise.height);
    std::ranges::generate(noise.pixels, [&] { return static_cast<std::uint8_t>(between(random, 0, 255)); });
    noise = detail::picture::smoothed(detail::picture::smoothed(noise));
    EXPECT_PRED2(contains, refusal(noise), "no walls stand out");

    expect_solved(drawing, [&](Point p) {
        const int grain = detail::picture::colour_at(noise, p)[0] / 3;
        const auto level = static_cast<std::uint8_t>(grain + (drawing.is_wall(p) ? 20 : 160));
        return Colour{level, level, level, 255};
    });
}

}  // namespace
}  // namespace mazepath::test
