// Under `world` every cost and every length has one unit.
#include <gtest/gtest.h>

#include "support/oracle.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

Map placed(Grid grid, const std::array<double, 6>& transform, bool degrees = false) {
    const World world = World::from_transform(transform, grid.height(), degrees);
    return {.grid = std::move(grid), .frame = {.world = world}};
}

TEST(World, PathsLimitsFieldsTablesAndBatchesAreInMetres) {
    const Map map = placed(drawn({"13331"}), {0, 30, 0, 0, 0, -30});
    const std::vector<Place> ends{{0, 0}, {4, 0}};
    MapSolver solver(map, {.world = true});
    EXPECT_EQ(solver.field({.starts = {ends[0]}}).costs, (std::vector<double>{0, 90, 180, 270, 300}));
    EXPECT_EQ(solver.reach({.starts = {ends[0]}, .max_cost = 200}).back().cost, 180);
    EXPECT_EQ(solver.record().events.back().cost, 300);
    for (int with_index = 0; with_index < 2; ++with_index) {
        const MapResult result = solver.find_path({.max_cost = 300, .via = {{2, 0}}});
        EXPECT_TRUE(result.cost == 300 && result.length == 120 && result.exact);
        const MapResult none = solver.find_path({.max_cost = 299});
        EXPECT_TRUE(std::isinf(none.length) && !none.exact);
        EXPECT_EQ(solver.distances(ends, ends), (std::vector<double>{0, 300, 300, 0}));
        EXPECT_EQ(solver.find_paths(std::array{MapTrip{ends[0], ends[1]}}, {.max_cost = 300})[0].length, 120);
        solver.use_index(solver.build_index());
    }
}

TEST(World, RoutesAreInMetresAndOnlyTheShortestAreExact) {
    const Map map = placed(Grid(2, 2), {0, 0.5, 0, 0, 0, -0.5});
    const MapSolver solver(map, {.world = true});
    MapRoutes routes = solver.routes({.starts = {{0, 0}}, .goals = {{1, 0}}, .max_cost = 1.5}, RouteKind::all);
    const MapResult direct = routes.next();
    const MapResult around = routes.next();
    EXPECT_TRUE(direct.cost == 0.5 && direct.exact && routes.shortest_cost() == 0.5);
    EXPECT_TRUE(around.cost == 1.5 && around.length == 1.5 && !around.exact);
}

TEST(World, LinksAndTurnsCostMetresAndHaveNoLength) {
    Map map = placed(drawn({"..#.", "#.#."}), {0, 10, 0, 0, 0, -10});
    map.add_link({{1, 1}, {3, 1}, 7});
    const MapResult result = MapSolver(map, {.world = true, .turn_cost = 0.5}).find_path({0, 0}, {3, 1});
    EXPECT_EQ(result.cost, 27.5);
    EXPECT_EQ(result.length, 20);
}

TEST(World, TheLengthOfASmoothedPathIsThatOfItsWaypoints) {
    const Map map = placed(Grid(5, 4), {0, 2, 0, 0, 0, -2});
    const MapResult result = MapSolver(map, {.world = true}).find_path({.smooth = true});
    EXPECT_EQ(result.cost, 14);
    EXPECT_EQ(result.length, 10);
}

TEST(World, OnLongitudeAndLatitudeEvenGroundCostsItsMetresBothWays) {
    Random random(3);
    Map map = placed(random_grid(random, 14, 60, 15), {10, 1, 0, 60.5, 0, -1}, true);
    const Oracle oracle(map.grid, {.moves = Moves::eight, .cell_size = map.world().cell_size()});
    const auto any_cell = [&] { return to_place(oracle.usable_cells()[random() % oracle.usable_cells().size()]); };
    for (int round = 0; round < 60; ++round) {
        // Blank arrows hand the same query to the general engine.
        map.arrows.assign(round % 3 == 1 ? detail::count_cells(map.size()) : 0, ' ');
        MapSolver solver(map, {.moves = Moves::eight, .world = true});
        if (round % 3 == 2) solver.use_index(solver.build_index());
        const Place start = any_cell();
        const Place goal = any_cell();
        const double metres = oracle.cost(start.flat(), goal.flat());
        EXPECT_PRED2(is_close, solver.find_path(start, goal).cost, metres);
        EXPECT_PRED2(is_close, solver.find_path({.starts = {goal}, .goals = {start}}).length, metres);
        EXPECT_PRED2(is_close, solver.field({.goals = {start}}).cost_at(goal), metres);
        EXPECT_PRED2(is_close, solver.find_path({.starts = {start}, .goals = {start}, .via = {goal}}).cost, 2 * metres);
        EXPECT_FALSE(
            metres > 0 &&
            solver.find_path({.starts = {start}, .goals = {goal}, .max_cost = std::min(metres, 1e9) - 1}).found());
    }
    EXPECT_THROW(MapSolver(map, {.world = true, .cell_size = CellSize{}}), InputError);
}

TEST(World, AnIndexServesItsRulesAtAnyScale) {
    for (const Grid& grid : {Grid(5, 3), drawn({"11111", "19991", "11111"})}) {
        const Map map = placed(grid, {0, 0.05, 0, 0, 0, -0.05});
        MapSolver solver(map, {.radius = 0.05, .world = true});
        const double metres = solver.distance({1, 1}, {3, 1});
        solver.use_index(MapSolver(map, {.radius = 1}).build_index());
        EXPECT_EQ(solver.distance({1, 1}, {3, 1}), metres);
        EXPECT_THROW(solver.use_index(MapSolver(map, {.radius = 1.1}).build_index()), InputError);
    }
}

TEST(World, AnInflatedIndexOfVersionTwoAnswersInMetres) {
    Map map = placed(Grid(10, 8), {0, 0.05, 0, 0.4, 0, -0.05});
    map.set_open({5, 1}, false);
    const MapRules rules{.moves = Moves::eight, .radius = 0.05, .world = true, .inflate = Inflation{0.15, 7}};
    MapSolver indexed(map, rules);
    indexed.use_index(Index::load(MAZEPATH_SOURCE_DIR "/tests/index/version2_world.index"));
    const Field field = MapSolver(map, rules).field({.starts = {{1, 1}}});
    detail::each_place(map.size(), [&](Place place) {
        EXPECT_PRED2(is_close, indexed.is_usable(place) ? indexed.distance({1, 1}, place) : HUGE_VAL,
                     field.cost_at(place));
    });
}

}  // namespace
}  // namespace mazepath::test
