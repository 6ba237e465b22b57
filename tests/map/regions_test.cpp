// The count of regions against the oracle's floods.
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "mazepath/solver.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {
namespace {

std::int64_t count_floods(const Oracle& oracle) {
    std::vector<Point> seeds;
    std::vector<double> costs = oracle.costs_from(seeds);
    for (const Point cell : oracle.usable_cells()) {
        if (std::isfinite(costs[oracle.index(cell)])) continue;
        seeds.push_back(cell);
        costs = oracle.costs_from(seeds);
    }
    return std::ssize(seeds);
}

TEST(Regions, AgreeWithTheOracle) {
    constexpr std::array<int, 7> widths{1, 5, 8, 56, 63, 64, 65};
    Random random(1);
    for (int round = 0; round < 140; ++round) {
        const GridRules rules{.moves = round % 4 == 0 ? Moves::four : Moves::eight,
                              .cut_corners = static_cast<CutCorners>(round % 3),
                              .radius = round % 5 == 0 ? 1.0 : 0.0};
        const Grid grid = random_grid(random, widths[round % 7], between(random, 1, 7), between(random, 0, 60));
        ASSERT_EQ(Solver(grid, rules).count_regions(), count_floods(Oracle(grid, rules))) << grid;
    }
}

}  // namespace
}  // namespace mazepath::test
