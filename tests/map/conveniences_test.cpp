// Grids from arrays, paths from fields, and points in containers.
#include <gtest/gtest.h>

#include <array>
#include <set>
#include <unordered_set>

#include "mazepath/solver.hpp"
#include "support/grids.hpp"

namespace mazepath::test {
namespace {

TEST(Grid, ComesFromASpanOfWallsOrOfCosts) {
    const std::vector<std::uint8_t> walls{0, 7, 0, 0, 0, 1};
    EXPECT_EQ(Grid(3, 2, walls), drawn({".#.", "..#"}));
    EXPECT_EQ(Grid(2, 2, std::array{2.0, -1.0, 0.0, 5.0}), drawn({"2#", "05"}));
    EXPECT_THROW(Grid(2, 2, walls), InputError);
}

TEST(Field, GivesThePathFromItsStart) {
    const Grid grid = drawn({".#.#.", "...#."});
    Field field = Solver(grid).field({.starts = {{0, 0}}});
    EXPECT_EQ(field.path_to({2, 0}), (std::vector<Place>{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}}));
    EXPECT_EQ(field.path_to({0, 0}).size(), 1U);
    EXPECT_TRUE(field.path_to({4, 0}).empty());
    EXPECT_THROW(std::ignore = field.path_to({5, 0}), OutsideError);
    field.flow[0] = 2;  // down, and so back to where it came from
    EXPECT_THROW(std::ignore = field.path_to({2, 0}), InputError);
}

TEST(Point, SortsInReadingOrderAndHashes) {
    const std::set<Point> sorted{{0, 1}, {2, 0}, {-1, 0}};
    EXPECT_EQ(std::vector(sorted.begin(), sorted.end()), (std::vector<Point>{{-1, 0}, {2, 0}, {0, 1}}));
    std::unordered_set<std::size_t> hashes;
    for (int i = 0; i < 10'000; ++i) hashes.insert(std::hash<Point>{}({i % 100 - 50, i / 100 - 50}));
    EXPECT_EQ(hashes.size(), 10'000U);
}

}  // namespace
}  // namespace mazepath::test
