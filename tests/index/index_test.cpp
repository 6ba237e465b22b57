// Building an index, sharing it, and what it refuses.
#include "mazepath/index.hpp"

#include <gtest/gtest.h>

#include <future>

#include "samples.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

TEST(Index, AnswersInEachForm) {
    const Grid grid = drawn({".#...#.",  //
                             ".#.#.#.",  //
                             "...#.#."});
    const Index index = Index::build(grid);
    const Result turns = index.find_path({0, 0}, {4, 2}, PathForm::turns);
    EXPECT_EQ(turns.path, (std::vector<Point>{{0, 0}, {0, 2}, {2, 2}, {2, 0}, {4, 0}, {4, 2}}));
    EXPECT_EQ(turns.algorithm, Algorithm::index);
    const Result bare = index.find_path({0, 0}, {4, 2}, PathForm::none);
    EXPECT_EQ(bare.steps, 10);
    EXPECT_EQ(bare.goal, (Point{4, 2}));
    EXPECT_TRUE(bare.path.empty());

    const std::vector<Point> starts{{0, 0}, {6, 0}};
    const std::vector<Point> goals{{0, 0}, {4, 2}, {6, 2}};
    EXPECT_EQ(index.distances(starts, goals), (std::vector<double>{0, 10, INFINITY, INFINITY, INFINITY, 2}));
    EXPECT_TRUE(index.distances(starts, {}).empty());
}

TEST(Index, KeepsItsOwnCells) {
    Grid grid(5, 1);
    const Index index = Index::build(grid);
    EXPECT_TRUE(index.matches(grid));
    grid.set_open({2, 0}, false);
    EXPECT_FALSE(index.matches(grid));
    EXPECT_EQ(index.distance({0, 0}, {4, 0}), 4);
}

TEST(Index, RefusesBadEnds) {
    const Index index = Index::build(drawn({".....", ".....", "....#"}), {.radius = 1});
    EXPECT_THROW(std::ignore = index.distance({1, 1}, {5, 0}), OutsideError);
    EXPECT_THROW(std::ignore = index.find_path({4, 2}, {1, 1}), BlockedError);
    const std::vector<Point> ends{{1, 1}, {0, 0}};
    EXPECT_PRED2(contains, message_of([&] { return index.distances(ends, ends); }), "0,0 is too near a wall");
}

TEST(Index, RefusesBadRulesByName) {
    EXPECT_PRED2(contains, message_of([] { return Index::build(Grid(2, 2), {.radius = -1}); }), "--radius");
}

TEST(Index, SaysTheLeastBudget) {
    const auto build = [](std::uint64_t budget) { return Index::build(Grid(80, 80), {}, {.max_bytes = budget}); };
    EXPECT_PRED2(contains, message_of([&] { return build(1131); }), "at least 1132 bytes");
    EXPECT_EQ(build(1132).bytes(), 1132);
}

TEST(Index, IsTheSameForAnyNumberOfThreads) {
    Random random(3);
    const Grid grid = random_grid(random, 70, 50, 15);
    for (const std::uint64_t budget : {0, 400'000}) {
        const auto build = [&](unsigned threads) {
            return bytes_of(Index::build(grid, {.moves = Moves::eight}, {.max_bytes = budget, .threads = threads}));
        };
        const std::string alone = build(1);
        EXPECT_TRUE(build(2) == alone);
        EXPECT_TRUE(build(5) == alone);
    }
}

TEST(Index, IsSharedBetweenThreads) {
    const Grid grid = rubble();
    const std::vector<Point> cells = Oracle(grid, {}).usable_cells();
    for (const Index& index : {Index::build(grid), layered_index(), Index::build(grid, {}, {.max_bytes = 400})}) {
        const auto ask = [&] {
            std::vector<std::vector<Point>> paths;
            paths.reserve(2000);
            for (std::size_t i = 0; i < 2000; ++i) {
                paths.push_back(index.find_path(cells[i % cells.size()], cells[i * i / 3 % cells.size()]).path);
            }
            return paths;
        };
        std::array<std::future<std::vector<std::vector<Point>>>, 4> answers;
        for (auto& answer : answers) answer = std::async(std::launch::async, ask);
        for (auto& answer : answers) EXPECT_TRUE(answer.get() == ask());
    }
}

TEST(Index, ReportsProgressAndStops) {
    std::vector<std::uint64_t> left;
    const Control watch{.progress = [&](std::uint64_t done, std::uint64_t total) { left.push_back(total - done); }};
    const Index index = Index::build(rubble(), {}, {}, watch);
    EXPECT_TRUE(std::ranges::is_sorted(left, std::greater{}));
    EXPECT_GT(left.front(), 0);
    EXPECT_EQ(left.back(), 0);

    std::stop_source source;
    const auto stop_midway = [&](std::uint64_t done, std::uint64_t) { return done > 0 && source.request_stop(); };
    const Control control{.stop = source.get_token(), .progress = stop_midway};
    EXPECT_THROW(std::ignore = Index::build(rubble(), {}, {}, control), Stopped);
    const std::vector<Point> cells = Oracle(rubble(), {}).usable_cells();
    EXPECT_THROW(std::ignore = index.distances(cells, cells, control), Stopped);
}

}  // namespace
}  // namespace mazepath::test
