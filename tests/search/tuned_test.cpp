// The tuned searches on maps large enough for their whole-map passes, in both forms for the processor.
#include "grid/polyline.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "search/planner.hpp"
#include "search/scene.hpp"

namespace mazepath::test {
namespace {

namespace search = detail::search;
using detail::Processor;

// A maze cropped at any side, so that its lattice has any phase, with some rooms and doors shut.
Grid random_lattice(Random& random, int side) {
    const Grid maze = generate({.width = side + between(random, 0, 17),
                                .height = side + between(random, 0, 3),
                                .seed = random(),
                                .style = static_cast<Style>(between(random, 0, 3)),
                                .loops = between(random, 0, 2) / 10.0});
    const Point crop{between(random, 0, 3), between(random, 0, 3)};
    Grid grid(maze.width() - crop.x - between(random, 0, 2), maze.height() - crop.y - between(random, 0, 2));
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Point cell{i % grid.width(), i / grid.width()};
        grid.set_open(cell, maze.is_open(cell + crop) && random() % 400 != 0);
    }
    return grid;
}

TEST(Lattice, AgreesWithTheOracleOnAnyPhaseAndEnds) {
    int searches = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const Grid grid = random_lattice(random, between(random, 7, 30));
        const Oracle oracle(grid, {});
        const detail::Terrain terrain(grid, {});
        search::Goals goals(grid.bits());
        search::flood::Lattice lattice(grid.bits());
        for (int round = 0; round < 4; ++round) {
            Query query = random_ends(random, oracle);
            query.goals = all_goals(grid, query);
            query.goal_edges.clear();
            std::erase_if(query.goals,
                          [&](Point p) { return !grid.is_open(p) || std::ranges::count(query.starts, p) > 0; });
            goals.assign(query.goals);
            const Control control;
            search::Meter meter(0, control);
            search::Search search{terrain, query.starts, goals, query.max_cost, meter, Processor::portable};
            const std::optional<Point> first_room = search::flood::find_lattice(search);
            if (query.goals.empty() || !first_room) continue;
            ++searches;
            const search::Polyline path = lattice.run(search, *first_room);
            search.processor = detail::best_processor();
            ASSERT_EQ(path, lattice.run(search, *first_room));
            Result result;
            if (!path.empty()) {
                result.status = Status::found;
                detail::set_path(result, path, PathForm::cells);
            }
            ASSERT_TRUE(is_right(grid, oracle, query, result)) << seed;
        }
    }
    EXPECT_GT(searches, 400);
}

TEST(Tuned, BothProcessorFormsAgreeWithTheOracleOnLargerMaps) {
    int handovers = 0;
    for (int seed = 0; seed < 24; ++seed) {
        Random random(seed);
        Grid grid = seed % 4 < 2 ? random_lattice(random, 130)
                                 : generate({.width = 150,
                                             .height = 140,
                                             .seed = random(),
                                             .style = seed % 8 < 4 ? Style::rooms : Style::rubble});
        if (seed >= 16) add_random_costs(random, grid, seed);
        const Rules rules{.moves = seed % 2 == 0 ? Moves::four : Moves::eight,
                          .step_cost = static_cast<StepCost>(seed % 3 % 2)};
        search::Workspace portable(grid, rules, Processor::portable);
        search::Workspace best(grid, rules);
        const Oracle oracle(grid, rules);
        for (int round = 0; round < 4; ++round) {
            const Query query = random_ends(random, oracle);
            const Result result = search::plan(best, query, {}, nullptr);
            ASSERT_TRUE(is_right(grid, oracle, query, result)) << seed;
            ASSERT_EQ(result.path, search::plan(portable, query, {}, nullptr).path);
            handovers += rules.moves == Moves::eight && result.algorithm == Algorithm::flood ? 1 : 0;
        }
    }
    EXPECT_GT(handovers, 0);
}

TEST(Tuned, DijkstrasBandsAgreeWithTheOracleAlongTheirEdges) {
    for (int seed = 0; seed < 6; ++seed) {
        Random random(seed);
        Grid grid = random_grid(random, 6000, 26, 15);
        if (seed > 0) add_random_costs(random, grid, seed - 1);
        const Rules rules{.moves = seed % 3 == 1 ? Moves::four : Moves::eight};
        const Oracle oracle(grid, rules);
        Query query = random_ends(random, oracle);
        query.algorithm = Algorithm::dijkstra;
        Solver solver(grid, rules);
        ASSERT_TRUE(is_right(grid, oracle, query, solver.find_path(query))) << seed;
        ASSERT_TRUE(std::ranges::equal(solver.field(query.starts).costs, oracle.costs_from(query.starts), is_close))
            << seed;
    }
}

TEST(Tuned, WhatIsReadyChangesNeitherThePathNorTheWork) {
    Random random(7);
    const Grid grid = random_grid(random, 300, 200, 4);
    for (const Rules rules : {Rules{}, Rules{.moves = Moves::eight}}) {
        const Oracle oracle(grid, rules);
        Solver reused(grid, rules);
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
    Solver solver(maze);
    const Point next = maze.is_open({502, 501}) ? Point{502, 501} : Point{501, 501};
    EXPECT_LT(solver.find_path({501, 501}, next).expanded, 64U);
}

}  // namespace
}  // namespace mazepath::test
