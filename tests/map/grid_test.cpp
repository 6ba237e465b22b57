#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "map/clearance.hpp"
#include "map/length.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST(Grid, RefusesSizesPastTheLimit) {
    EXPECT_THROW(Grid(0, 5), InputError);
    EXPECT_THROW(Grid(50'000, 50'000), InputError);
    EXPECT_THROW(Grid(std::int64_t{1} << 40, std::int64_t{1} << 40), InputError);
    EXPECT_NO_THROW(Grid::check_size(1 << 16, 1 << 15));
}

TEST(Grid, RowsOfEveryWidthReadBack) {
    Random random(1);
    for (int width = 1; width <= 130; ++width) {
        Grid grid(width, 3);
        std::vector<std::uint8_t> walls(width);
        for (std::uint8_t& wall : walls) wall = random() % 2 == 0 ? 0 : static_cast<std::uint8_t>(random());
        grid.set_wall_row(1, walls);
        for (int x = 0; x < width; ++x) ASSERT_EQ(grid.is_open({x, 1}), walls[x] == 0);
        EXPECT_EQ(grid.count_open(), 2L * width + std::ranges::count(walls, 0));
    }
}

TEST(Grid, CostsThatAreNoCostsAreWalls) {
    Grid grid(5, 1);
    grid.set_cost_row(0, std::vector{0.0, -1.0, std::nan(""), infinity, 0.25});
    EXPECT_EQ(grid.count_open(), 2);
    EXPECT_EQ(grid.cost({0, 0}), 0);
    EXPECT_EQ(grid.cost({2, 0}), infinity);
    EXPECT_EQ(grid.cost({4, 0}), 0.25);
}

TEST(Grid, ADoorKeepsItsCost) {
    Grid grid = drawn({"171"});
    grid.set_open({1, 0}, false);
    EXPECT_EQ(grid.cost({1, 0}), infinity);
    grid.set_open({1, 0}, true);
    EXPECT_EQ(grid.cost({1, 0}), 7);
    EXPECT_THROW(grid.set_open({3, 0}, true), OutsideError);
}

TEST(Grid, KnowsTheRangeOfItsOpenCellsCostsAfterEveryEdit) {
    Random random(3);
    Grid grid(130, 70);
    std::vector<Point> doors(6);
    for (Point& door : doors) door = random_point(random, grid);
    for (int edit = 0; edit < 300; ++edit) {
        const Point door = doors[random() % doors.size()];
        const std::array costs{1.0, 1.0, 1.0, 0.5, 7.0, -1.0, edit < 150 ? 2 : 0.1};
        if (edit % 4 == 0) grid.set_open(door, !grid.is_open(door));
        if (edit % 4 != 0) grid.set_cost(door, costs.at(random() % costs.size()));
        detail::CostPlane::Range range{1, 1};
        for (const Point cell : doors) {
            if (grid.is_open(cell))
                range = {std::min(range.low, grid.cost(cell)), std::max(range.high, grid.cost(cell))};
        }
        ASSERT_EQ(grid.costs().range(), range) << edit;
        ASSERT_TRUE(edit >= 150 || grid.costs().doubles() == nullptr);
    }
    EXPECT_EQ(grid.costs().floats(), nullptr);
}

TEST(Length, OrdersNearTiesAndRecoversTheSteps) {
    using detail::diagonal_length;
    using detail::straight_length;
    // 768398401 / 543339720 exceeds √2 by about 1e-18, which no double can tell.
    EXPECT_GT(768'398'401 * straight_length, 543'339'720 * diagonal_length);
    EXPECT_LT(1'855'077'841 * straight_length, 1'311'738'121 * diagonal_length);
    EXPECT_EQ(detail::diagonal_steps(5 * straight_length + 2'000'000'000 * diagonal_length), 2'000'000'000U);
    EXPECT_EQ(detail::to_cost(diagonal_length), std::sqrt(2.0));
}

TEST(Clearance, MatchesTheOracleWholeAndPatched) {
    Random random(2);
    for (int round = 0; round < 60; ++round) {
        Grid grid = random_grid(random, between(random, 55, 135), between(random, 1, 14), between(random, 0, 2));
        const double radius = between(random, 0, 20) / 4.0;
        const detail::Body body{radius, std::array{1.0, 0.5, 1.75}.at(round % 3)};
        detail::Bits clear = detail::clear_cells(grid.bits(), body);
        std::vector<Point> changed;
        for (int edit = 0; edit < 12; ++edit) {
            const Point door = random_point(random, grid);
            for (const bool open : {false, edit % 2 == 0}) {
                grid.set_open(door, open);
                detail::patch_clear_cells(grid.bits(), body, {&door, 1}, clear, changed);
            }
        }
        ASSERT_TRUE(clear == detail::clear_cells(grid.bits(), body));
        const Oracle oracle(grid, {.radius = radius, .cell_size = {.y = body.row_height}});
        ASSERT_EQ(clear.count(), oracle.usable_cells().size());
        for (const Point cell : oracle.usable_cells()) ASSERT_TRUE(clear.test(cell));
    }
}

}  // namespace
}  // namespace mazepath::test
