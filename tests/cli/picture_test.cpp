// Pictures and replays from the command, and the example that docs/depth-first.md teaches with.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "mazepath/files.hpp"
#include "mazepath/solver.hpp"
#include "support/grids.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

constexpr std::string_view maze = "S..\n.#.\n..G\n";

TEST(PictureCommand, WritesEachKindByItsExtension) {
    const Sandbox box;
    box.write("maze.txt", maze);
    for (const std::string command : {"mazepath solve", "mazepath field", "mazepath info"}) {
        ASSERT_EQ(box.run("rm -f out.*; " + command + " maze.txt -o out.PNG").exit, 0);
        EXPECT_TRUE(box.read("out.PNG").starts_with("\x89PNG"));
        ASSERT_EQ(box.run(command + " ./maze.txt -o out.svg").exit, 0);
        EXPECT_TRUE(contains(box.read("out.svg"), "<title>maze.txt</title>"));
    }
    ASSERT_EQ(box.run("mazepath solve - -o replay.html < maze.txt").exit, 0);
    EXPECT_TRUE(contains(box.read("replay.html"), "<h1>standard input</h1>"));
}

TEST(PictureCommand, DrawsThePathThatJsonLeavesOut) {
    const Sandbox box;
    box.write("maze.txt", maze);
    ASSERT_EQ(box.run("mazepath solve maze.txt -o with.svg").exit, 0);
    EXPECT_FALSE(contains(box.run("mazepath solve maze.txt --no-path --json -o without.svg").out, "\"path\""));
    EXPECT_EQ(box.read("with.svg"), box.read("without.svg"));
}

TEST(PictureCommand, KeepsAPictureOfWideCorridorsToDrawOver) {
    const Sandbox box;
    const Outcome made = box.run(
        "mazepath generate --size 21x15 -o thin.png && "
        "gdal_translate -q -outsize 800% 800% thin.png wide.png");
    ASSERT_EQ(made.exit, 0) << made.err;
    EXPECT_EQ(read_map(box.path("thin.png")).picture, nullptr);
    EXPECT_NE(read_map(box.path("wide.png")).picture, nullptr);
}

TEST(PictureCommand, AFieldTowardGoalsMarksThemSo) {
    const Sandbox box;
    EXPECT_PRED2(contains, box.run("echo '0 0' | mazepath field - --goal 1,0 --flow").out, "→ G");
    EXPECT_PRED2(contains,
                 box.run("mazepath generate --size 101x5 | mazepath field - --goal 1,1 --format svg -o -").out, ">G<");
}

TEST(PictureCommand, DrawsTheEndsWhereThereIsNoPath) {
    const Sandbox box;
    box.write("maze.txt", "S#G\n");
    EXPECT_EQ(box.run("mazepath solve maze.txt -o ends.svg").exit, 1);
    EXPECT_TRUE(contains(box.read("ends.svg"), ">G</text>"));
}

TEST(PictureCommand, TakesTheUsersWordForTheWalls) {
    const Sandbox box;
    box.write("grey.pgm", "P2 3 3 255\n250 0 250\n250 120 250\n250 0 250\n");
    const auto solve = [&](const std::string& options) {
        return box.run("mazepath solve grey.pgm --start 0,0 --goal 2,0 " + options);
    };
    EXPECT_PRED2(contains, solve("--threshold 100 --json").out, R"("cost": 4,)");
    EXPECT_PRED2(contains, solve("--wall-colour black --threshold 100 --json").out, R"("cost": 4,)");
    EXPECT_PRED2(contains, solve("--threshold 130").out, "The reading may be the cause");
    EXPECT_PRED2(contains, solve("--wall-colour bleu").err, "#rrggbb");
}

TEST(PictureCommand, RunsSeveralAlgorithmsInTheOrderGiven) {
    const Sandbox box;
    box.write("maze.txt", maze);
    const Outcome run = box.run("mazepath solve maze.txt --algorithm 'dfs, bfs,dfs' --json -o replay.html");
    ASSERT_EQ(run.exit, 0) << run.err;
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 2);
    EXPECT_LT(run.out.find("\"dfs\""), run.out.find("\"bfs\""));
    const std::string page = box.read("replay.html");
    ASSERT_TRUE(contains(page, R"("algorithm":"bfs")"));
    EXPECT_LT(page.find(R"("algorithm":"dfs")"), page.find(R"("algorithm":"bfs")"));
    EXPECT_EQ(box.run("mazepath solve maze.txt --algorithm backtrack,bfs --max-expansions 9").exit, 3);
}

TEST(PictureCommand, RefusesABadNameBeforeReadingTheMap) {
    const Sandbox box;
    box.write("empty.png", "");
    for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"solve empty.png -o out.gif", "out.gif: unknown extension; use .png, .svg, .html, .geojson or .gpkg"},
             {"solve empty.png -o png", "unknown extension"},
             {"field empty.png -o out.html", "use .csv, .json, .npy, .png, .svg, .tif, .tiff or .asc"},
             {"info empty.png -o out.html", "use .png or .svg"},
             {"solve empty.png -o missing/out.png", "missing/out.png"},
             {"solve empty.png -o ./empty.png", "will not be overwritten"},
             {"solve empty.png --algorithm dfs,,bfs -o out.html", "there is no algorithm ''"}}) {
        const Outcome run = box.run("mazepath " + arguments);
        EXPECT_EQ(run.exit, 2) << arguments;
        EXPECT_TRUE(contains(run.err, cause)) << run.err;
    }
    EXPECT_EQ(box.count_files(), 1U);
}

TEST(PictureCommand, LeavesAnOlderFileAloneWhenItFails) {
    const Sandbox box;
    box.write("maze.txt", maze);
    box.write("old.html", "old");
    EXPECT_EQ(box.run("mazepath solve maze.txt --algorithm bfs,jps -o old.html").exit, 2);
    EXPECT_EQ(box.run("trap '' XFSZ; ulimit -f 4; mazepath solve maze.txt -o old.html").exit, 2);
    EXPECT_EQ(box.read("old.html"), "old");
    EXPECT_EQ(box.count_files(), 2U);
}

TEST(Lesson, QuotesTheExampleAsItIs) {
    const auto squeezed = [](const std::string& command) { return Sandbox().run(command + " | tr -d ' \n'").out; };
    const std::string quoted = squeezed("sed -n '/^void visit/,/^}/p' '" MAZEPATH_SOURCE_DIR "/docs/depth-first.md'");
    EXPECT_GT(quoted.size(), 100U);
    EXPECT_PRED2(contains, squeezed("sed 's|// NOLINT.*||' '" MAZEPATH_SOURCE_DIR "/examples/recursive_backtrack.cpp'"),
                 quoted);
}

TEST(Lesson, GivesTheTrueCountsOfVisits) {
    const Sandbox box;
    const std::string lesson = box.run("tr -d , < '" MAZEPATH_SOURCE_DIR "/docs/depth-first.md'").out;
    const Grid drawn_maze = read_map(std::filesystem::path(MAZEPATH_SOURCE_DIR "/examples/lesson.txt")).grid;
    for (const Grid& grid : {drawn_maze, Grid(4, 4), Grid(8, 8), Grid(12, 12)}) {
        Query query{.starts = {{0, 0}}, .goals = {{grid.width() - 1, grid.height() - 1}}};
        std::string row = "|";
        for (const Algorithm algorithm : {Algorithm::bfs, Algorithm::dfs, Algorithm::backtrack}) {
            query.algorithm = algorithm;
            row.append(" ").append(std::to_string(Solver(grid).find_path(query).expanded)).append(" |");
        }
        EXPECT_TRUE(contains(lesson, row)) << row;
    }
}

TEST(RecursiveBacktrack, TakesTheLibrarysPathInAsManyVisits) {
    const Sandbox box;
    Random random(6);
    for (int round = 0; round < 40; ++round) {
        Grid grid = random_grid(random, between(random, 3, 7), between(random, 3, 7), 25);
        const Point goal{grid.width() - 1, grid.height() - 1};
        grid.set_open({0, 0}, true);
        grid.set_open(goal, true);
        std::string text;
        for (int y = 0; y < grid.height(); ++y, text += '\n') {
            for (int x = 0; x < grid.width(); ++x) text += grid.is_open({x, y}) ? '0' : '1';
        }
        box.write("maze.txt", text);

        const Result result =
            Solver(grid).find_path({.starts = {{0, 0}}, .goals = {goal}, .algorithm = Algorithm::backtrack});
        std::ostringstream expected;
        for (const Point cell : result.path) expected << cell << ' ';
        expected << (result.found() ? "" : "no path ") << "after " << result.expanded << " visits\n";
        ASSERT_EQ(box.run("'" RECURSIVE_BACKTRACK "' maze.txt").out, expected.str()) << text;
    }
}

}  // namespace
}  // namespace mazepath::test
