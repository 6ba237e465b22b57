// Starts, goals and stops that cover several cells, against the best choice of one cell from each.
#include <gtest/gtest.h>

#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

using Area = std::vector<Place>;

// It has a usable cell. The map must have one.
Area random_area(const Puzzle& puzzle, Random& random) {
    Area area{puzzle.random_place(random), puzzle.random_place(random)};
    area.insert(area.begin() + between(random, 0, 2), puzzle.nearest_usable(puzzle.random_place(random)));
    return area;
}

Area usable_part(const Puzzle& puzzle, Area area) {
    std::erase_if(area, [&](Place cell) { return !puzzle.is_usable(cell); });
    return area;
}

double least_cost(const Puzzle& puzzle, const Area& from, const Area& to) {
    const std::map<Place, double> costs = puzzle.costs_from(usable_part(puzzle, from));
    double least = HUGE_VAL;
    for (const Place cell : usable_part(puzzle, to))
        least = std::min(least, costs.contains(cell) ? costs.at(cell) : HUGE_VAL);
    return least;
}

TEST(Areas, APathAndATableTakeTheBestCellOfEach) {
    Random random(5);
    int found = 0;
    for (int round = 0; round < 300; ++round) {
        SCOPED_TRACE(round);
        const Puzzle given(random);
        const MapSolver solver(given.map, given.rules, 1);
        Puzzle puzzle = given.plain({});
        if (!solver.nearest_usable({})) continue;
        MapQuery query{.start_areas = {random_area(puzzle, random)}, .goal_areas = {random_area(puzzle, random)}};
        const double direct = least_cost(puzzle, query.start_areas[0], query.goal_areas[0]);
        EXPECT_PRED2(is_close, solver.find_path(query).cost, direct);
        EXPECT_PRED2(is_close, solver.distances(query).at(0), direct);

        query.via_areas = {random_area(puzzle, random), random_area(puzzle, random)};
        double least = HUGE_VAL;
        for (const Place first : usable_part(puzzle, query.via_areas[0])) {
            for (const Place second : usable_part(puzzle, query.via_areas[1])) {
                puzzle.stops = {first, second};
                least = std::min(least, least_cost(puzzle, query.start_areas[0], query.goal_areas[0]));
            }
        }
        EXPECT_PRED2(is_close, solver.find_path(query).cost, least);
        found += std::isfinite(least) ? 1 : 0;
    }
    EXPECT_GT(found, 60);
}

TEST(Areas, SourcesNumberTheAreasAndSkipTheirWalls) {
    const Grid grid = drawn({".#......."});
    const Field field = Solver(grid).field(
        {.starts = {{0, 0}}, .sources = true, .start_areas = {{{1, 0}, {2, 0}, {3, 0}}, {}, {{8, 0}}}});
    EXPECT_EQ(field.sources, (std::vector{0, Field::no_source, 1, 1, 1, 1, 3, 3, 3}));
}

TEST(Areas, AnAreaWithNoUsableCellIsRefusedOrSnappedAndNoneIsExemptFromAvoid) {
    const Grid grid = drawn({"##....."});
    const Solver solver(grid);
    Query query{.goals = {{6, 0}}, .start_areas = {{{0, 0}, {1, 0}}}};
    EXPECT_THROW(std::ignore = solver.find_path(query), BlockedError);
    query.snap = true;
    EXPECT_EQ(solver.find_path(query).cost, 4);
    EXPECT_FALSE(solver.find_path({.goals = {{6, 0}}, .avoid = {{3, 0}}, .start_areas = {{{2, 0}, {3, 0}}}}).found());
    EXPECT_THROW(std::ignore = solver.find_path({.goals = {{6, 0}}, .start_areas = {{}}}), OutsideError);
    query = {.starts = {{2, 0}}, .goals = {{6, 0}}, .any_order = true, .via_areas = {{{3, 0}, {4, 0}}}};
    EXPECT_THROW(std::ignore = solver.find_path(query), UnsupportedError);
}

}  // namespace
}  // namespace mazepath::test
