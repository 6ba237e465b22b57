// The solver's contract, case by case. Many are kinds of fault that users have met in other pathfinders.
#include "mazepath/solver.hpp"

#include <cmath>
#include <numbers>

#include "mazepath/frame.hpp"
#include "search/scene.hpp"

namespace mazepath::test {
namespace {

using Path = std::vector<Point>;
constexpr GridRules eight{.moves = Moves::eight};
constexpr double root2 = std::numbers::sqrt2;

Grid row_of(const std::vector<double>& costs) {
    Grid grid(std::ssize(costs), 1);
    grid.set_cost_row(0, costs);
    return grid;
}

Result across(const Grid& grid, Query query = {}) {
    query.starts = {{0, 0}};
    query.goals = {{grid.width() - 1, 0}};
    return Solver(grid).find_path(query);
}

TEST(Solver, PointsAreColumnThenRow) {
    const Grid grid = drawn({"...", "##."});
    EXPECT_EQ(Solver(grid).find_path({0, 0}, {2, 1}).path, (Path{{0, 0}, {1, 0}, {2, 0}, {2, 1}}));
    EXPECT_THROW(std::ignore = Solver(grid).find_path({0, 0}, {1, 2}), OutsideError);
}

TEST(Solver, AStartThatIsTheGoalIsAPathOfOneCell) {
    const Grid grid(3, 3);
    for (const GridRules& rules : {GridRules{}, eight}) {
        const Result result = Solver(grid, rules).find_path({1, 2}, {1, 2});
        EXPECT_EQ(result.path, (Path{{1, 2}}));
        EXPECT_EQ(result.cost, 0);
    }
}

TEST(Solver, RefusesBadEndsAndLimits) {
    const Grid grid = drawn({"#..", "..#"});
    const Solver solver(grid);
    EXPECT_THROW(std::ignore = solver.find_path({0, 0}, {1, 0}), BlockedError);
    EXPECT_THROW(std::ignore = solver.find_path({1, 0}, {2, 1}), BlockedError);
    EXPECT_THROW(std::ignore = solver.find_path({.starts = {{1, 0}}}), InputError);
    EXPECT_THROW(std::ignore = solver.find_path({.starts = {{1, 0}}, .goals = {{1, 1}}, .max_cost = std::nan("")}),
                 InputError);
    EXPECT_THROW(Solver(grid, {.radius = -1}), InputError);
    EXPECT_THROW(std::ignore = Solver(grid, {.radius = 1e30}).find_path({1, 0}, {1, 1}), BlockedError);
}

TEST(Solver, ADiagonalCostsMoreThanAStraightStep) {
    const Grid grid(6, 3);
    EXPECT_EQ(Solver(grid, eight).find_path({0, 1}, {5, 1}).cost, 5);
    EXPECT_EQ(Solver(grid, eight).find_path({0, 0}, {5, 2}).cost, 3 + 2 * root2);
}

TEST(Solver, CornerRules) {
    const auto cost = [](const Grid& grid, CutCorners rule) {
        return Solver(grid, {.moves = Moves::eight, .cut_corners = rule}).find_path({0, 0}, {1, 1}).cost;
    };
    EXPECT_EQ(cost(drawn({".#", ".."}), CutCorners::never), 2);
    EXPECT_EQ(cost(drawn({".#", ".."}), CutCorners::one_wall), root2);
    EXPECT_TRUE(std::isinf(cost(drawn({".#", "#."}), CutCorners::one_wall)));
    EXPECT_EQ(cost(drawn({".#", "#."}), CutCorners::always), root2);
}

TEST(Solver, CostsBelowOneDoNotMisleadTheEstimate) {
    Grid grid(7, 2);
    grid.set_cost_row(1, std::vector(7, 0.25));
    EXPECT_EQ(across(grid, {.algorithm = Algorithm::astar}).cost, 2.75);
}

TEST(Solver, LargeCostsDoNotOverflow) {
    EXPECT_EQ(across(row_of({1, 60'000, 5e9, 2})).cost, 5'000'060'002.0);
    EXPECT_EQ(across(row_of({1, 1e308, 1e-308})).cost, 1e308);
    EXPECT_THROW(across(row_of({1, 1e308, 1e308})), InputError);
}

TEST(Solver, MaxCostCountsTheLastStepAndForgivesRounding) {
    EXPECT_EQ(across(row_of({9, 3, 3}), {.max_cost = 5}).status, Status::no_path);
    EXPECT_EQ(across(row_of({9, 3, 3}), {.max_cost = 6}).status, Status::found);
    EXPECT_EQ(across(row_of({9, 0.1, 0.2}), {.max_cost = 0.3}).status, Status::found);
}

TEST(Solver, NearestTakesTheCheapestOfTheNearestCells) {
    const Grid grid = drawn({"....", ".#..", "...."});
    const Result result = Solver(grid).find_path({.starts = {{3, 1}}, .goals = {{1, 1}}, .nearest = true});
    EXPECT_EQ(result.status, Status::nearest);
    EXPECT_EQ(result.path, (Path{{3, 1}, {2, 1}}));
}

TEST(Solver, NearestToAWallLooksOnlyAroundIt) {
    Grid grid(3000, 3000);
    grid.set_open({10, 10}, false);
    const Control forbids_long_work{.progress = [](auto, auto) { throw Stopped(); }};
    const Result result =
        Solver(grid).find_path({.starts = {{0, 10}}, .goals = {{10, 10}}, .nearest = true}, forbids_long_work);
    EXPECT_EQ(result.goal, (Point{9, 10}));
}

TEST(Solver, SmoothingGoesStraightButNotThroughDearCells) {
    const Query query{.starts = {{0, 0}}, .goals = {{4, 1}}, .smooth = true};
    const Grid plain(5, 2);
    EXPECT_EQ(Solver(plain).find_path(query).waypoints, (Path{{0, 0}, {4, 1}}));
    const Grid swamp = drawn({"11111", "99991"});
    EXPECT_EQ(Solver(swamp).find_path(query).waypoints, (Path{{0, 0}, {4, 0}, {4, 1}}));
}

TEST(Solver, APathStopsBeingWalkableWhenADoorShuts) {
    Grid grid(4, 4);
    const Solver solver(grid, eight);
    const Path turns{{0, 0}, {2, 2}, {3, 2}};
    EXPECT_TRUE(solver.is_walkable(turns));
    EXPECT_TRUE(solver.is_walkable(Path{{0, 0}, {2, 1}}));
    EXPECT_FALSE(Solver(grid).is_walkable(Path{{0, 0}, {1, 1}}));
    EXPECT_FALSE(solver.is_walkable(Path{{0, 0}, {9, 0}}));
    grid.set_open({1, 2}, false);
    EXPECT_FALSE(solver.is_walkable(turns));
}

TEST(Solver, ASealedRoomIsFloodedOnceUntilItsDoorOpens) {
    Grid grid(40, 40);
    for (int y = 0; y < 40; ++y) grid.set_open({30, y}, false);
    const Solver solver(grid);
    EXPECT_GT(solver.find_path({0, 0}, {35, 5}).expanded, 1000U);
    for (const bool open : {false, true}) {
        grid.set_open({10, 10}, open);
        EXPECT_EQ(solver.find_path({3, 9}, {36, 20}).expanded, 0U);
        EXPECT_EQ(solver.find_path({36, 20}, {3, 9}).expanded, 0U);
    }
    grid.set_open({30, 0}, true);
    EXPECT_EQ(solver.find_path({0, 0}, {35, 5}).cost, 40);
}

TEST(Solver, FollowsAGridThatIsReplacedOrEditedPastTheJournal) {
    Grid grid(3, 3);
    const Solver solver(grid, eight);
    EXPECT_EQ(solver.find_path({0, 0}, {2, 0}).cost, 2);
    grid = Grid(200, 100);
    EXPECT_EQ(solver.find_path({0, 0}, {199, 0}).cost, 199);
    for (int i = 0; i < 99 * 100; ++i) grid.set_open({50 + i % 100, i / 100}, false);
    EXPECT_TRUE(is_right(grid, Oracle(grid, eight), {.starts = {{0, 0}}, .goals = {{199, 0}}},
                         solver.find_path({0, 0}, {199, 0})));
}

TEST(Solver, StopsOnRequestAndStaysUsable) {
    const Grid grid(600, 600);
    const Solver solver(grid);
    std::stop_source source;
    const Control control{.stop = source.get_token(), .progress = [&](auto, auto) { source.request_stop(); }};
    const Query query{.starts = {{0, 0}}, .goals = {{599, 599}}, .algorithm = Algorithm::bfs};
    EXPECT_THROW(std::ignore = solver.find_path(query, control), Stopped);
    EXPECT_EQ(solver.find_path(query).cost, 1198);
}

TEST(Solver, RecordingChangesNoAnswerAndSaysWhenItIsCut) {
    const Grid grid = drawn({"....", ".##.", ".#..", "...."});
    for (const AlgorithmInfo& info : algorithms()) {
        const Solver solver(grid, info.algorithm == Algorithm::jps ? eight : GridRules{});
        const Query query{.starts = {{0, 0}}, .goals = {{2, 2}}, .algorithm = info.algorithm};
        const Trace whole = solver.record(query);
        EXPECT_EQ(whole.result.path, solver.find_path(query).path);
        EXPECT_FALSE(whole.cut);
        EXPECT_TRUE(std::ranges::any_of(whole.events, [](const Event& event) {
            return event.place == Point{2, 2} && event.cost == 6;
        })) << info.name;
        const Trace cut = solver.record(query, 2);
        EXPECT_TRUE(cut.cut && cut.events.size() == 2 && cut.result.cost == 6);
    }
}

TEST(MapSolver, ThinWallsCountCells) {
    const Map map{.grid = drawn({"#####", "#.#.#", "#.#.#", "#...#", "#####"}), .frame = {.thin_walls = true}};
    const MapSolver solver(map);
    EXPECT_EQ(solver.find_path({.starts = {{0, 0}}, .goal_edges = {Edge::right}}).path,
              (std::vector<Place>{{0, 0}, {0, 1}, {1, 1}}));
    EXPECT_EQ(solver.find_path({.starts = {{0, 0}}, .goals = {{1, 0}}, .max_cost = 2.9}).status, Status::no_path);
    EXPECT_EQ(solver.field({.starts = {{0, 0}}}).costs, (std::vector{0.0, 3.0, 1.0, 2.0}));
    EXPECT_THROW(std::ignore = solver.find_path({2, 0}, {1, 0}), OutsideError);
    EXPECT_THROW(MapSolver(map, eight), UnsupportedError);
}

TEST(MapSolver, TheNearestCellBetweenThinWallsIsNeverADoorway) {
    const Map map{.grid = drawn({"#######", "#...#.#", "#######"}), .frame = {.thin_walls = true}};
    const MapResult result =
        MapSolver(map).find_path({.starts = {{0, 0}}, .goals = {{2, 0}}, .max_cost = 0.5, .nearest = true});
    EXPECT_EQ(result.path, (std::vector<Place>{{0, 0}}));
    EXPECT_EQ(result.cost, 0);
}

}  // namespace
}  // namespace mazepath::test
