// The index on costs, cut corners and sized cells, and the files that hold them.
#include <gtest/gtest.h>

#include "mazepath/solver.hpp"
#include "samples.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

// By `kind`: patches, patches of which some are free, a few vast costs, and one cost for all.
Grid patchy(Random& random, Point size, int kind) {
    Grid grid = random_grid(random, size.x, size.y, between(random, 0, 3) * 11);
    for (int i = 0; i < size.x * size.y; ++i) {
        const Point p{i % size.x, i / size.x};
        const double patch = (p.x / 9 * 7 + p.y / 11 * 3) % 5;
        const std::array costs{1 + patch * patch + between(random, 0, 9) / 10.0, patch, i % 97 == 0 ? 1e12 : 1, 2.5};
        if (grid.is_open(p)) grid.set_cost(p, costs.at(kind));
    }
    return grid;
}

Index through_a_file(const Index& index) {
    std::istringstream in(bytes_of(index));
    EXPECT_EQ(in.str().size(), index.bytes());
    return Index::read(in, index.grid(), index.rules());
}

void check_some_paths(Random& random, const Index& index, const Grid& grid, const GridRules& rules) {
    const Oracle oracle(grid, rules);
    if (oracle.usable_cells().empty()) return;
    const auto any_cell = [&] { return oracle.usable_cells()[random() % oracle.usable_cells().size()]; };
    const std::vector<Point> starts{any_cell(), any_cell()};
    const std::vector<double> costs = oracle.costs_from(starts);
    for (int round = 0; round < 20; ++round) {
        const std::vector<Point> goals{any_cell(), round % 2 == 0 ? any_cell() : Point{-1, -1}};
        const Query query{.starts = starts, .goals = {goals.begin(), goals.end() - round % 2}};
        double best = HUGE_VAL;
        for (const Point goal : query.goals) best = std::min(best, costs[oracle.index(goal)]);
        const Result result = index.find_path(query);
        ASSERT_EQ(result.found(), std::isfinite(best));
        if (!result.found()) continue;
        ASSERT_NEAR(result.cost, best, best * 1e-12);
        ASSERT_NEAR(oracle.walk(result.path).value_or(-1), best, best * 1e-12);
    }
}

TEST(IndexOnCosts, IsExactUnderEveryRuleAndAfterTheEditsThatItSurvives) {
    for (int seed = 0; seed < 48 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Grid grid = patchy(random, {between(random, 20, 100), between(random, 20, 70)}, seed % 4);
        const std::array<CellSize, 5> sizes{
            {{},
             {},
             {30, 30},
             {2, 3},
             World::from_transform({0, 0.1, 0, 65, 0, -0.1}, grid.height(), true).cell_size()}};
        const GridRules rules{seed % 7 == 0 ? Moves::four : Moves::eight, static_cast<CutCorners>(seed % 3),
                              static_cast<StepCost>(seed / 4 % 2), seed % 10 == 0 ? 1.0 : 0, sizes.at(seed % 5)};
        const std::uint64_t budget = seed % 11 == 0 ? 15 * grid.width() * grid.height() : 0;
        const Index index = through_a_file(Index::build(grid, rules, {.max_bytes = budget}));
        check_some_paths(random, index, grid, rules);
        if (seed % 4 == 3) continue;
        for (int edit = 0; edit < 40; ++edit) {
            const Point cell = random_point(random, grid);
            grid.set_cost(cell, edit % 2 == 0 ? -1 : grid.cost(cell) + 20);
        }
        check_some_paths(random, through_a_file(index.updated(grid)), grid, rules);
    }
}

TEST(IndexOnCosts, SparesMostOfTheSearchAndIsTheSameForAnyThreads) {
    Random random(5);
    Grid grid = patchy(random, {330, 310}, 0);
    for (int y = 0; y < 310; ++y) grid.set_open({40, y}, false);  // the smaller component must not take the landmarks
    const Query query{.starts = {{60, 150}}, .goals = {{300, 160}}};
    const GridRules rules{.moves = Moves::eight, .cut_corners = CutCorners::always};
    for (const Point end : {query.starts[0], query.goals[0]}) grid.set_open(end, true);
    const Index index = Index::build(grid, rules, {.threads = 2});
    EXPECT_LT(index.find_path(query).expanded * 2, Solver(grid, rules).find_path(query).expanded);
    EXPECT_TRUE(bytes_of(index) == bytes_of(Index::build(grid, rules, {.threads = 1})));
}

TEST(IndexOnCosts, SaysWhatItDoesNotSurvive) {
    Grid grid = drawn({"12#", "345"});
    const Index index = Index::build(grid, {.step_cost = StepCost::average});
    EXPECT_PRED2(contains, message_of([&] { return index.updated(grid, GridRules{}); }),
                 "--step-cost average and not --moves 4");
    grid.set_open({2, 0}, true);
    EXPECT_PRED2(contains, message_of([&] { return index.updated(grid); }), "open or cheaper, starting at 2,0");
}

TEST(IndexOnCosts, ExpandsFewCellsOverAndOverWhereSomeCostsAreVast) {
    for (const double cheapest : {0.0, 1.0}) {
        Random random(2);
        Grid grid(200, 200);
        for (int i = 0; i < 200 * 200; ++i) {
            grid.set_cost({i % 200, i / 200},
                          i % 9 == 0 ? std::pow(10, between(random, 0, 100)) : 1 + between(random, 0, 99) / 99.0);
        }
        grid.set_cost({0, 0}, cheapest);
        const GridRules rules{.moves = Moves::eight};
        const Index index = Index::build(grid, rules);
        for (int round = 0; round < 20; ++round) {
            const Query query{.starts = {random_point(random, grid)}, .goals = {random_point(random, grid)}};
            const Result result = index.find_path(query);
            EXPECT_NEAR(result.cost, Solver(grid, rules).find_path(query).cost, result.cost * 1e-12);
            EXPECT_LT(result.expanded, 4U * 200 * 200);
        }
    }
}

TEST(IndexOnCosts, FillsALongRowOfATableFromAField) {
    Random random(3);
    const Grid grid = patchy(random, {90, 60}, 0);
    const Oracle oracle(grid, {});
    const std::vector<Point> starts{oracle.usable_cells()[2000]};
    const std::vector<double> costs = oracle.costs_from(starts);
    const std::vector<double> row = Index::build(grid).distances(starts, oracle.usable_cells());
    for (std::size_t i = 0; i < row.size(); ++i) {
        const double cost = costs[oracle.index(oracle.usable_cells()[i])];
        ASSERT_TRUE(row[i] == cost || std::abs(row[i] - cost) < 1e-9) << i;
    }
}

TEST(IndexFile, WithARadiusBetweenCentresAnswersByTheWallsSquares) {
    const Index index = Index::load(MAZEPATH_SOURCE_DIR "/tests/index/version1_radius.index");
    EXPECT_EQ(index.rules(), (GridRules{.moves = Moves::eight, .radius = 1.9}));
    // The only path leads through a door of three cells.
    EXPECT_FALSE(index.find_path({2, 2}, {11, 9}).found());
    Random random(1);
    check_some_paths(random, through_a_file(index), index.grid(), grid_rules_of(index.rules()));
}

TEST(IndexFile, OfVersionTwoStillOpens) {
    const Index index = Index::load(MAZEPATH_SOURCE_DIR "/tests/index/version2.index");
    const GridRules rules{Moves::eight, CutCorners::one_wall, StepCost::average, 0, {2, 3}};
    EXPECT_EQ(index.rules(), rules);
    EXPECT_EQ(index.grid().cost({1, 2}), 0.5);
    Random random(1);
    check_some_paths(random, index, index.grid(), rules);
}

TEST(IndexFile, OfVersionThreeStillOpens) {
    const Index index = Index::load(MAZEPATH_SOURCE_DIR "/tests/index/version3_radius.index");
    const GridRules rules{.moves = Moves::eight, .radius = 1.2};
    EXPECT_EQ(index.rules(), rules);
    EXPECT_EQ(index.grid().count_open(), 301);
    Random random(1);
    check_some_paths(random, index, index.grid(), rules);
}

TEST(IndexFile, ShowsAnyCutOrChange) {
    const std::string bytes = bytes_of(Index::build(drawn({"12#", "345"})));
    const auto refusal = [](const std::string& changed) {
        std::istringstream in(changed);
        return message_of([&] { return Index::read(in); });
    };
    for (std::size_t at = 8; at < bytes.size(); ++at) {
        ASSERT_PRED2(contains, refusal(bytes.substr(0, at)), "cut off") << at;
        ASSERT_PRED2(contains, refusal(std::string(bytes).replace(at, 1, 1, static_cast<char>(~bytes[at]))), "damaged")
            << at;
    }
}

}  // namespace
}  // namespace mazepath::test
