// The two depth-first methods, and the linear replacement of the first.
#include "mazepath/classic.hpp"

#include "mazepath/solver.hpp"
#include "search/scene.hpp"

namespace mazepath::test {
namespace {

// The cells entered, in order, each with its step number.
std::string entries(const Grid& grid, Algorithm algorithm, Point start, Point goal) {
    std::string text;
    for (const Event& event :
         Solver(grid).record({.starts = {start}, .goals = {goal}, .algorithm = algorithm}).events) {
        if (event.kind == EventKind::enter)
            text += to_string(event.place) + "=" + std::to_string(static_cast<int>(event.cost)) + " ";
        if (event.kind == EventKind::improve) text += "best ";
    }
    return text;
}

TEST(Dfs, TriesDownBeforeRightAndEntersAgainOnlyByAShorterWay) {
    EXPECT_EQ(entries(drawn({"..", ".."}), Algorithm::dfs, {0, 0}, {1, 0}), "0,0=0 0,1=1 1,1=2 1,0=3 best 1,0=1 best ");
}

TEST(Backtrack, TriesRightBeforeDownAndEntersAgainOnATie) {
    EXPECT_EQ(entries(drawn({"..", ".."}), Algorithm::backtrack, {0, 0}, {1, 1}),
              "0,0=0 1,0=1 1,1=2 best 0,1=3 0,1=1 1,1=2 ");
}

TEST(Backtrack, LeavesStepNumbersAndNeverEntersAWall) {
    const Grid grid = drawn({".#.", "..."});
    const Solver solver(grid);
    EXPECT_FALSE(solver.step_numbers());
    EXPECT_EQ(solver.find_path({.starts = {{0, 0}}, .goals = {{2, 0}}, .algorithm = Algorithm::backtrack}).steps, 4);
    EXPECT_EQ(solver.step_numbers().value_or(Field{}).costs, (std::vector{0.0, grid.cost({1, 0}), 4.0, 1.0, 2.0, 3.0}));
}

TEST(DepthFirst, AMillionCellsDeepAndStopsAtTheLimit) {
    const Grid corridor(1'000'000, 1);
    const Grid open(60, 60);
    for (const Algorithm algorithm : {Algorithm::dfs, Algorithm::backtrack}) {
        EXPECT_EQ(
            Solver(corridor).find_path({.starts = {{0, 0}}, .goal_edges = {Edge::right}, .algorithm = algorithm}).steps,
            999'999);
        const Result cut = Solver(open).find_path(
            {.starts = {{0, 0}}, .goals = {{59, 59}}, .algorithm = algorithm, .max_expansions = 5000});
        EXPECT_EQ(cut.status, Status::limit);
        EXPECT_EQ(cut.expanded, 5000U);
        EXPECT_TRUE(cut.path.empty());
    }
}

TEST(ClassicPath, IsThePathOfDfs) {
    Random random(3);
    int found = 0;
    for (int round = 0; round < 1000; ++round) {
        const Grid grid = random_grid(random, between(random, 1, 10), between(random, 1, 10), 22);
        const Point exit{grid.width() - 1, grid.height() - 1};
        std::vector<Point> expected;
        if (grid.is_open({0, 0}) && grid.is_open(exit)) {
            expected = Solver(grid).find_path({.starts = {{0, 0}}, .goals = {exit}, .algorithm = Algorithm::dfs}).path;
        }
        ASSERT_EQ(classic_path(grid), expected) << grid;
        found += expected.empty() ? 0 : 1;
    }
    EXPECT_GT(found, 300);
}

}  // namespace
}  // namespace mazepath::test
