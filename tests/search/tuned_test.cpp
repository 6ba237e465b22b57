// The tuned searches on maps large enough for their whole-map passes, in both forms for the processor.
#include <set>

#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "search/planner.hpp"
#include "search/scene.hpp"

namespace mazepath::test {
namespace {

namespace search = detail::search;
using detail::Processor;

Grid large_map(Random& random, int kind) {
    if (kind == 0) return random_lattice(random, 130);
    if (kind == 1) return random_blocks(random, 300, 200, 30);
    Grid grid = generate({.width = 151,
                          .height = 141,
                          .seed = random(),
                          .style = std::array{Style::rooms, Style::rubble, Style::backtracker}.at(kind % 3)});
    add_flaws(random, grid, 30);
    return grid;
}

TEST(Tuned, BothProcessorFormsAgreeWithTheOracleOnLargerMaps) {
    std::set<Algorithm> with_eight_moves;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Grid grid = large_map(random, seed % 5);
        if (seed >= 45) add_random_costs(random, grid, seed / 3);
        const GridRules rules{.moves = seed % 2 == 0 ? Moves::four : Moves::eight,
                              .cut_corners = static_cast<CutCorners>(std::max(0, seed % 4 + seed % 3 - 3)),
                              .step_cost = static_cast<StepCost>(seed % 3 % 2)};
        search::Workspace portable(grid, rules, Processor::portable);
        search::Workspace best(grid, rules);
        const Oracle oracle(grid, rules);
        for (int round = 0; round < 3; ++round) {
            Query query = random_ends(random, oracle);
            query.goals = all_goals(grid, query);
            query.goal_edges.clear();
            std::erase_if(query.goals, [&](Point goal) { return !oracle.is_usable(goal); });
            if (query.goals.empty()) continue;
            const Result result = search::plan(best, query, {}, nullptr);
            ASSERT_TRUE(is_right(grid, oracle, query, result)) << seed;
            ASSERT_EQ(result.path, search::plan(portable, query, {}, nullptr).path);
            if (rules.moves == Moves::eight && !grid.has_costs()) with_eight_moves.insert(result.algorithm);
        }
    }
    EXPECT_EQ(with_eight_moves, (std::set{Algorithm::jps, Algorithm::flood, Algorithm::astar}));
}

TEST(Tuned, KeptJumpsFollowEditsUnderEveryRule) {
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Grid grid = random_blocks(random, 140, 135, 14);
        const GridRules rules{
            .moves = Moves::eight, .cut_corners = static_cast<CutCorners>(seed % 3), .radius = seed % 4 == 0 ? 1.5 : 0};
        const Solver solver(grid, rules);
        std::vector<Point> last_path;
        for (int round = 0; round < 14; ++round) {
            const Point door = last_path.empty() ? random_point(random, grid) : last_path[random() % last_path.size()];
            grid.set_open(door, !grid.is_open(door));
            add_flaws(random, grid, 5);
            const Oracle oracle(grid, rules);
            Query query = random_ends(random, oracle);
            query.algorithm = Algorithm::jps;
            const Result result = solver.find_path(query);
            ASSERT_TRUE(is_right(grid, oracle, query, result)) << seed;
            ASSERT_EQ(result.path, Solver(grid, rules).find_path(query).path) << seed;
            last_path = result.path;
        }
    }
}

TEST(Tuned, ASearchForTheBorderTurnsRound) {
    Grid pillars(401, 401);
    for (int i = 0; i < 200 * 200; ++i)
        pillars.set_open({i % 200 * 2 + 1, i / 200 * 2 + 1}, i % 200 % 2 + i / 200 % 2 > 0);
    const Result result =
        Solver(pillars, {.moves = Moves::eight}).find_path({.starts = {{200, 200}}, .goal_edges = {Edge::border}});
    EXPECT_EQ(result.cost, 200);
    EXPECT_EQ(result.start, (Point{200, 200}));
    EXPECT_LT(result.expanded, 20'000U);
}

TEST(Tuned, CellsThatAllCostTheSameAreSearchedAsPlainOnes) {
    Grid grid(40, 30);
    const Solver solver(grid, {.moves = Moves::eight});
    grid.set_cost({5, 0}, 5);
    EXPECT_NE(solver.find_path({0, 0}, {39, 0}).algorithm, Algorithm::jps);
    grid.set_cost({5, 0}, 1);
    EXPECT_EQ(solver.find_path({0, 0}, {39, 0}).algorithm, Algorithm::jps);

    for (int y = 0; y < 30; ++y) grid.set_cost_row(y, std::vector(40, 2.5));
    const Result result = solver.find_path({.starts = {{0, 0}}, .goals = {{39, 0}}, .max_cost = 97.5});
    EXPECT_EQ(result.algorithm, Algorithm::jps);
    EXPECT_EQ(result.cost, 97.5);
    EXPECT_EQ(solver.field({.starts = {{0, 0}}, .max_cost = 5}).cost({2, 0}), 5);
    EXPECT_FALSE(solver.find_path({.starts = {{0, 0}}, .goals = {{39, 0}}, .max_cost = 97}).found());
}

TEST(Tuned, DijkstrasBandsAgreeWithTheOracleAlongTheirEdges) {
    for (int seed = 0; seed < 6; ++seed) {
        Random random(seed);
        Grid grid = random_grid(random, 6000, 26, 15);
        if (seed > 0) add_random_costs(random, grid, seed - 1);
        const GridRules rules{.moves = seed % 3 == 1 ? Moves::four : Moves::eight};
        const Oracle oracle(grid, rules);
        Query query = random_ends(random, oracle);
        query.algorithm = Algorithm::dijkstra;
        const Solver solver(grid, rules);
        ASSERT_TRUE(is_right(grid, oracle, query, solver.find_path(query))) << seed;
        ASSERT_TRUE(
            std::ranges::equal(solver.field({.starts = query.starts}).costs, oracle.costs_from(query.starts), is_close))
            << seed;
    }
}

TEST(Tuned, WhatIsReadyChangesNeitherThePathNorTheWork) {
    Random random(7);
    const Grid grid = random_grid(random, 300, 200, 4);
    for (const GridRules& rules : {GridRules{}, GridRules{.moves = Moves::eight}}) {
        const Oracle oracle(grid, rules);
        const Solver reused(grid, rules);
        for (int round = 0; round < 150; ++round) {
            const Query query = random_ends(random, oracle);
            const Result fresh = Solver(grid, rules).find_path(query);
            const Result result = reused.find_path(query);
            ASSERT_EQ(result.path, fresh.path);
            ASSERT_TRUE(!fresh.found() || result.expanded == fresh.expanded) << round;
        }
    }
}

TEST(Tuned, OneJumpCrossesThousandsOfBlocksThatAreNotYetReady) {
    const Grid row(300'000, 1);
    const Result result = Solver(row, {.moves = Moves::eight}).find_path({299'999, 0}, {0, 0});
    EXPECT_EQ(result.cost, 299'999);
    EXPECT_EQ(result.expanded, 1U);
}

TEST(Tuned, AShortQueryOnAHugeMazeExpandsLittle) {
    const Grid maze = generate({.width = 1001, .height = 1001});
    const Solver solver(maze);
    const Point next = maze.is_open({502, 501}) ? Point{502, 501} : Point{501, 501};
    EXPECT_LT(solver.find_path({501, 501}, next).expanded, 64U);
}

}  // namespace
}  // namespace mazepath::test
