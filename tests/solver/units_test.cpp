// What games and robots ask of a `MapSolver`, beyond the mixtures of graph/agents_test.cpp.
#include <gtest/gtest.h>

#include <sstream>
#include <thread>

#include "mazepath/mazepath.hpp"
#include "support/grids.hpp"
#include "support/messages.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

Map map_of_text(const std::string& text, const ReadOptions& options = {}) {
    std::istringstream input(text);
    return read_map(input, options);
}

TEST(Tables, SnapAsAPathDoesAmongAvoidedCells) {
    const Map map = map_of_text(".....\n");
    const std::vector<Place> ends{{0, 0}, {4, 0}};
    EXPECT_EQ(MapSolver(map).distances(ends, ends, {.avoid = {{4, 0}}, .snap = true}),
              (std::vector<double>{0, 4, 4, 0}));
    EXPECT_EQ(MapSolver(map).distances(ends, ends, {.snap = true, .avoid_areas = {{{4, 0}}}}),
              (std::vector<double>{0, 3, 4, 0}));
}

TEST(Tables, RefuseStopsAndNamedGoals) {
    const Map map = map_of_text(".....\n");
    const auto refusal = [&](const MapQuery& options) {
        return message_of([&] { std::ignore = MapSolver(map).distances({}, {}, options); });
    };
    EXPECT_PRED2(contains, refusal({.via = {{1, 0}}}), "--via");
    EXPECT_PRED2(contains, refusal({.goal_edges = {Edge::right}}), "an edge as a goal does not work with a table");
}

TEST(Stops, ShareOneLimitOnExpansions) {
    const Map map = map_of_text(".........\n");
    MapQuery query{.algorithm = Algorithm::bfs, .via = {{3, 0}, {6, 0}}};
    query.max_expansions = MapSolver(map).find_path(query).expanded;
    EXPECT_EQ(MapSolver(map).find_path(query).cost, 8);
    --query.max_expansions;
    EXPECT_EQ(MapSolver(map).find_path(query).status, Status::limit);
}

TEST(Stops, AndAvoidedCellsLeaveNoStepNumbersOfAnotherSearch) {
    const Map map = map_of_text("...\n...\n");
    const MapSolver solver(map);
    for (const MapQuery& other : {MapQuery{.algorithm = Algorithm::backtrack, .avoid = {{1, 0}}},
                                  MapQuery{.algorithm = Algorithm::backtrack, .via = {{1, 0}}}}) {
        EXPECT_EQ(solver.find_path({.algorithm = Algorithm::backtrack}).cost, 3);
        EXPECT_TRUE(solver.step_numbers());
        EXPECT_EQ(solver.find_path(other).cost, 3);
        EXPECT_FALSE(solver.step_numbers());
    }
}

TEST(Tiles, ABoatAndASoldierShareOneMapAndOneEdit) {
    Map map = map_of_text("..~..\n..~..\n..=..\n..~..\n", {.tiles = true});
    const MapSolver soldier(map, {.tile_costs = ".=1,==1,else=wall"});
    const MapSolver boat(map, {.tile_costs = "~=2,else=wall"});
    EXPECT_EQ(soldier.distance({0, 0}, {4, 0}), 8);
    EXPECT_FALSE(boat.are_connected({2, 0}, {2, 3}));
    map.set_tile({2, 2}, symbol_tile('~'));
    EXPECT_FALSE(soldier.are_connected({0, 0}, {4, 0}));
    EXPECT_EQ(boat.distance({2, 0}, {2, 3}), 6);
    EXPECT_PRED2(contains, message_of([&] { std::ignore = MapSolver(map, {.tile_costs = ".=1"}).seen_grid(); }),
                 "the tile '~' at 2,0 is not in --tile-costs");
    for (const char* list : {"1", "1=", "1=-2", "3-1=1", "1=1;2=2", "1-a=2", "ab=1"})
        EXPECT_PRED2(contains, message_of([&] { MapSolver(map, {.tile_costs = list}); }), "takes a list") << list;
}

TEST(Tiles, MovingAisWaterIsSailedOnlyBetweenEndsOnIt) {
    const Map map = map_of_text("type octile\nheight 3\nwidth 3\nmap\nW.W\nW.W\nWWW\n");
    MapSolver solver(map, {.moves = Moves::four});
    const std::vector<MapTrip> trips{{{0, 0}, {2, 0}}, {{1, 0}, {1, 1}}, {{0, 0}, {1, 0}}};
    for (int with_index = 0; with_index < 2; ++with_index) {
        const std::vector<MapResult> results = solver.find_paths(trips);
        EXPECT_EQ(results[0].cost, 6);
        EXPECT_EQ(results[1].cost, 1);
        EXPECT_EQ(results[2].status, Status::blocked);
        EXPECT_EQ(solver.distance({0, 0}, {2, 0}), 6);
        EXPECT_TRUE(solver.is_walkable(results[0].path));
        solver.use_index(solver.build_index());
    }
}

// So many change that jump point search starts its blocks afresh.
TEST(Avoid, ACrowdThatMovesIsAvoidedWithNoEditOfTheMap) {
    Random random(4);
    const Map map{.grid = random_grid(random, 130, 70, 5), .moves = Moves::eight};
    const Grid before = map.grid;
    const auto play = [&](std::uint64_t unit, Random own) {
        const MapSolver solver(map, {.unit = unit});
        MapQuery query{.snap_within = 20};
        for (int round = 0; round < 12; ++round) {
            query.avoid.resize(round % 4 == 0 ? 0 : 200);
            while (query.avoid.size() < (round % 2 == 0 ? 400 : 210))
                query.avoid.push_back(to_place(random_point(own, map.grid)));
            query.starts = {to_place(random_point(own, map.grid))};
            query.goals = {to_place(random_point(own, map.grid))};
            solver.find_ends(query);
            solver.find_ends(query);  // A snapped end frees the cells under it.
            Map crowded = map;
            for (const Place cell : query.avoid) crowded.set_open(cell, false);
            EXPECT_EQ(solver.find_path(query).cost,
                      MapSolver(crowded, {.unit = unit})
                          .find_path({.starts = query.starts, .goals = query.goals, .algorithm = Algorithm::astar})
                          .cost);
        }
    };
    const std::jthread other(play, 2, Random(1));
    play(1, Random(2));
    EXPECT_EQ(map.grid, before);
}

TEST(Slices, GiveTheSameCostOrReportAnEdit) {
    Map map{.grid = generate({.width = 61, .height = 61, .loops = 0.1}), .moves = Moves::eight};
    const MapSolver solver(map);
    SlicedSearch whole = solver.begin_search({});
    SlicedSearch cut = solver.begin_search({});
    EXPECT_EQ(cut.advance(50), SlicedSearch::State::running);
    EXPECT_EQ(cut.result().status, Status::nearest);
    EXPECT_TRUE(solver.is_walkable(cut.result().path));
    while (whole.advance(7) == SlicedSearch::State::running) {
    }
    EXPECT_EQ(whole.result().cost, solver.find_path().cost);
    map.set_open(cut.result().goal, false);
    EXPECT_EQ(cut.advance(50), SlicedSearch::State::edited);
    EXPECT_PRED2(contains, message_of([&] { std::ignore = cut.result(); }), "edited");
}

TEST(Slices, GoOnWhileAWallComesAndGoesInEveryFrame) {
    for (const MapRules& rules : {MapRules(), {.radius = 0.8}, {.turn_cost = 1}, {.inflate = Inflation{1, 1}}}) {
        Map map{.grid = Grid(60, 40), .moves = Moves::eight};
        for (int y = 0; y < 20; ++y) map.set_open({20, y}, false);
        const MapSolver solver(map, rules);
        SlicedSearch search = solver.begin_search({.starts = {{10, 10}}, .goals = {{30, 10}}});
        for (int frame = 0; search.advance(10) == SlicedSearch::State::running; ++frame) {
            map.set_open({58, 38}, frame % 2 == 0);
            map.set_cost({50, 38}, 2.1 + frame);
            // This cell lies among those that are settled.
            if (rules.turn_cost == 0 && frame > 10) map.set_open({16, 5}, frame % 2 == 0);
        }
        ASSERT_EQ(search.state(), SlicedSearch::State::done);
        EXPECT_NEAR(search.result().cost, solver.distance({10, 10}, {30, 10}), 1e-9);
    }
}

TEST(Sight, SmoothedWaypointsAreWalkableUntilAWallCrossesThem) {
    Random random(6);
    for (int round = 0; round < 200; ++round) {
        const Map map{.grid = random_grid(random, 20, 14, round % 20)};
        const MapSolver solver(map, {.moves = round % 2 == 0 ? Moves::four : Moves::eight,
                                     .cut_corners = static_cast<CutCorners>(round % 3)});
        const MapResult result = solver.find_path({.starts = {{0, 0}},
                                                   .goals = {to_place(random_point(random, map.grid))},
                                                   .smooth = true,
                                                   .snap_within = 9});
        EXPECT_EQ(solver.is_walkable(result.waypoints), result.found()) << round;
    }
    Map map{.grid = Grid(7, 3)};
    const MapSolver solver(map);
    EXPECT_TRUE(solver.has_line_of_sight({0, 0}, {6, 2}));
    map.set_open({3, 1}, false);
    EXPECT_FALSE(solver.has_line_of_sight({0, 0}, {6, 2}));
    EXPECT_FALSE(solver.is_walkable(std::vector<Place>{{0, 0}, {6, 2}}));
    EXPECT_TRUE(solver.has_line_of_sight({0, 0}, {6, 0}));
}

TEST(Stops, UpToTwentyGoInTheCheapestOrderWithOrWithoutAnIndex) {
    const Map map{.grid = Grid(16, 3)};
    MapSolver solver(map, {.unit = 2});
    MapQuery query{.starts = {{0, 0}}, .goals = {{13, 0}}, .any_order = true};
    for (int i = 0; i < 12; ++i) query.via.push_back({1 + i * 5 % 12, 0});
    for (int with_index = 0; with_index < 2; ++with_index) {
        const MapResult result = solver.find_path(query);
        EXPECT_EQ(result.cost, 13);
        EXPECT_EQ(result.algorithm == Algorithm::index, with_index == 1);
        EXPECT_EQ(result.order, (std::vector<std::size_t>{0, 5, 10, 3, 8, 1, 6, 11, 4, 9, 2, 7}));
        std::stringstream file;
        solver.build_index().write(file);
        solver.use_index(Index::read(file));
        EXPECT_THROW(MapSolver(map).use_index(solver.build_index()), InputError);
    }
    query.via.resize(21);
    EXPECT_PRED2(contains, message_of([&] { std::ignore = solver.find_path(query); }),
                 "21 stops are past the limit of 20");
}

}  // namespace
}  // namespace mazepath::test
