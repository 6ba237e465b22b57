// Every pair of cells on small grids, against the oracle.
#include <gtest/gtest.h>

#include <cmath>

#include "mazepath/index.hpp"
#include "mazepath/solver.hpp"
#include "samples.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {
namespace {

// Rectangles and slanted walls, which give long tangents, tunnels and staircases.
Grid random_buildings(Random& random, int width, int height) {
    Grid grid(width, height);
    for (int left = between(random, 1, 7); left > 0; --left) {
        const Point origin = random_point(random, grid) - Point{2, 2};
        const Point size{between(random, 1, 7), between(random, 1, 7)};
        const int slant = between(random, -2, 2);
        for (int i = 0; i < size.x * size.y; ++i) {
            const Point p = origin + Point{i % size.x + i / size.x * slant / 2, i / size.x};
            if (grid.contains(p)) grid.set_open(p, false);
        }
    }
    return grid;
}

// Every distance, and the paths of one pair in `path_stride`.
void expect_all_pairs(const Grid& grid, const GridRules& rules, const Index& index, std::size_t path_stride) {
    const Oracle oracle(grid, rules);
    const std::vector<Point>& cells = oracle.usable_cells();
    const std::vector<double> table = index.distances(cells, cells);
    std::size_t pair = 0;
    for (const Point start : cells) {
        const std::vector<double> costs = oracle.costs_from({&start, 1});
        for (const Point goal : cells) {
            const double expected = costs[oracle.index(goal)];
            const double found = table[pair++];
            if ((found == expected || std::abs(found - expected) < 1e-9) && index.distance(start, goal) == found &&
                (pair % path_stride != 0 || is_right(index, oracle, start, goal, expected))) {
                continue;
            }
            FAIL() << start << " to " << goal << " is " << expected << ", and the table has " << found << '\n' << grid;
        }
    }
}

class IndexExact : public testing::TestWithParam<Moves> {
protected:
    const GridRules rules{.moves = GetParam()};
    Random random{static_cast<unsigned>(GTEST_FLAG_GET(random_seed)) + 1};
};

TEST_P(IndexExact, OnRubble) {
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        const Grid grid = random_grid(random, between(random, 1, 13), between(random, 1, 13), between(random, 0, 45));
        expect_all_pairs(grid, rules, Index::build(grid, rules), 1);
    }
}

TEST_P(IndexExact, AmongBuildings) {
    for (int round = 0; round < 25 && !HasFailure(); ++round) {
        const Grid grid = random_buildings(random, between(random, 8, 20), between(random, 8, 20));
        expect_all_pairs(grid, rules, Index::build(grid, rules), 7);
    }
}

TEST_P(IndexExact, WithARadius) {
    for (const double radius : {0.5, 1.0, 1.5, 2.0, 30.0}) {
        const Grid grid = random_grid(random, 20, 17, 3);
        const GridRules wide{.moves = GetParam(), .radius = radius};
        expect_all_pairs(grid, wide, Index::build(grid, wide), 7);
    }
}

TEST_P(IndexExact, UnderEveryBudget) {
    for (int round = 0; round < 4 && !HasFailure(); ++round) {
        const Grid grid = random_grid(random, 13, 12, 8 + 8 * round);
        for (std::uint64_t budget = Index::build(grid, rules).bytes(); budget > 1000; budget = budget * 3 / 4) {
            const Index index = Index::build(grid, rules, {.max_bytes = budget});
            EXPECT_LE(index.bytes(), budget);
            expect_all_pairs(grid, rules, index, 7);
        }
    }
}

TEST_P(IndexExact, CostsWhatTheSolverSaysOnALargerGrid) {
    const Grid grid = random_grid(random, 130, 70, 15);
    const Oracle oracle(grid, rules);
    const Solver solver(grid, rules);
    for (const std::uint64_t budget : {0, 1'500'000, 600'000}) {
        const Index index = Index::build(grid, rules, {.max_bytes = budget});
        for (int query = 0; query < 300; ++query) {
            const Point start = random_point(random, grid);
            const Point goal = random_point(random, grid);
            if (!grid.is_open(start) || !grid.is_open(goal)) continue;
            const double cost = solver.find_path(start, goal).cost;
            ASSERT_EQ(index.distance(start, goal), cost);
            ASSERT_TRUE(is_right(index, oracle, start, goal, cost)) << start << " to " << goal;
        }
    }
}

// The only paths past both blocks turn at a corner that just one of the ends links to.
TEST_P(IndexExact, WhereNoLinkIsShared) {
    const Grid grid = drawn({"####.........",  //
                             "####.........",  //
                             ".............",  //
                             ".........####",  //
                             ".........####"});
    expect_all_pairs(grid, rules, Index::build(grid, rules), 1);
}

INSTANTIATE_TEST_SUITE_P(Moves, IndexExact, testing::Values(Moves::four, Moves::eight));

}  // namespace
}  // namespace mazepath::test
