// Pictures whose ends or walls are not plain at first sight.
#include <sstream>

#include "mazepath/solver.hpp"
#include "picture/outline.hpp"
#include "read/drawings.hpp"
#include "read/find_ends.hpp"

namespace mazepath::test {
namespace {

Colour grey(int level) {
    const auto byte = static_cast<std::uint8_t>(std::clamp(level, 0, 255));
    return {byte, byte, byte, 255};
}

double apart(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

Drawing with_gaps(int gaps, Drawing drawing = {.corridor = 20}) {
    for (int x = 0; x < 17; ++x) {
        if (gaps < 2) drawing.maze.set_open({x, 14}, false);
        if (gaps < 1) drawing.maze.set_open({x, 0}, false);
    }
    return drawing;
}

TEST(PictureKinds, DotsAndRingsAreMarks) {
    const Drawing drawing = with_gaps(0);
    const Point upper = drawing.centre(6, 1);
    const Point lower = drawing.centre(1, 5);
    for (const double hole : {-1.0, 3.5}) {
        const Image image = painted(drawing.size(), [&](Point p) {
            const double radius = std::min(apart(p, upper), apart(p, lower));
            return radius > hole && radius < 6 ? black : drawing.plain(p);
        });
        const Result found = solve(read_picture(image));
        EXPECT_EQ(found.start, upper);
        EXPECT_EQ(found.cost, drawing.cost(upper, lower));
        const Map given = read_picture(image, {.ends = {lower, upper}});
        EXPECT_EQ(solve(given, {.starts = {lower}, .goals = {upper}}).cost, found.cost);
    }
}

TEST(PictureKinds, OneDotIsTheGoalOfOneGap) {
    for (const int margin : {0, 20}) {
        const Drawing drawing = with_gaps(1, {.corridor = 16, .margin = margin});
        const Point dot = drawing.centre(2, 5);
        const Result result = solve(read_picture(
            painted(drawing.size(), [&](Point p) { return apart(p, dot) < 5 ? black : drawing.plain(p); })));
        EXPECT_EQ(result.goal, dot);
        EXPECT_EQ(result.cost, drawing.cost(result.start, dot));
    }
}

TEST(PictureKinds, ThreeDotsAreNoEnds) {
    const Drawing drawing = with_gaps(0);
    const Map map = read_picture(painted(drawing.size(), [&](Point p) {
        const auto is_at = [&](int i) { return apart(p, drawing.centre(i, i)) < 5; };
        return is_at(1) || is_at(3) || is_at(5) ? black : drawing.plain(p);
    }));
    EXPECT_THROW(solve(map), InputError);
}

TEST(PictureKinds, DotsSideBySideAreLettering) {
    const Drawing drawing = with_gaps(0);
    const Map map = read_picture(painted(drawing.size(), [&](Point p) {
        return std::min(apart(p, drawing.centre(2, 3)), apart(p, drawing.centre(3, 3))) < 5 ? black : drawing.plain(p);
    }));
    EXPECT_THROW(solve(map), InputError);
}

TEST(PictureKinds, OnlyARoomInTheMiddleIsTheGoalOfOneGap) {
    Drawing drawing = with_gaps(1);
    const auto read = [&] { return read_picture(painted(drawing.size(), [&](Point p) { return drawing.plain(p); })); };
    const Map plain = read();
    EXPECT_THROW(solve(plain), InputError);
    EXPECT_LT(apart(MapSolver(plain).find_path({.goal_centre = true}).goal.flat(), {108, 97}), 3);

    for (Point p{7, 5}; p.y <= 9; ++p.y) {
        for (p.x = 7; p.x <= 9; ++p.x) drawing.maze.set_open(p, true);
    }
    const Map map = read();
    Query query;
    EXPECT_PRED2(contains, find_ends(map, query), "the goal is the middle");
    EXPECT_LT(apart(query.goals.at(0), {108, 97}), 12);
}

TEST(PictureKinds, TheCentreOfAnyMapIsItsNearestOpenCells) {
    Map map{.grid = Grid(4, 5)};
    EXPECT_EQ(detail::read::find_centre(map), (std::vector<Point>{{1, 2}, {2, 2}}));
    for (Point p; p.y < 5; ++p.y) {
        for (p.x = 0; p.x < 4; ++p.x) map.grid.set_open(p, p == Point{3, 4});
    }
    EXPECT_EQ(detail::read::find_centre(map), (std::vector<Point>{{3, 4}}));
    map.grid.set_open({3, 4}, false);
    EXPECT_THROW(static_cast<void>(detail::read::find_centre(map)), InputError);
}

TEST(PictureKinds, TheEdgeMayBeTheOuterWall) {
    for (const int wall : {2, 10}) {
        const Drawing drawing = with_gaps(0, {.wall = wall, .margin = -wall});
        const std::vector ends{drawing.centre(0, 0), drawing.centre(7, 6)};
        const Map map =
            read_picture(painted(drawing.size(), [&](Point p) { return drawing.plain(p); }), {.ends = ends});
        EXPECT_EQ(solve(map, {.starts = {ends[0]}, .goals = {ends[1]}}).cost, drawing.cost(ends[0], ends[1]));
    }
}

TEST(PictureKinds, PaleGridLinesAreFloor) {
    const Drawing drawing{.wall = 3, .corridor = 20};
    for (const int level : {110, 190}) {
        expect_solved(drawing, [&](Point p) {
            const bool is_line =
                drawing.maze.contains(drawing.cell(p)) && ((p.x - 21) % 23 == 0 || (p.y - 21) % 23 == 0);
            return is_line && !drawing.is_wall(p) ? grey(level) : drawing.plain(p);
        });
    }
}

TEST(PictureKinds, AVeryFaintWallIsStillAWall) {
    const Drawing drawing;
    expect_solved(drawing,
                  [&](Point p) { return drawing.is_wall(p) && drawing.cell(p).y == 7 ? grey(200) : drawing.plain(p); });
}

TEST(PictureKinds, GrainIsSmoothed) {
    const Drawing drawing{.wall = 8, .corridor = 8};
    Random random(4);
    const Result result = solve(read_picture(painted(drawing.size(), [&](Point p) {
        return grey((drawing.is_wall(p) ? 90 : 160) + between(random, -22, 22) + between(random, -22, 22));
    })));
    EXPECT_NEAR(result.cost / drawing.cost(drawing.centre(0, 0), drawing.centre(7, 6)), 1, 0.15);
}

TEST(PictureKinds, ADrawingBesideAGapIsNoWall) {
    const Drawing drawing{.margin = 40};
    expect_solved(drawing,
                  [&](Point p) { return p.y > 10 && p.y < 34 && p.x > 20 && p.x < 110 ? black : drawing.plain(p); });
}

TEST(PictureKinds, NoPathCrossesInkInTheMargin) {
    const Drawing drawing{.margin = 40};
    const Point gap = solve(read_picture(painted(drawing.size(), [&](Point p) { return drawing.plain(p); }))).start;
    const auto colour_at = [&](Point p) { return p.y == 30 && std::abs(p.x - gap.x) < 8 ? black : drawing.plain(p); };
    const Point start{gap.x, 20};
    const Result result =
        solve(read_picture(painted(drawing.size(), colour_at), {.ends = {start}}), {.starts = {start}});
    ASSERT_TRUE(result.found());
    EXPECT_TRUE(std::ranges::all_of(result.path, [&](Point p) { return colour_at(p) == white; }));
}

TEST(PictureKinds, TheUserMayInsist) {
    const Drawing drawing;
    const Image image = painted(drawing.size(), [&](Point p) {
        if (drawing.is_wall(p)) return Colour{20, 40, 230, 255};
        return p.y == 75 && drawing.maze.contains(drawing.cell(p)) ? grey(90) : white;
    });
    EXPECT_FALSE(read_picture(image).grid.is_open({drawing.centre(0, 0).x, 75}));
    for (const ReadOptions& options : {ReadOptions{.threshold = 90},
                                       {.threshold = 60, .wall_colour = "blue"},
                                       {.wall_colour = "#1428e6"},
                                       {.threshold = 0, .wall_colour = "20,40,230"}}) {
        const Result result = solve(read_picture(image, options));
        EXPECT_EQ(result.cost, drawing.cost(result.start, result.goal)) << options.wall_colour;
    }
    EXPECT_FALSE(read_picture(image, {.threshold = 91}).grid.is_open({drawing.centre(0, 0).x, 75}));
    EXPECT_PRED2(contains, refusal(image, {.threshold = 256}), "0 to 255");
    for (const char* colour : {"bleu", "#12", "1,2", "1,2,300", "1,2,"})
        EXPECT_PRED2(contains, refusal(image, {.wall_colour = colour}), "#rrggbb");
    std::istringstream text("S.G");
    EXPECT_THROW(static_cast<void>(read_map(text, {.threshold = 9})), UnsupportedError);
}

TEST(PictureKinds, AMarginIsShutOnTheBitsAsByTheOutline) {
    for (const int corridor : {1, 4, 7}) {
        const Drawing drawing{.wall = 1, .corridor = corridor, .margin = 9};
        const Map map = read_picture(painted(drawing.size(), [&](Point p) { return drawing.plain(p); }));
        Grid floor(drawing.size().x, drawing.size().y);
        for (Point p; p.y < floor.height(); ++p.y) {
            for (p.x = 0; p.x < floor.width(); ++p.x) floor.set_open(p, !drawing.is_wall(p));
        }
        detail::Bits bits = floor.bits();
        EXPECT_FALSE(detail::picture::block_margin(bits, std::array{Point{2, 2}}));
        EXPECT_EQ(detail::picture::block_margin(bits, {}), map.report.gaps);
        EXPECT_TRUE(bits == map.grid.bits());
    }
}

TEST(PictureKinds, NoPathLeaksThroughTheSeamsBetweenBlocks) {
    for (const auto& [seam, margin] : {std::pair{1, 0}, {1, 20}, {2, 0}, {4, 20}}) {
        // The lines lie between all cells. White lines show only between walls.
        for (const int level : {255, 200, 150, 100}) {
            SCOPED_TRACE(testing::Message() << seam << ' ' << margin << ' ' << level);
            const Drawing drawing{.wall = 20, .corridor = 20, .margin = margin};
            const Result result = solve(read_picture(painted(drawing.size(), [&, width = seam](Point p) {
                const bool is_line = drawing.maze.contains(drawing.cell(p)) && std::min(p.x % 20, p.y % 20) < width;
                return is_line ? grey(level) : drawing.plain(p);
            })));
            ASSERT_TRUE(result.found());
            EXPECT_EQ(drawing.cell(result.start).y, 0);
            // The blocks have grown, and so the gap may lie a little further out.
            const Point goal = result.goal - Point{0, seam};
            EXPECT_EQ(drawing.cell(goal).y, 14);
            EXPECT_NEAR(result.cost / drawing.cost(result.start, goal), 1, 0.02 * seam);
        }
    }
}

TEST(PictureKinds, NoPathLeaksBetweenLightBlocksOnADarkFloor) {
    for (const auto& [seam, margin] : {std::pair{1, 0}, {1, 20}, {2, 0}, {4, 20}}) {
        for (const bool has_two_colours : {true, false}) {
            SCOPED_TRACE(testing::Message() << seam << ' ' << margin << ' ' << has_two_colours);
            const Drawing drawing{.wall = 20, .corridor = 20, .margin = margin};
            const Image image = painted(drawing.size(), [&, width = seam](Point p) {
                if (!drawing.is_wall(p) || std::min(p.x % 20, p.y % 20) < width) return black;
                return grey(has_two_colours ? 255 : 200 + p.y / 20 % 3);
            });
            const Point start = drawing.centre(0, 0);
            const Point goal = drawing.centre(7, 6);
            for (const std::vector<Point>& ends : {std::vector<Point>{}, {start, goal}}) {
                const Result result = solve(read_picture(image, {.ends = ends}), {.starts = {start}, .goals = {goal}});
                EXPECT_NEAR(result.cost / drawing.cost(start, goal), 1, 0.02 * seam) << ends.size();
            }
        }
    }
}

TEST(PictureKinds, BlocksOnGridLinesNeedNoOuterWall) {
    for (const int level : {210, 128}) {
        const Image image = painted({200, 200}, [&](Point p) {
            if (p.x % 20 == 0 || p.y % 20 == 0) return grey(level);
            return (p.y / 20 == 3 && p.x < 160) || (p.y / 20 == 6 && p.x > 40) ? black : white;
        });
        const Result result = solve(read_picture(image), {.starts = {{10, 10}}, .goals = {{190, 190}}});
        EXPECT_EQ(result.cost, 151 + 122 + 151 + 180) << level;
    }
}

TEST(PictureKinds, StreetsBetweenBlocksAreNoSeams) {
    const Image town = painted({61, 61}, [](Point p) { return p.x % 10 < 2 || p.y % 10 < 2 ? white : black; });
    const Map map = read_picture(town, {.ends = {{30, 10}, {30, 50}}});
    EXPECT_EQ(solve(map, {.starts = {{30, 10}}, .goals = {{30, 50}}}).cost, 40);
}

}  // namespace
}  // namespace mazepath::test
