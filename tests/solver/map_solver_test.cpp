#include <gtest/gtest.h>

#include <cmath>
#include <sstream>
#include <thread>

#include "mazepath/read.hpp"
#include "mazepath/solver.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {
namespace {

using Places = std::vector<Place>;

Map thin_maze() {
    std::istringstream text(
        "+--+--+--+\n"
        "|S |    E|\n"
        "+  +  +--+\n"
        "|        |\n"
        "+--+--+--+\n");
    return read_map(text);
}

TEST(MapSolver, CountsAThinWallMazeInItsOwnCellsEverywhere) {
    const Map map = thin_maze();
    const Places path{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}};
    const std::vector<MapTrip> trips{{{0, 0}, {2, 0}}};
    MapSolver solver(map);
    EXPECT_EQ(solver.record().result.path, path);
    EXPECT_EQ(solver.routes().next().path, path);
    EXPECT_EQ(solver.routes().shortest_cost(), 4);
    EXPECT_EQ(solver.find_path().length, 4);
    EXPECT_EQ(solver.field().path_to({2, 0}), solver.find_path().path);
    EXPECT_TRUE(solver.is_walkable(path));
    EXPECT_FALSE(solver.is_walkable(Places{{0, 0}, {1, 0}}));
    for (int with_index = 0; with_index < 2; ++with_index) {
        EXPECT_EQ(solver.find_path({.max_cost = 4}).path, path);
        EXPECT_FALSE(solver.find_path({.max_cost = 3.9}).found());
        EXPECT_EQ(solver.find_path({.goal_edges = {Edge::right}}).goal, (Place{2, 1}));
        EXPECT_EQ(solver.find_paths(trips, {.max_cost = 4})[0].path, path);
        EXPECT_EQ(solver.distances(path, Places{{2, 0}}), (std::vector<double>{4, 3, 2, 1, 0}));
        solver.use_index(solver.build_index());
    }
    EXPECT_EQ(solver.find_path().algorithm, Algorithm::index);
    EXPECT_THROW(MapSolver(map, {.moves = Moves::eight}), UnsupportedError);
}

TEST(MapSolver, GivesEveryPlaceOfAShortestPathUnderTheMapsOwnMoves) {
    Random random(11);
    for (int round = 0; round < 100; ++round) {
        const Map map{.grid = random_grid(random, 30, 20, 20), .moves = round % 2 == 0 ? Moves::four : Moves::eight};
        const Oracle oracle(map.grid, {.moves = map.moves});
        const Point start = oracle.usable_cells().front();
        const Point goal = oracle.usable_cells()[random() % oracle.usable_cells().size()];
        const MapResult result = MapSolver(map).find_path(to_place(start), to_place(goal));
        ASSERT_EQ(result.found(), std::isfinite(oracle.cost(start, goal)));
        if (!result.found()) continue;
        ASSERT_NEAR(oracle.walk(flat(result.path)).value_or(-1), oracle.cost(start, goal), 1e-9);
        ASSERT_TRUE(result.path.front() == to_place(start) && result.path.back() == to_place(goal));
    }
}

TEST(MapSolver, MeasuresInMetresOnlyWhenAsked) {
    const Map map{.grid = Grid(9, 5), .frame = {.world = World{.resolution = 0.5, .origin = {-1, 2}, .height = 5}}};
    const MapSolver solver(map, {.radius = 1, .world = true});
    EXPECT_EQ(map.place_at({0.2, 3.2}), (Place{2, 2}));
    EXPECT_FALSE(solver.is_usable({1, 2}));
    EXPECT_EQ(solver.find_path({2, 2}, {6, 2}).cost, 2);
    EXPECT_EQ(MapSolver(map, {.radius = 1}).find_path({1, 2}, {6, 2}).cost, 5);
    EXPECT_THROW(MapSolver(map, {.radius = 0.7}), InputError);
    EXPECT_THROW(MapSolver(map, {.inflate = Inflation{0.7, 3}}), InputError);
    const Map plain{.grid = Grid(2, 2)};
    EXPECT_THROW(MapSolver(plain, {.world = true}), InputError);
}

TEST(MapSolver, AFlatMapHasOnlyFloorZero) {
    Map map{.grid = Grid(3, 3)};
    const MapSolver solver(map);
    const Place upstairs{.x = 1, .y = 1, .z = 2};
    EXPECT_THROW(std::ignore = solver.find_path({0, 0}, upstairs), OutsideError);
    EXPECT_THROW(map.set_open(upstairs, false), OutsideError);
    EXPECT_FALSE(solver.is_usable(upstairs));
    EXPECT_EQ(solver.find_paths(std::vector<MapTrip>{{{0, 0}, upstairs}})[0].status, Status::blocked);
}

TEST(MapSolver, AnIndexNeverAnswersForAnEditedMap) {
    Map map{.grid = Grid(3, 3)};
    MapSolver solver(map);
    const Index index = solver.build_index();
    EXPECT_THROW(MapSolver(map, {.moves = Moves::eight}).use_index(index), InputError);
    solver.use_index(index);
    EXPECT_THROW(std::ignore = solver.record(), UnsupportedError);
    map.set_open({1, 0}, false);
    EXPECT_THROW(std::ignore = solver.distance({0, 0}, {2, 0}), InputError);
    map.set_open({1, 0}, true);
    EXPECT_EQ(solver.distance({0, 0}, {2, 0}), 2);
    map.set_cost({1, 0}, 9);
    EXPECT_THROW(std::ignore = solver.find_path(), InputError);
}

TEST(MapSolver, AnIndexOnCostsFollowsTheEditsThatItSurvives) {
    Map map{.grid = drawn({"121", "131"})};
    MapSolver solver(map);
    solver.use_index(solver.build_index());
    const std::vector<MapTrip> trips{{{0, 0}, {2, 0}}};
    EXPECT_EQ(solver.find_paths(trips)[0].cost, 3);
    map.set_open({1, 0}, false);
    EXPECT_EQ(solver.find_paths(trips)[0].cost, 6);
    map.set_cost({1, 0}, 4);
    EXPECT_EQ(solver.distance({0, 0}, {2, 0}), 5);
    map.set_cost({1, 0}, 1.5);
    EXPECT_THROW(std::ignore = solver.distance({0, 0}, {2, 0}), InputError);
}

TEST(MapSolver, ThreadsShareOneThatHasAnIndex) {
    const Map map{.grid = Grid(40, 40)};
    for (const std::uint64_t max_bytes : {0U, 550U}) {
        MapSolver solver(map);
        solver.use_index(solver.build_index(max_bytes));
        const auto ask = [&] {
            for (int i = 0; i < 300; ++i) ASSERT_EQ(solver.find_path({0, 0}, {i % 40, 39}).cost, 39 + i % 40);
        };
        const std::jthread other(ask);
        ask();
    }
}

TEST(MapSolver, EveryEngineAppliesTheSameCostLimit) {
    const Map map{.grid = Grid(3, 3)};
    for (const auto& [max_cost, fits] : {std::pair{2.82842712474619, true}, {2.8284271247, false}}) {
        MapSolver solver(map, {.moves = Moves::eight});
        const MapQuery query{.max_cost = max_cost};
        EXPECT_EQ(solver.find_path(query).found(), fits);
        EXPECT_EQ(solver.routes(query).next().found(), fits);
        EXPECT_EQ(solver.routes(query, RouteKind::all).next().found(), fits);
        EXPECT_EQ(std::isfinite(solver.field(query).cost({2, 2})), fits);
        solver.use_index(solver.build_index());
        EXPECT_EQ(solver.find_path(query).found(), fits);
    }
    const Map thin = thin_maze();
    EXPECT_TRUE(MapSolver(thin).find_path({.max_cost = std::nextafter(4.0, 0.0)}).found());
}

TEST(MapSolver, AnErrorGivesItsPlaceInTheUsersCells) {
    Map map = thin_maze();
    MapSolver indexed(map);
    indexed.use_index(indexed.build_index());
    map.set_open({2, 1}, false);
    const auto place_in_error = [](const std::function<void()>& work) -> std::optional<Place> {
        try {
            work();
        } catch (const InputError& error) {
            return error.place();
        }
        return {};
    };
    const Place shut{2, 1};
    MapSolver solver(map);
    const MapQuery query{.starts = {shut}};
    EXPECT_EQ(place_in_error([&] { std::ignore = solver.find_path(query); }), shut);
    EXPECT_EQ(place_in_error([&] { std::ignore = solver.field(query); }), shut);
    EXPECT_EQ(place_in_error([&] { std::ignore = solver.record(query); }), shut);
    EXPECT_EQ(place_in_error([&] { std::ignore = solver.routes(query); }), shut);
    EXPECT_EQ(place_in_error([&] { std::ignore = indexed.find_path(); }), shut);
    solver.use_index(solver.build_index());
    EXPECT_EQ(place_in_error([&] { std::ignore = solver.distance({0, 0}, shut); }), shut);
    EXPECT_EQ(place_in_error([&] { std::ignore = solver.distances(Places{{0, 0}}, Places{shut}); }), shut);
}

TEST(MapSolver, AFieldTowardGoalsPricesTheWayThatUnitsWalk) {
    const Map map{.grid = drawn({"911", "191"})};
    const MapSolver solver(map, {.moves = Moves::eight});
    const Field field = solver.field({.goals = {{2, 0}}});
    EXPECT_EQ(field.cost({1, 1}), std::sqrt(2.0));
    EXPECT_EQ(field.path_from({1, 1}), (Places{{1, 1}, {2, 0}}));
    EXPECT_EQ(solver.field({.starts = {{2, 0}}}).cost({1, 1}), 10);
    EXPECT_THROW(std::ignore = solver.field({.starts = {{0, 0}}, .goals = {{2, 0}}}), InputError);
}

TEST(MapSolver, ATableOfDistancesPollsDuringEachSearch) {
    Map map{.grid = Grid(600, 600)};
    map.set_cost({1, 1}, 0.001);
    int polls = 0;
    const Control control{.progress = [&](std::uint64_t, std::uint64_t) { ++polls; }};
    EXPECT_EQ(MapSolver(map).distances(Places{{599, 0}}, Places{{599, 599}}, {}, control), std::vector<double>{599});
    EXPECT_GT(polls, 2);
}

TEST(MapSolver, ABatchNamesOneAlgorithmForBlockedTripsToo) {
    const Map map{.grid = drawn({"1999", "99#9"})};
    const std::vector<MapResult> results =
        MapSolver(map).find_paths(std::vector<MapTrip>{{{0, 0}, {3, 1}}, {{0, 0}, {2, 1}}});
    EXPECT_EQ(results[1].status, Status::blocked);
    EXPECT_EQ(results[0].algorithm, Algorithm::dijkstra);
    EXPECT_EQ(results[1].algorithm, Algorithm::dijkstra);
}

TEST(MapSolver, AnEdgeBeyondAShutMarginStandsForItsGapsHoweverOftenTheEndsAreFound) {
    const Map map{.grid = drawn({"###", "#.#", "#.#", "###"}), .report = {.gaps = std::vector<Point>{{1, 2}}}};
    const MapSolver solver(map);
    MapQuery query{.starts = {{1, 1}}, .goal_edges = {Edge::border}};
    EXPECT_EQ(solver.find_path(query).goal, (Place{1, 2}));
    solver.find_ends(query);
    solver.find_ends(query);
    EXPECT_EQ(query.goals, (Places{{1, 2}}));
}

}  // namespace
}  // namespace mazepath::test
