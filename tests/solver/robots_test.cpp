// A robot must not crash: the radius by exact geometry, avoided cells, and snapping.
#include <gtest/gtest.h>

#include <sstream>

#include "mazepath/files.hpp"
#include "mazepath/mazepath.hpp"
#include "support/geometry.hpp"
#include "support/messages.hpp"
#include "support/puzzle.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

// The least distance from a line of a unit's points to a wall or to the map's edge, as far as `reach` cells.
double clearance(const Map& map, const MapRules& rules, const std::vector<Place>& line, const CellSize& cell,
                 int reach) {
    const int extra = static_cast<int>(rules.unit.value_or(1)) - 1;
    double least = HUGE_VAL;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Place low{std::min(line[i - 1].x, line[i].x) - reach, std::min(line[i - 1].y, line[i].y) - reach};
        const Place gap = line[i] - line[i - 1];
        const int margin = 2 * reach + extra + 1;
        detail::each_place({std::abs(gap.x) + margin, std::abs(gap.y) + margin, 1}, [&](Place offset) {
            if (map.grid.is_open((low + offset).flat())) return;
            const Place to_wall = low + offset - line[i];
            if (std::abs(gap.x * to_wall.y - gap.y * to_wall.x) > (reach + 2 * extra + 1) * std::hypot(gap.x, gap.y))
                return;
            detail::each_place({extra + 1, extra + 1, 1}, [&](Place part) {
                least = std::min(least, distance_to_square(line[i - 1], line[i], low + offset - part, cell));
            });
        });
    }
    return least;
}

MapQuery random_trip(Random& random, const Map& map, MapSolver& solver) {
    const auto usable_place = [&] {
        return solver.nearest_usable(to_place(random_point(random, map.grid))).value_or(Place{});
    };
    return {.starts = {usable_place()}, .goals = {usable_place()}};
}

TEST(Radius, ADiscPassesADoorOnlyIfItFits) {
    Map map{.grid = Grid(31, 31), .frame = {.world = World{.resolution = 0.05, .height = 31}}};
    for (int y = 0; y < 31; ++y) map.set_open({15, y}, y >= 10 && y <= 20);
    for (const auto& [radius, fits] : {std::pair{0.275, true}, {0.276, false}, {0.299, false}}) {
        EXPECT_EQ(MapSolver(map, {.radius = radius, .world = true}).find_path({7, 15}, {23, 15}).found(), fits)
            << radius;
    }
}

TEST(Radius, NoPointOfAPathOrASmoothedLineIsNearerToAWall) {
    Random random(8);
    int found = 0;
    for (int round = 0; round < 300; ++round) {
        const Map map{.grid = random_grid(random, 30, 24, between(random, 1, 3))};
        const CellSize cell{1, std::array{1.0, 1.0, 0.6, 1.5}.at(round % 4)};
        const MapRules rules{.moves = std::array{Moves::four, Moves::eight, Moves::sixteen}.at(round % 3),
                             .radius = between(random, 1, 16) / 10.0,
                             .cell_size = cell,
                             .unit = round % 5 == 0 ? 2U : 1U};
        MapSolver solver(map, rules);
        MapQuery query = random_trip(random, map, solver);
        query.smooth = rules.moves != Moves::sixteen;
        const MapResult result = solver.find_path(query);
        found += result.found() ? 1 : 0;
        ASSERT_GE(clearance(map, rules, result.path, cell, 3), rules.radius - 1e-8) << round;
        ASSERT_GE(clearance(map, rules, result.waypoints, cell, 3), rules.radius - 1e-8) << round;
    }
    EXPECT_GT(found, 200);
}

TEST(Radius, ALineOfSightIsBarredByAWallsCornerAlone) {
    const Map map{.grid = drawn({"...", "#.."})};
    // The line passes the corner at 0.2236.
    EXPECT_TRUE(MapSolver(map, {.radius = 0.22}).has_line_of_sight({0, 0}, {2, 1}));
    EXPECT_FALSE(MapSolver(map, {.radius = 0.23}).has_line_of_sight({0, 0}, {2, 1}));
    EXPECT_EQ(MapSolver(map, {.moves = Moves::sixteen, .radius = 0.22}).find_path({0, 0}, {2, 1}).steps, 1);
    EXPECT_EQ(MapSolver(map, {.moves = Moves::sixteen, .radius = 0.23}).find_path({0, 0}, {2, 1}).steps, 2);
}

TEST(Radius, TheOfficeRobotTouchesNothing) {
    const Map office = read_map(MAZEPATH_SOURCE_DIR "/examples/office.yaml");
    const MapRules rules{.radius = 0.22, .world = true};
    MapSolver solver(office, rules);
    Random random(1);
    int found = 0;
    for (int round = 0; round < 20; ++round) {
        MapQuery query = random_trip(random, office, solver);
        query.smooth = true;
        query.path_form = PathForm::turns;
        const MapResult result = solver.find_path(query);
        found += result.found() ? 1 : 0;
        for (const std::vector<Place>& line : {result.path, result.waypoints})
            ASSERT_GE(clearance(office, rules, line, {0.05, 0.05}, 5), 0.22 - 1e-9) << round;
    }
    EXPECT_GT(found, 10);
}

TEST(Radius, OnAMapThatWrapsAHugeOneNeedsNoWallAtAll) {
    Map map{.grid = Grid(100, 7)};
    const MapSolver solver(map, {.radius = 1e9, .wrap = Wrap::xy});
    EXPECT_EQ(solver.distance({0, 0}, {99, 6}), 2);
    map.set_open({50, 3}, false);
    EXPECT_FALSE(solver.is_usable({0, 0}));
    EXPECT_TRUE(MapSolver(map, {.radius = 49.5, .wrap = Wrap::xy}).is_usable({0, 3}));
    EXPECT_FALSE(MapSolver(map, {.radius = 49.6, .wrap = Wrap::xy}).is_usable({0, 0}));
}

TEST(Inflation, OfAnyReachIsByTheNearestWallAndCanBeStopped) {
    Random random(2);
    Map map{.grid = Grid(70, 300)};
    std::vector<Point> walls(5);
    for (Point& wall : walls) map.grid.set_open(wall = random_point(random, map.grid), false);
    const MapSolver solver(map, {.wrap = Wrap::xy, .inflate = Inflation{1e6, 0.01}});
    const Control stop{.progress = [](std::uint64_t, std::uint64_t) { throw Stopped(); }};
    EXPECT_THROW(std::ignore = solver.find_path({.starts = {{0, 0}}, .goals = {{0, 0}}}, stop), Stopped);
    const Map seen{.grid = solver.seen_grid(), .frame = map.frame};
    detail::each_place(map.size(), [&](Place place) {
        double least = HUGE_VAL;
        for (const Point wall : walls) {
            least = std::min(least,
                             std::hypot(std::remainder(wall.x - place.x, 70), std::remainder(wall.y - place.y, 300)));
        }
        ASSERT_PRED2(is_close, seen.cost(place), least == 0 ? HUGE_VAL : 1 + 2 * std::exp(-0.01 * least));
    });
}

std::string refusal(MapSolver solver, const MapQuery& query) {
    return message_of<BlockedError>([&] { return solver.find_path(query); });
}

TEST(Avoid, OnlyTheCellsUnderTheUnitAreExempt) {
    const Map map{.grid = Grid(12, 5)};
    const auto avoiding = [](Place cell) { return MapQuery{.starts = {{2, 2}}, .goals = {{9, 2}}, .avoid = {cell}}; };
    EXPECT_EQ(MapSolver(map, {.radius = 2}).find_path(avoiding({2, 2})).cost, 7);
    EXPECT_EQ(MapSolver(map, {.unit = 2}).find_path(avoiding({3, 3})).cost, 7);
    EXPECT_PRED2(contains, refusal(MapSolver(map, {.radius = 2}), avoiding({4, 2})),
                 "the start 2,2 is too near a cell in --avoid");
}

TEST(Avoid, AChaseEndsOnTheOccupiedGoalOrUnderNearestBesideIt) {
    const Map map{.grid = Grid(6, 3)};
    const MapSolver solver(map);
    MapQuery chase{.starts = {{0, 1}}, .goals = {{4, 1}}, .avoid = {{0, 1}, {2, 1}, {4, 1}}};
    EXPECT_EQ(solver.find_path(chase).cost, 6);
    chase.nearest = true;
    EXPECT_EQ(solver.find_path(chase).cost, 5);
    EXPECT_PRED2(contains, refusal(MapSolver(map), {.starts = {{0, 1}}, .goals = {{4, 1}}, .avoid_areas = {{{4, 1}}}}),
                 "the goal 4,1 is in --avoid");
}

TEST(Avoid, AFieldGivesEachAgentItsCostAndABarrierNone) {
    const Map map{.grid = Grid(8, 2)};
    const Field line = MapSolver(map).field({.goals = {{7, 0}}, .avoid = {{1, 0}, {2, 0}}, .avoid_areas = {{{4, 0}}}});
    EXPECT_EQ(line.costs, (std::vector<double>{9, 8, 7, 6, HUGE_VAL, 2, 1, 0, 8, 7, 6, 5, 4, 3, 2, 1}));
    EXPECT_EQ(line.next_at({1, 0}), (Place{1, 1}));
    const Field carts =
        MapSolver(map, {.unit = 2}).field({.goals = {{6, 0}}, .avoid = {{1, 0}, {2, 0}, {1, 1}, {2, 1}}});
    EXPECT_EQ(carts.cost_at({1, 0}), 5);
    EXPECT_EQ(carts.path_from({1, 0}).size(), 6);
    EXPECT_EQ(carts.cost_at({0, 0}), HUGE_VAL);
}

TEST(Occupancy, TheNextMessageReachesAKeptSolverAsEdits) {
    std::vector<std::int8_t> data{0, 0, 0, 0, 98, 99, -1, 0, 0, 100, 0, 0};
    OccupancyGrid message{4, 3, 0.5, {-1, 2}, 0, data};
    Map map = read_occupancy(message);
    EXPECT_EQ(map.grid, drawn({".#..", ".##.", "...."}));
    EXPECT_EQ(read_occupancy(message, {65, true}).grid, drawn({".#..", "##..", "...."}));
    const MapSolver solver(map, {.world = true});
    const auto cost = [&] { return solver.distance(map.place_at({-0.9, 3.4}), map.place_at({0.4, 3.4})); };
    EXPECT_EQ(cost(), 4);
    data[9] = 0;
    EXPECT_EQ(update_occupancy(map, message), 1);
    EXPECT_EQ(cost(), 1);
    message.origin = {0, 0};
    EXPECT_EQ(update_occupancy(map, message), 0);
    EXPECT_EQ(map.place_at({0.1, 0.1}), (Place{0, 2}));
    std::swap(message.width, message.height);
    EXPECT_THROW(update_occupancy(map, message), InputError);
    data[0] = 101;
    EXPECT_THROW(std::ignore = read_occupancy(message), InputError);
}

TEST(Poses, FollowTheCentreOfASquareRobotAndKeepEachTurn) {
    const Map map{.grid = drawn({"....", "....", "##..", "##.."}),
                  .frame = {.world = World{.resolution = 0.1, .height = 4}}};
    const MapSolver solver(map, {.world = true, .unit = 0.15});
    const World world = solver.world();
    const MapResult result = solver.find_path(to_place(world.to_cell({0.1, 0.3})), to_place(world.to_cell({0.3, 0.1})));
    std::vector<long> numbers;
    for (const Pose& pose : poses_along(result, world, 0.15)) {
        numbers.insert(numbers.end(),
                       {std::lround(100 * pose.x), std::lround(100 * pose.y), std::lround(100 * pose.yaw)});
    }
    EXPECT_EQ(numbers, (std::vector<long>{10, 30, 0, 20, 30, 0, 30, 30, -157, 30, 20, -157, 30, 10, -157}));
    EXPECT_THROW(std::ignore = poses_along(result, world, 1e-9), InputError);
}

TEST(Poses, AnyPartOfThemIsWalkableAndALineIsJudgedByItsTrueClearance) {
    Random random(5);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        const Map map{.grid = random_grid(random, 24, 20, 2), .frame = {.world = World{0.1, {-1, 3}, 0.3 * round, 20}}};
        const MapRules rules{.moves = Moves::eight, .radius = between(random, 1, 12) / 100.0, .world = true};
        MapSolver solver(map, rules);
        MapQuery query = random_trip(random, map, solver);
        query.smooth = true;
        std::vector<Position> line;
        for (const Pose& pose : poses_along(solver.find_path(query), solver.world(), 0.07))
            line.push_back({pose.x, pose.y});
        if (line.size() < 4) continue;
        EXPECT_TRUE(solver.is_walkable(line) && solver.is_walkable(std::span(line).subspan(1, line.size() - 2)))
            << round;
        // A line that ends just off the centres has the same clearance as the one between them, or nearly.
        const Position from{line.front().x + 2e-4, line.front().y};
        const double gap = clearance(map, {}, {query.starts[0], query.goals[0]}, {0.1, 0.1}, 3);
        if (std::abs(gap - rules.radius) < 1e-3) continue;
        EXPECT_EQ(solver.is_walkable(std::array{from, line.back()}), gap > rules.radius) << round;
        refused += gap < rules.radius ? 1 : 0;
    }
    EXPECT_GT(refused, 20);
}

TEST(Snap, MovesAnEndByAtMostItsLimitAndSaysHowFar) {
    const Map map{.grid = drawn({"###.."})};
    MapQuery query{.starts = {{1, 0}}, .goals = {{4, 0}}, .snap = true};
    const MapSolver solver(map);
    EXPECT_EQ(solver.find_path(query).snap_distance, 2);
    EXPECT_EQ(solver.begin_search(query).result().snap_distance, 2);
    EXPECT_EQ(solver.routes(query).next().snap_distance, 2);
    query.starts = {{0, 0}};
    EXPECT_PRED2(contains, refusal(MapSolver(map), query),
                 "no usable cell is within 2 of it; move it, or raise --snap-within");
    const std::array trips{MapTrip{{0, 0}, {4, 0}}};
    EXPECT_EQ(solver.find_paths(trips, query)[0].status, Status::blocked);
    EXPECT_EQ(solver.find_paths(trips, {.snap_within = 3})[0].snap_distance, 3);
    EXPECT_EQ(solver.nearest_usable({0, 0}), (Place{3, 0}));
    EXPECT_EQ(solver.find_path({.starts = {{4, 0}}, .goals = {{0, 0}}, .nearest = true, .snap = true}).status,
              Status::nearest);
}

TEST(Snap, FromAnOpenCellCrossesNoWall) {
    const auto snapped = [](const Map& map, const MapRules& rules, Place goal,
                            std::vector<Place> avoid) -> std::optional<Place> {
        avoid.push_back(goal);
        MapQuery query{
            .starts = {map.size() - Place{1, 1, 1}}, .goals = {goal}, .snap_within = 2.5, .avoid_areas = {avoid}};
        try {
            MapSolver(map, rules).find_ends(query);
        } catch (const BlockedError&) {
            return std::nullopt;
        }
        return query.goals[0];
    };
    EXPECT_EQ(snapped({.grid = drawn({".#..", "#..."})}, {}, {0, 0}, {}), std::nullopt);
    EXPECT_EQ(snapped({.grid = drawn({".#..", "...."})}, {}, {0, 0}, {{0, 1}}), (Place{1, 1}));
    EXPECT_EQ(snapped({.grid = drawn({".#....."})}, {.wrap = Wrap::x}, {0, 0}, {}), (Place{6, 0}));
    EXPECT_EQ(snapped({.grid = drawn({".#..", "#...", "...."})}, {.moves = Moves::hex}, {0, 0}, {}), std::nullopt);
    EXPECT_EQ(snapped({.grid = drawn({".#..", "....", "...."})}, {.moves = Moves::hex}, {0, 0}, {{0, 1}}),
              (Place{1, 1}));
    Map floors{.grid = drawn({".#..", "...."})};
    floors.split_into_floors(2);
    EXPECT_EQ(snapped(floors, {.moves = Moves::four}, {0, 0, 0}, {}), std::nullopt);
    EXPECT_EQ(snapped(floors, {.moves = Moves::six}, {0, 0, 0}, {}), (Place{0, 0, 1}));
    std::istringstream thin("+--+--+--+\n|  |     |\n+  +--+  +\n|        |\n+--+--+--+\n");
    EXPECT_EQ(snapped(read_map(thin), {}, {0, 0}, {}), (Place{0, 1}));
}

TEST(Snap, TakesTheNearestUsableCellInSight) {
    Random random(4);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        const Map map{.grid = random_grid(random, 14, 14, 12)};
        MapSolver solver(map, {.radius = 1.4});
        const Place start = to_place(random_point(random, map.grid));
        // A line that touches no wall is certainly in sight, and one that meets the inside of a wall certainly is not.
        const auto meets_wall = [&](Place cell, bool inside_only) {
            const Place line = cell - start;
            bool meets = false;
            detail::each_place({std::abs(line.x) + 1, std::abs(line.y) + 1, 1}, [&](Place offset) {
                const Place wall = Place{std::min(line.x, 0), std::min(line.y, 0)} + offset;
                const int room = std::abs(line.x) + std::abs(line.y) - 2 * std::abs(line.x * wall.y - line.y * wall.x);
                meets = meets || (!map.grid.is_open((start + wall).flat()) && room >= (inside_only ? 1 : 0));
            });
            return meets && map.grid.is_open(start.flat());
        };
        double nearest = HUGE_VAL;
        detail::each_place(map.size(), [&](Place cell) {
            const double distance = std::hypot(cell.x - start.x, cell.y - start.y);
            if (distance <= 2.8 && solver.is_usable(cell) && !meets_wall(cell, false))
                nearest = std::min(nearest, distance);
        });
        const MapResult result = solver.find_paths(std::array{MapTrip{start, start}}, {.snap = true})[0];
        if (result.status == Status::blocked) {
            ++refused;
            ASSERT_EQ(nearest, HUGE_VAL) << round;
        } else {
            ASSERT_PRED2(is_close, result.snap_distance,
                         std::hypot(result.start.x - start.x, result.start.y - start.y));
            ASSERT_LE(result.snap_distance, std::min(nearest, 2.8) + 1e-9) << round;
            ASSERT_FALSE(meets_wall(result.start, true)) << round;
        }
    }
    EXPECT_TRUE(refused > 10 && refused < 200) << refused;
}

}  // namespace
}  // namespace mazepath::test
