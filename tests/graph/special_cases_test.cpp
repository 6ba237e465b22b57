// Small drawn cases of the graph engine and of stops, each with its right answer.
#include <gtest/gtest.h>

#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

TEST(Links, ALegThatIsTooLongForOneRouteStillServesAnother) {
    Map map{.grid = drawn({".#.....",  //
                           ".#.#.#.",  //
                           "...#...",  //
                           ".######",  //
                           "......."})};
    map.add_link({{2, 2}, {0, 2}});
    map.add_link({{2, 2}, {4, 2}});
    EXPECT_EQ(MapSolver(map).distance({6, 2}, {4, 4}), 15);
}

TEST(Links, AnEarlierCopyThatIsEditedAgainIsSeenByAKeptSolver) {
    Map map{.grid = Grid(9, 2)};
    const Links none = map.links;
    const MapSolver solver(map);
    const MapQuery query{.starts = {{0, 0}}, .goals = {{8, 0}}, .avoid = {{4, 1}}};
    map.add_link({{0, 0}, {8, 0}});
    EXPECT_EQ(solver.find_path(query).cost, 1);
    map.links = none;
    map.add_link({{0, 0}, {3, 0}});
    EXPECT_EQ(solver.find_path(query).cost, 6);
}

TEST(Heights, NewOnesAreSeenByAKeptSolver) {
    Map map{.grid = Grid(3, 2), .heights = std::vector(6, 0.0)};
    const MapSolver solver(map, {.max_climb = 1});
    const MapQuery query{.starts = {{0, 0}}, .goals = {{2, 0}}, .avoid = {{1, 1}}};
    EXPECT_EQ(solver.find_path(query).cost, 2);
    map.set_heights(map.size(), {0, 5, 0, 0, 0, 0});
    EXPECT_FALSE(solver.find_path(query).found());
}

TEST(Heights, AKnightsStepDoesNotJumpARidgeOrADitch) {
    for (const double middle : {50.0, -50.0}) {
        const Map map{.grid = Grid(3, 2), .heights = {0, middle, 0, 0, middle, 0}};
        const MapSolver solver(map, {.moves = Moves::sixteen, .max_climb = 2});
        EXPECT_FALSE(solver.find_path({0, 0}, {2, 1}).found());
        EXPECT_FALSE(solver.is_walkable(std::vector<Place>{{0, 0}, {2, 1}}));
    }
}

TEST(Overflow, IsAnErrorWhereverCostsAreAdded) {
    Map map{.grid = Grid(4, 1, std::vector{1.0, 1e308, 1e308, 1.0})};
    const MapQuery ends{.starts = {{0, 0}}, .goals = {{3, 0}}};
    const MapSolver solver(map);
    MapQuery query = ends;
    query.via = {{1, 0}};
    EXPECT_THROW(std::ignore = solver.find_path(query), InputError);
    query.any_order = true;
    EXPECT_THROW(std::ignore = solver.find_path(query), InputError);
    query.max_cost = 1e308;
    EXPECT_EQ(solver.find_path(query).status, Status::no_path);
    map.add_link({{0, 0}, {3, 0}, 5});
    EXPECT_EQ(solver.find_path(ends).cost, 5);

    Map islands{.grid = drawn({".#.#."})};
    islands.add_link({{0, 0}, {2, 0}, 1e308});
    islands.add_link({{2, 0}, {4, 0}, 1e308});
    EXPECT_THROW(std::ignore = MapSolver(islands).find_path(), InputError);

    const Grid even(3, 1, std::vector(3, 1e308));
    EXPECT_THROW(std::ignore = Index::build(even).distance({0, 0}, {2, 0}), InputError);
}

TEST(Centre, NeedsOnlyOneOfTheTiedCellsToBeUsable) {
    Map map{.grid = Grid(7, 7)};
    map.set_open({3, 3}, false);
    const MapQuery query{.starts = {{0, 0}}, .goal_centre = true};
    EXPECT_EQ(MapSolver(map, {.unit = 2}).find_path(query).cost, 7);
    EXPECT_EQ(MapSolver(map, {.unit = 2}).field({.goal_centre = true}).cost_at({0, 0}), 7);
    EXPECT_EQ(MapSolver(map).find_path({.starts = {{0, 3}}, .goal_centre = true, .avoid = {{2, 3}}}).cost, 4);
    EXPECT_THROW(std::ignore = MapSolver(map, {.unit = 4}).find_path(query), BlockedError);
}

// How far the path strays from the line between its ends, in cells.
double greatest_miss(const std::vector<Place>& path) {
    const Place line = path.back() - path.front();
    double miss = 0;
    for (const Place place : path) {
        const Place gone = place - path.front();
        miss = std::max(miss, std::abs(gone.x * line.y - gone.y * line.x) / std::hypot(line.x, line.y));
    }
    return miss;
}

TEST(Ties, OnOpenGroundAPathKeepsToTheLineBetweenItsEnds) {
    const Map map{.grid = Grid(24, 24)};
    Random random(2);
    for (int layout = -1; layout < 4; ++layout) {
        const MapSolver solver(map, layout < 0 ? MapRules{.moves = Moves::eight, .diagonal_cost = 1}
                                               : MapRules{.hex_layout = static_cast<HexLayout>(layout)});
        for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::dijkstra}) {
            for (std::int32_t line = 0; line < 24; ++line) {
                EXPECT_EQ(
                    greatest_miss(
                        solver.find_path({.starts = {{line, 1}}, .goals = {{line, 21}}, .algorithm = algorithm}).path),
                    0);
                EXPECT_EQ(
                    greatest_miss(
                        solver.find_path({.starts = {{22, line}}, .goals = {{3, line}}, .algorithm = algorithm}).path),
                    0);
                const Place start{between(random, 1, 10), between(random, 1, 22)};
                EXPECT_LE(
                    greatest_miss(solver.find_path(start, {between(random, 11, 22), between(random, 1, 22)}).path),
                    1.1);
            }
        }
    }
}

TEST(Ties, ShortDiagonalsMakeNoZigzagBetweenWalls) {
    const Map map{.grid = drawn({"..........#..........",  //
                                 "..........#..........",  //
                                 "..........#..........",  //
                                 "..........#..........",  //
                                 "..........#..........",  //
                                 "....................."})};
    const MapResult result = MapSolver(map, {.moves = Moves::eight, .diagonal_cost = 1}).find_path({0, 3}, {20, 3});
    EXPECT_EQ(result.cost, 20);
    EXPECT_EQ(std::ranges::min(result.path, {}, &Place::y).y, 3);
}

TEST(Ties, AStraightLineWinsOnCostsAndAcrossAWrappedEdge) {
    const Map free{.grid = drawn({"00000", "00000", "00000", "00001"})};
    for (const MapRules& rules : {MapRules{}, MapRules{.moves = Moves::eight}, MapRules{.moves = Moves::sixteen}}) {
        EXPECT_EQ(MapSolver(free, rules)
                      .find_path({.starts = {{0, 2}}, .goals = {{4, 2}}, .path_form = PathForm::turns})
                      .path.size(),
                  2U);
    }
    const Map open{.grid = Grid(20, 9)};
    const MapResult result =
        MapSolver(open, {.moves = Moves::eight, .diagonal_cost = 1, .wrap = Wrap::x}).find_path({16, 4}, {4, 4});
    EXPECT_EQ(result.steps, 8);
    EXPECT_EQ(greatest_miss(result.path), 0);
}

}  // namespace
}  // namespace mazepath::test
