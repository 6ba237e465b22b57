// Routes, arrows and marks that are painted over a maze, and the flaws of screenshots and of paper.
#include "read/drawings.hpp"

namespace mazepath::test {
namespace {

constexpr Colour green_paint{0, 170, 0, 255};
constexpr Colour red_paint{220, 0, 0, 255};
constexpr Colour blue{40, 40, 180, 255};

std::vector<Drawing> drawings() { return {{.corridor = 20}, {.wall = 9, .corridor = 9}, {.wall = 4, .corridor = 15}}; }

double distance_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

Grid route_of(const Drawing& drawing) {
    Grid route(drawing.maze.width(), drawing.maze.height());
    for (const Point cell : Solver(drawing.maze).find_path({1, 0}, {15, 14}).path) route.set_open(cell, false);
    return route;
}

TEST(Paint, ARouteIsNoWall) {
    for (const Drawing& drawing : drawings()) {
        const Grid route = route_of(drawing);
        const auto is_on_route = [&](Point p) {
            return route.contains(drawing.cell(p)) && !route.is_open(drawing.cell(p));
        };
        for (const int inset : {0, 3}) {
            for (const auto& [wall, paint] :
                 {std::pair{black, blue}, {black, Colour{255, 200, 0, 255}}, {blue, red_paint}}) {
                SCOPED_TRACE(testing::Message() << drawing.wall << ' ' << inset);
                expect_solved(drawing, [&, wall = wall, paint = paint](Point p) {
                    const auto is_inside = [&](Point side) {
                        return is_on_route(p + side) || !route.contains(drawing.cell(p + side));
                    };
                    const bool is_painted =
                        is_on_route(p) &&
                        std::ranges::all_of(
                            std::array<Point, 4>{{{inset, inset}, {-inset, inset}, {inset, -inset}, {-inset, -inset}}},
                            is_inside);
                    if (is_painted) return paint;
                    return drawing.is_wall(p) ? wall : white;
                });
            }
        }
    }
}

TEST(Paint, ABarInAGapIsNoWall) {
    for (const Drawing& drawing : drawings()) {
        expect_solved(drawing, [&](Point p) { return drawing.cell(p) == Point{1, 0} ? blue : drawing.plain(p); });
    }
}

TEST(Paint, AStrokeAcrossAWallOpensNoWayThroughIt) {
    const Drawing drawing{.corridor = 20};
    const int y = drawing.centre(0, 3).y;
    expect_solved(drawing,
                  [&](Point p) { return std::abs(p.y - y) < 3 && p.x > 30 && p.x < 190 ? blue : drawing.plain(p); });
}

TEST(Paint, WallsMayHaveASecondColour) {
    for (const Drawing& drawing : drawings()) {
        expect_solved(drawing, [&](Point p) {
            const Point cell = drawing.cell(p);
            return drawing.is_wall(p) && cell.x % 4 == 2 && cell.y % 2 == 1 ? blue : drawing.plain(p);
        });
    }
}

TEST(Paint, WallsOfASecondColourStandBetweenMarkedEnds) {
    const Drawing drawing{.wall = 4, .corridor = 20};
    const Result result = solve(read_picture(painted(drawing.size(), [&](Point p) {
        if (distance_between(p, drawing.centre(0, 0)) < 6) return green_paint;
        if (distance_between(p, drawing.centre(7, 6)) < 6) return red_paint;
        const Point cell = drawing.cell(p);
        return drawing.is_wall(p) && cell.x % 4 == 2 && cell.y % 2 == 1 ? blue : drawing.plain(p);
    })));
    EXPECT_NEAR(result.cost, drawing.cost(result.start, result.goal), 4);
}

TEST(Paint, ColourThatIsWiderThanACorridorStaysAWall) {
    const Drawing drawing{.corridor = 20};
    const Point middle = drawing.centre(4, 3);
    const Map map = read_picture(
        painted(drawing.size(), [&](Point p) { return distance_between(p, middle) < 30 ? blue : drawing.plain(p); }));
    EXPECT_FALSE(map.grid.is_open(middle));
}

TEST(Paint, AFewWallsOfASecondColourAreNoMark) {
    const Drawing drawing{.corridor = 20};
    int refused = 0;
    for (int column = 1; column < 7; ++column) {
        for (int row = 1; row < 6; ++row) {
            SCOPED_TRACE(to_string(Point{column, row}));
            const auto colour_at = [&](Point p) {
                const Point from_post = drawing.cell(p) - Point{2 * column, 2 * row};
                const bool is_near = std::min(from_post.x, from_post.y) >= 0 && from_post.x + from_post.y <= 2;
                return drawing.is_wall(p) && is_near ? red_paint : drawing.plain(p);
            };
            const bool is_refused = contains(refusal(painted(drawing.size(), colour_at)), "may hide a wall");
            if (!is_refused) expect_solved(drawing, colour_at);
            refused += is_refused ? 1 : 0;
        }
    }
    EXPECT_LT(refused, 5);
}

TEST(Paint, PaleWallsStandBetweenMarkedEndsAndInTheOuterWall) {
    const Drawing drawing{.wall = 4, .corridor = 16};
    const Result result = solve(read_picture(painted(drawing.size(), [&](Point p) {
        if (distance_between(p, drawing.centre(0, 0)) < 6) return green_paint;
        if (distance_between(p, drawing.centre(7, 6)) < 6) return blue;
        const Point cell = drawing.cell(p);
        const bool is_pale = cell == Point{7, 14} || (cell.x % 4 == 2 && cell.y % 4 == 1);
        return drawing.is_wall(p) && is_pale ? Colour{255, 165, 0, 255} : drawing.plain(p);
    })));
    EXPECT_NEAR(result.cost, drawing.cost(result.start, result.goal), 4);
}

TEST(Paint, ColourThatCoversWallsAndBlocksTheMazeIsRefused) {
    const Drawing drawing{.corridor = 20};
    const Image image = painted(drawing.size(), [&](Point p) {
        return std::abs(p.y - drawing.centre(0, 3).y) < 20 && p.x > 30 && p.x < 190 ? blue : drawing.plain(p);
    });
    EXPECT_PRED2(contains, refusal(image), "colour covers some of its walls");
}

TEST(Paint, OneStartMayHaveSeveralGoals) {
    const Drawing drawing{.corridor = 20};
    const std::vector goals{drawing.centre(6, 1), drawing.centre(1, 5), drawing.centre(5, 6)};
    const Map map = read_picture(painted(drawing.size(), [&](Point p) {
        if (distance_between(p, drawing.centre(3, 3)) < 6) return red_paint;
        return std::ranges::any_of(goals, [&](Point goal) { return distance_between(p, goal) < 6; }) ? green_paint
                                                                                                     : drawing.plain(p);
    }));
    EXPECT_EQ(map.starts, std::vector{drawing.centre(3, 3)});
    EXPECT_TRUE(std::ranges::is_permutation(map.goals, goals));
}

TEST(Paint, AMarkThatStraddlesAWallIsMendedOrRefused) {
    const Drawing drawing{.corridor = 22};
    int solved = 0;
    for (int column = 0; column < 7; column += 2) {
        for (int row = 1; row < 6; ++row) {
            // The free end of a wall can vanish under a mark without a trace.
            const auto goes_on = [&](Point post, Point onward) {
                return std::ranges::any_of(std::array{onward, Point{1, 0}, Point{-1, 0}},
                                           [&](Point side) { return !drawing.maze.is_open(post + side); });
            };
            const Point wall{2 * column + 2, 2 * row + 1};
            if (drawing.maze.is_open(wall) || !goes_on(wall - Point{0, 1}, {0, -1}) ||
                !goes_on(wall + Point{0, 1}, {0, 1}))
                continue;
            for (const auto& [shift, radius] :
                 {std::pair{12, 5}, {12, 10}, {12, 12}, {11, 9}, {10, 11}, {8, 8}, {7, 12}, {9, 15}}) {
                const Point mark = drawing.centre(column, row) + Point{shift, 0};
                const Image image = painted(drawing.size(), [&, reach = radius](Point p) {
                    if (distance_between(p, mark) < reach) return green_paint;
                    return distance_between(p, drawing.centre(7, 6)) < 8 ? red_paint : drawing.plain(p);
                });
                if (contains(refusal(image), "may hide a wall")) continue;
                const Result result = solve(read_picture(image));
                EXPECT_NEAR(result.cost, drawing.cost(result.start, result.goal), 14)
                    << to_string(mark) << ' ' << radius;
                ++solved;
            }
        }
    }
    EXPECT_GT(solved, 5);
}

TEST(Paint, GivenEndsTurnADoubtfulMarkIntoAWall) {
    const Drawing drawing{.corridor = 22};
    const Point mark = drawing.centre(3, 2);
    const Image image = painted(drawing.size(), [&](Point p) {
        if (distance_between(p, mark) < 19) return green_paint;
        return distance_between(p, drawing.centre(7, 6)) < 8 ? red_paint : drawing.plain(p);
    });
    EXPECT_FALSE(read_picture(image, {.ends = {drawing.centre(0, 0), drawing.centre(7, 6)}}).grid.is_open(mark));
    EXPECT_PRED2(contains, refusal(image, {.ends = {mark, drawing.centre(7, 6)}}), "beside the marks");
}

TEST(Flaws, AThinDarkEdgeHidesNoGap) {
    for (const int margin : {1, 2, 5}) {
        for (const Colour edge : {black, Colour{70, 70, 70, 255}}) {
            const Drawing drawing{.wall = 3, .corridor = 16, .margin = margin};
            SCOPED_TRACE(margin);
            const Point last = drawing.size() - Point{1, 1};
            const Result plain =
                solve(read_picture(painted(drawing.size(), [&](Point p) { return drawing.plain(p); })));
            for (const bool is_all_round : {false, true}) {
                const Result edged = solve(read_picture(painted(drawing.size(), [&](Point p) {
                    const int depth =
                        is_all_round ? std::min({p.x, p.y, last.x - p.x, last.y - p.y}) : 2 * std::min(p.x, p.y);
                    return depth < std::min(margin, 2) ? edge : drawing.plain(p);
                })));
                EXPECT_NEAR(edged.cost, plain.cost, 4);
            }
        }
    }
}

TEST(Flaws, EveryGapIsOpen) {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const Point size{between(random, 5, 12), between(random, 8, 16)};
        const Grid noise = random_grid(random, size.x, size.y, between(random, 30, 80));
        const Image image = painted(size, [&](Point p) {
            const auto level = static_cast<std::uint8_t>(noise.is_open(p) ? 255 : 32 + 94 * ((p.y / 2 + round) % 2));
            return Colour{level, level, level, 255};
        });
        if (contains(refusal(image), "confidence")) continue;
        const Map map = read_picture(image);
        for (const Point gap : map.report.gaps.value_or(std::vector<Point>()))
            ASSERT_TRUE(map.grid.is_open(gap)) << round;
    }
}

TEST(Flaws, GrainyPaperIsNoWall) {
    const Drawing drawing{.wall = 12, .corridor = 12, .margin = 40};
    for (const int grain : {60, 90}) {
        Random random(grain);
        const Result result = solve(read_picture(painted(drawing.size(), [&](Point p) {
            if (distance_between(p, drawing.centre(0, 0)) < 4.5) return green_paint;
            if (distance_between(p, drawing.centre(7, 6)) < 4.5) return red_paint;
            const auto level = static_cast<std::uint8_t>(
                std::clamp(215 + between(random, -grain, grain) + between(random, -grain, grain), 0, 255));
            return drawing.is_wall(p) ? Colour{50, 40, 30, 255} : Colour{level, level, level, 255};
        })));
        EXPECT_NEAR(result.cost / drawing.cost(drawing.centre(0, 0), drawing.centre(7, 6)), 1, 0.1) << grain;
    }
}

}  // namespace
}  // namespace mazepath::test
