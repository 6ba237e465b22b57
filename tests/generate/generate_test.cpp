// Generated mazes: their shape, their ends, and that a seed always gives the same one.
#include "mazepath/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "base/option_table.hpp"
#include "mazepath/read.hpp"
#include "mazepath/solver.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {
namespace {

constexpr std::array trees{Style::backtracker, Style::kruskal, Style::prim, Style::wilson};

std::string text_of(const Grid& grid, TextFormat format = TextFormat::text) {
    std::ostringstream text;
    write_text(text, grid, format);
    return text.str();
}

std::int64_t count_links(const Grid& grid) {
    const Oracle oracle(grid, {});
    std::int64_t links = 0;
    for (const Point cell : oracle.usable_cells()) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) links += grid.is_open(cell + step) ? 1 : 0;
    }
    return links;
}

std::int64_t count_reached(const Grid& grid, Point start) {
    return std::ranges::count_if(Oracle(grid, {}).costs_from({&start, 1}), [](double c) { return std::isfinite(c); });
}

GenerateOptions random_options(Random& random) {
    return {.width = between(random, 3, 30),
            .height = between(random, 3, 30),
            .seed = random(),
            .style = static_cast<Style>(between(random, 0, 5)),
            .loops = between(random, 0, 4) / 4.0,
            .density = between(random, 0, 4) / 4.0};
}

TEST(Generate, FourStylesMakeTreesAtEverySize) {
    for (const Style style : trees) {
        for (int size = 0; size < 2 * 64; ++size) {
            const int margin = size / 64;
            const Grid grid = generate({.width = 1 + size % 8 + 2 * margin,
                                        .height = 1 + size / 8 % 8 + 2 * margin,
                                        .style = style,
                                        .outer_wall = margin == 1});
            EXPECT_EQ(count_reached(grid, {margin, 0}), grid.count_open()) << grid;
            EXPECT_EQ(count_links(grid), grid.count_open() - 1) << grid;
        }
    }
}

TEST(Generate, EveryRoomCanBeReached) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Grid grid = generate({.width = 61, .height = 44, .seed = seed, .style = Style::rooms});
        EXPECT_EQ(count_reached(grid, {1, 0}), grid.count_open()) << grid;
    }
}

TEST(Generate, EveryMazeReadsBackWithItsEndsJoined) {
    Random random(1);
    for (int i = 0; i < 600; ++i) {
        GenerateOptions options = random_options(random);
        const auto format = static_cast<TextFormat>(i % 3);
        options.outer_wall = format != TextFormat::classic;
        const Grid grid = generate(options);
        ASSERT_EQ((Point{grid.width(), grid.height()}), (Point{int(options.width), int(options.height)}));

        std::istringstream text(text_of(grid, format));
        const Map map = read_map(text);
        ASSERT_EQ(map.grid, grid) << text.str();
        Query query;
        find_ends(map, query);
        EXPECT_EQ(query.starts.at(0).y, 0);
        EXPECT_EQ(query.goals.at(0).y, grid.height() - 1);
        EXPECT_TRUE(std::isfinite(Oracle(grid, {}).cost(query.starts[0], query.goals[0]))) << grid;
    }
}

TEST(Generate, LoopsOpenTheirShareOfTheWalls) {
    const Grid tree = generate({.width = 203, .height = 203});
    const auto walls_between_cells = 100.0 * 100.0;
    const Grid loops = generate({.width = 203, .height = 203, .loops = 0.3});
    EXPECT_NEAR(static_cast<double>(loops.count_open() - tree.count_open()) / walls_between_cells, 0.3, 0.02);
}

TEST(Generate, RubbleHasItsDensity) {
    const Grid grid = generate({.width = 402, .height = 402, .style = Style::rubble, .density = 0.4});
    EXPECT_NEAR(static_cast<double>(grid.count_open()) / (400 * 400), 0.6, 0.01);
}

TEST(Generate, WilsonWalksALongStripInFewSteps) {
    for (const Point size : {Point{5, 50'001}, Point{20'001, 9}}) {
        int polls = 0;
        const Control control{.progress = [&](auto done, auto total) { polls += done < total ? 1 : 0; }};
        const Grid maze = generate({.width = size.x, .height = size.y, .style = Style::wilson}, control);
        EXPECT_EQ(Solver(maze).count_regions(), 1);
        EXPECT_EQ(maze.count_open(), size.x / 2 * (size.y / 2) * 2 + 1);  // a tree, and two gaps
        EXPECT_LT(polls, 100);                                            // one for each 2¹⁸ steps
    }
}

TEST(Generate, WilsonMakesEveryMazeEquallyOften) {
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 0; seed < 15'000; ++seed) {
        ++seen[text_of(generate({.width = 7, .height = 5, .seed = seed, .style = Style::wilson}))];
    }
    EXPECT_EQ(seen.size(), 15U);  // the spanning trees of 3×2 nodes
    for (const auto& [maze, times] : seen) EXPECT_NEAR(times, 1000, 120) << maze;
}

// People keep seeds instead of files, so these must never change.
TEST(Generate, ASeedGivesTheSameMazeEverywhere) {
    constexpr std::array<std::uint64_t, 6> expected{512768660, 267544384, 458584896, 262371746, 866040285, 945202282};
    for (std::size_t style = 0; style < expected.size(); ++style) {
        GenerateOptions options{.width = 60, .height = 41, .seed = 7, .style = static_cast<Style>(style), .loops = 0.1};
        const std::string text = text_of(generate(options));
        std::uint64_t digest = 0;
        for (const char c : text) digest = (digest * 131 + c) % 1'000'000'007;
        EXPECT_EQ(digest, expected[style]) << style;
        ++options.seed;
        EXPECT_NE(text_of(generate(options)), text);
    }
}

TEST(Generate, RefusesWhatCannotBeMade) {
    for (const GenerateOptions& options : {GenerateOptions{.width = 2},
                                           {.height = -1},
                                           {.width = 100'000, .height = 100'000},
                                           {.width = 1'000'001, .style = Style::wilson},
                                           {.loops = 1.5},
                                           {.density = std::nan("")}}) {
        EXPECT_THROW((void)generate(options), InputError);
    }
}

TEST(Generate, EveryStyleCanBeStopped) {
    std::stop_source source;  // NOLINT(misc-const-correctness): only libstdc++ 12 lets a const one stop
    source.request_stop();
    for (std::size_t style = 0; style < detail::option_info(Option::style).choices.size(); ++style) {
        EXPECT_THROW((void)generate({.style = static_cast<Style>(style)}, {.stop = source.get_token()}), Stopped);
    }
}

TEST(WriteText, WritesEachFormat) {
    const Grid grid = drawn({".#.", "..#"});
    EXPECT_EQ(text_of(grid), ".#.\n..#\n");
    EXPECT_EQ(text_of(grid, TextFormat::classic), "2 3\n0 1 0\n0 0 1\n");
    EXPECT_EQ(text_of(grid, TextFormat::movingai), "type octile\nheight 2\nwidth 3\nmap\n.@.\n..@\n");
    EXPECT_THROW(text_of(drawn({"12"})), UnsupportedError);
}

}  // namespace
}  // namespace mazepath::test
