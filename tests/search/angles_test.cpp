// Lines at any angle, against the oracle's visibility graph.
#include <gtest/gtest.h>

#include <numbers>
#include <sstream>

#include "mazepath/solver.hpp"
#include "search/state/fast_paths.hpp"
#include "support/geometry.hpp"
#include "support/grids.hpp"
#include "support/line_oracle.hpp"

namespace mazepath::test {
namespace {

Rules at_any_angle(double radius = 0) { return {.moves = Moves::any, .radius = radius}; }

bool is_near(double got, double wanted) { return got == wanted || std::abs(got - wanted) < 1e-8; }

std::uint64_t uses_of(detail::search::FastPath path) {
    return detail::search::fast_paths_taken.at(static_cast<std::size_t>(path));
}

// The cell is opened if it is a wall.
Point opened_cell(Random& random, Grid& grid) {
    const Point cell = random_point(random, grid);
    grid.set_open(cell, true);
    return cell;
}

Point any_open_cell(Random& random, const Grid& grid) {
    for (;;) {
        if (const Point cell = random_point(random, grid); grid.is_open(cell)) return cell;
    }
}

// Rubble has walls that touch at a corner, and blocks have long sides and corners in a line.
Grid with_blocks(Random& random, Grid grid, int blocks, int longest) {
    for (; blocks > 0; --blocks) {
        const Point first = random_point(random, grid);
        const Point size{between(random, 1, longest), between(random, 1, between(random, 1, longest))};
        for (int i = 0; i < size.x * size.y; ++i) {
            const Point offset{i % size.x, i / size.x};
            const Point cell = first + (blocks % 2 == 0 ? offset : Point{offset.y, offset.x});
            if (grid.contains(cell)) grid.set_open(cell, false);
        }
    }
    return grid;
}

Grid small_map(Random& random) {
    const Grid grid = random_grid(random, between(random, 1, 13), between(random, 1, 13), 10 * between(random, 0, 4));
    return with_blocks(random, grid, between(random, 0, 3), 6);
}

void expect_shortest(const LineOracle& oracle, const Result& result, const Query& query) {
    const double least = oracle.length(query.starts, query.goals);
    ASSERT_PRED2(is_near, result.cost, least <= query.max_cost ? least : HUGE_VAL);
    ASSERT_EQ(result.exact, result.found());
    if (!result.found()) return;
    ASSERT_EQ(std::ssize(result.line), result.steps + 1);
    EXPECT_PRED2(is_near, oracle.length_of(result.line), least);
    EXPECT_TRUE(result.line.front() == to_vertex(result.start) && result.line.back() == to_vertex(result.goal));
    EXPECT_TRUE(std::ranges::count(query.starts, result.start) > 0 && std::ranges::count(query.goals, result.goal) > 0);
    for (std::size_t i = 1; i < result.line.size(); ++i)
        ASSERT_TRUE(oracle.is_clear(result.line[i - 1], result.line[i]));
}

void expect_as_a_new_solver(const Grid& grid, const Rules& rules, const Query& query, const Result& kept) {
    EXPECT_TRUE(kept.line == Solver(grid, rules).find_path(query).line);
}

TEST(Angles, TheHardCases) {
    const auto line_on = [](const Grid& grid, Point start, Point goal) {
        return Solver(grid, at_any_angle()).find_path(start, goal).line;
    };
    using Line = std::vector<Vertex>;
    EXPECT_TRUE(line_on(drawn({"....", "###.", "...."}), {0, 0}, {0, 2}) ==
                (Line{{0, 0}, {2.5, 0.5}, {2.5, 1.5}, {0, 2}}));
    EXPECT_TRUE(line_on(drawn({".#", "#."}), {0, 0}, {1, 1}).empty());
    // The line touches two corners, and does not bend at them.
    EXPECT_TRUE(line_on(drawn({".#..", "....", "....", "..#."}), {0, 0}, {3, 3}) == (Line{{0, 0}, {3, 3}}));
    // It runs along the sides of two walls.
    EXPECT_TRUE(line_on(drawn({"####..", "#####.", "......", ".#####", "..####"}), {4, 0}, {1, 4}) ==
                (Line{{4, 0}, {4.5, 0.5}, {4.5, 1.5}, {0.5, 2.5}, {0.5, 3.5}, {1, 4}}));
    EXPECT_TRUE(line_on(drawn({"."}), {0, 0}, {0, 0}) == (Line{{0, 0}}));
}

TEST(Angles, SmallMapsWithEditsBetweenQueries) {
    Random random(1);
    for (int number = 0; number < 2500 && !HasFailure(); ++number) {
        Grid grid = small_map(random);
        Rules rules = at_any_angle();
        if (number % 4 == 0) rules.cell_size = {between(random, 1, 8) / 4.0, between(random, 1, 8) / 4.0};
        const Solver solver(grid, rules);
        for (int round = 0; round < 4; ++round) {
            grid.set_open(random_point(random, grid), false);
            Query query{.max_cost = between(random, 0, 4) == 0 ? between(random, 0, 12) + 0.123 : HUGE_VAL};
            for (std::vector<Point>* ends : {&query.starts, &query.goals}) {
                ends->resize(between(random, 0, 3) == 0 ? between(random, 2, 5) : 1);
                std::ranges::generate(*ends, [&] { return opened_cell(random, grid); });
            }
            SCOPED_TRACE(testing::Message() << number << '\n' << grid);
            const Result result = solver.find_path(query);
            expect_shortest(LineOracle(grid, rules.cell_size.value_or(CellSize{})), result, query);
            expect_as_a_new_solver(grid, rules, query, result);
            EXPECT_EQ(solver.is_walkable(result.line), result.found());
        }
    }
}

TEST(Angles, ScansOutliveEditsElsewhere) {
    Random random(2);
    const std::uint64_t before = uses_of(detail::search::FastPath::kept_scan);
    for (int number = 0; number < 12 && !HasFailure(); ++number) {
        Grid grid = with_blocks(random, Grid(between(random, 60, 150), 70), 30, number % 2 == 0 ? 12 : 70);
        const Solver solver(grid, at_any_angle());
        Query query;
        for (int round = 0; round < 30; ++round) {
            if (round % 5 == 0) query = {.starts = {opened_cell(random, grid)}, .goals = {opened_cell(random, grid)}};
            const Result result = solver.find_path(query);
            if (round % 5 == 4) expect_shortest(LineOracle(grid), result, query);
            expect_as_a_new_solver(grid, at_any_angle(), query, result);
            // The next edit is beside the line, where it is likely to matter.
            const int part = between(random, 0, static_cast<int>(result.steps));
            const Vertex from = result.found() ? result.line[part] : Vertex{};
            const Vertex to = part > 0 ? result.line[part - 1] : from;
            const double share = between(random, 0, 4) / 4.0;
            const Point cell{static_cast<int>(std::lround(std::lerp(from.x, to.x, share))),
                             static_cast<int>(std::lerp(from.y, to.y, share))};
            if (cell != query.starts[0] && cell != query.goals[0]) grid.set_open(cell, !grid.is_open(cell));
        }
    }
    EXPECT_GT(uses_of(detail::search::FastPath::kept_scan) - before, 100U);
}

TEST(Angles, ScatteredPostsAreScannedUpToAHorizon) {
    Random random(3);
    const std::uint64_t before = uses_of(detail::search::FastPath::horizon);
    for (int number = 0; number < 4; ++number) {
        const Grid grid = with_blocks(random, with_blocks(random, Grid(400, 600), 120, 1), number, 60);
        const Rules rules{.moves = Moves::any, .cell_size = CellSize{1, number == 3 ? 0.4 : 1}};
        const Solver solver(grid, rules);
        const LineOracle oracle(grid, *rules.cell_size);
        for (int round = 0; round < 40; ++round) {
            Query query{.starts = {any_open_cell(random, grid)}, .goals = {any_open_cell(random, grid)}};
            if (round % 8 == 0) query.goals.push_back(any_open_cell(random, grid));
            const Result result = solver.find_path(query);
            expect_shortest(oracle, result, query);
            expect_as_a_new_solver(grid, rules, query, result);
        }
    }
    EXPECT_GT(uses_of(detail::search::FastPath::horizon) - before, 100U);
}

TEST(Angles, SharpTurnsAtScatteredPostsAreBypassed) {
    Random random(10);
    const std::uint64_t before = uses_of(detail::search::FastPath::bypass);
    for (int number = 0; number < 3; ++number) {
        Grid grid = with_blocks(random, Grid(500, 900), 400, 1 + number);
        for (Point cell{20, 450}; cell.x < grid.width(); ++cell.x) grid.set_open(cell, false);
        const LineOracle oracle(grid);
        for (int round = 0; round < 2; ++round) {
            const Query query{.starts = {{between(random, 300, 499), between(random, 0, 200)}},
                              .goals = {{between(random, 300, 499), between(random, 460, 899)}}};
            expect_shortest(oracle, Solver(grid, at_any_angle()).find_path(query), query);
        }
    }
    EXPECT_GT(uses_of(detail::search::FastPath::bypass) - before, 100U);
}

TEST(Angles, ManyEndsInSightOfEachOtherOrNot) {
    Random random(11);
    for (int number = 0; number < 150; ++number) {
        Grid grid = random_grid(random, 40, 12, 5 * between(random, 0, 6));
        Query query;
        for (int i = 0; i < 20; ++i) {
            grid.set_open(query.starts.emplace_back(Point{between(random, 0, 14), between(random, 0, 11)}), true);
            grid.set_open(query.goals.emplace_back(Point{between(random, 14 + number % 9, 39), between(random, 0, 11)}),
                          true);
        }
        expect_shortest(LineOracle(grid), Solver(grid, at_any_angle()).find_path(query), query);
    }
}

TEST(Angles, AnEnclosedGoalEndsTheSearchEarly) {
    Random random(12);
    Grid grid = random_grid(random, 300, 300, 10);
    for (int i = 0; i < 9; ++i) {
        grid.set_open({i % 3, i / 3}, true);
        grid.set_open({200 + i % 3, 200 + i / 3}, i == 4);
    }
    const Solver solver(grid, at_any_angle());
    for (const std::uint64_t most : {3000, 30}) {
        const Result result = solver.find_path({1, 1}, {201, 201});
        EXPECT_EQ(result.status, Status::no_path);
        EXPECT_LT(result.expanded, most);
    }
    grid.set_open({200, 201}, true);
    grid.set_open({199, 201}, true);
    EXPECT_EQ(solver.find_path({1, 1}, {201, 201}).found(), Solver(grid).find_path({1, 1}, {201, 201}).found());
}

TEST(Angles, ExtremeSizes) {
    const Grid grid = drawn({"..#..#", "...#..", ".##...", "......", ".#..#."});
    const double least = LineOracle(grid).length({0, 0}, {5, 4});
    EXPECT_GT(Solver(grid, at_any_angle(1e-17)).distance({0, 0}, {5, 4}), least);
    const Rules tall{.moves = Moves::any, .cell_size = CellSize{1e-9, 1e9}};
    EXPECT_NEAR(Solver(grid, tall).find_path({.starts = {{0, 0}}, .goals = {{5, 3}, {5, 4}}}).cost, 3e9, 1);
}

TEST(Angles, AHintNamesAGapThatIsWideEnoughOnlyBetweenCentres) {
    const Grid grid = drawn({"......", "......", "......", "##..##", "......", "......", "......"});
    const auto hint = Solver(grid, at_any_angle(0.6)).explain_no_path({.starts = {{1, 1}}, .goals = {{4, 5}}});
    EXPECT_TRUE(hint && hint->text().ends_with("there is a path with --radius 0.1"));
}

TEST(Angles, AreasAndEdgesAreEnds) {
    Random random(4);
    for (int number = 0; number < 100; ++number) {
        Grid grid = random_grid(random, 20, 16, 25);
        Query query;
        for (std::vector<Point>* ends : {&query.starts, &query.goals}) {
            const Point first{between(random, 0, 14), between(random, 0, 11)};
            for (int i = 0; i < 30; ++i) grid.set_open(ends->emplace_back(first + Point{i % 6, i / 6}), true);
        }
        const Solver solver(grid, at_any_angle());
        const LineOracle oracle(grid);
        expect_shortest(oracle, solver.find_path(query), query);
        EXPECT_PRED2(is_near, solver.distances({.start_areas = {query.starts}, .goal_areas = {query.goals}}).at(0),
                     oracle.length(query.starts, query.goals));

        query = {.starts = {query.starts[0]}};
        for (Point cell{0, 15}; cell.x < 20; ++cell.x) {
            if (grid.is_open(cell)) query.goals.push_back(cell);
        }
        expect_shortest(oracle, solver.find_path({.starts = query.starts, .goal_edges = {Edge::bottom}}), query);
    }
}

TEST(Angles, StopsTablesAndAvoidedCells) {
    Random random(5);
    for (int number = 0; number < 200; ++number) {
        Grid grid = small_map(random);
        std::vector<Point> points(4);
        std::ranges::generate(points, [&] { return opened_cell(random, grid); });
        const Solver solver(grid, at_any_angle(), 2);
        const LineOracle oracle(grid);
        const std::vector<double> table = solver.distances(points, points);
        for (std::size_t i = 0; i < table.size(); ++i)
            EXPECT_PRED2(is_near, table[i], oracle.length(points[i / 4], points[i % 4]));

        const Result tour = solver.find_path(
            {.starts = {points[0]}, .goals = {points[3]}, .via = {points[1], points[2]}, .any_order = true});
        EXPECT_PRED2(is_near, tour.cost, std::min(table[1] + table[6] + table[11], table[2] + table[9] + table[7]));
        EXPECT_TRUE(!tour.found() ||
                    (is_near(oracle.length_of(tour.line), tour.cost) && std::ssize(tour.line) == tour.steps + 1));

        const Query query{.starts = {points[0]}, .goals = {points[1]}, .avoid = {points[2]}};
        Grid without = grid;
        without.set_open(points[2], points[2] == points[0] || points[2] == points[1]);
        expect_shortest(LineOracle(without), solver.find_path(query), query);
    }
}

TEST(Angles, ALineIsWalkableAsTheOracleHasIt) {
    Random random(6);
    for (int number = 0; number < 400; ++number) {
        const Grid grid = random_grid(random, between(random, 2, 7), between(random, 2, 7), 20);
        const Solver solver(grid, at_any_angle());
        const LineOracle oracle(grid);
        const auto vertex = [&] {
            return Vertex{between(random, 0, 2 * grid.width() - 2) / 2.0,
                          between(random, 0, 2 * grid.height() - 2) / 2.0};
        };
        for (int round = 0; round < 50; ++round) {
            const std::array line{vertex(), vertex()};
            if (line[0] == line[1]) continue;
            ASSERT_EQ(solver.is_walkable(line), oracle.is_clear(line[0], line[1]))
                << grid << line[0].x << ',' << line[0].y << ' ' << line[1].x << ',' << line[1].y;
            const std::array cells{random_point(random, grid), random_point(random, grid)};
            ASSERT_EQ(solver.has_line_of_sight(cells[0], cells[1]),
                      oracle.is_clear(to_vertex(cells[0]), to_vertex(cells[1])));
        }
    }
    const Grid grid(3, 3);
    for (const double x : {-0.6, 2.6, std::nan("")})
        EXPECT_FALSE(Solver(grid, at_any_angle()).is_walkable(std::array{Vertex{x, 0}}));
}

TEST(Angles, AnIndexOfAnySizeGivesTheShortestLine) {
    Random random(7);
    for (int number = 0; number < 250 && !HasFailure(); ++number) {
        Grid grid = number % 25 == 0 ? random_grid(random, 40, 30, 15) : small_map(random);
        opened_cell(random, grid);
        Rules rules = at_any_angle();
        if (number % 2 == 1) rules.step_cost = StepCost::average;
        if (number % 5 == 1) rules.cell_size = {2, between(random, 2, 3) * 1.0};
        const LineOracle oracle(grid, rules.cell_size.value_or(CellSize{}));
        const std::uint64_t full = Index::build(grid, rules, {.threads = 1}).bytes();
        for (const std::uint64_t bytes : {full, std::max<std::uint64_t>(full * between(random, 3, 9) / 10, 600)}) {
            std::stringstream file;
            Index::build(grid, rules, {.max_bytes = bytes, .threads = 1}).write(file);
            const Index index = Index::read(file, grid, rules);
            for (int round = 0; round < 8; ++round) {
                const Query query{.starts = {any_open_cell(random, grid)}, .goals = {any_open_cell(random, grid)}};
                SCOPED_TRACE(testing::Message() << bytes << ' ' << query.starts[0] << ' ' << query.goals[0] << '\n'
                                                << grid);
                const Result result = index.find_path(query);
                expect_shortest(oracle, result, query);
                EXPECT_EQ(result.algorithm, Algorithm::index);
                EXPECT_EQ(index.distances(query.starts, query.goals).at(0), result.cost);
            }
        }
    }
}

TEST(Angles, AnIndexAgreesWithTheSolverWhereLabelsAreLong) {
    Random random(8);
    const Grid grid = random_grid(random, 90, 90, 6);
    const Solver solver(grid, at_any_angle());
    for (const std::uint64_t bytes : {0, 4'000'000}) {
        const Index index = Index::build(grid, at_any_angle(), {.max_bytes = bytes});
        EXPECT_GT(index.bytes(), 500'000U);
        for (int round = 0; round < 500; ++round) {
            const Trip trip{any_open_cell(random, grid), any_open_cell(random, grid)};
            const Result result = index.find_path(trip.start, trip.goal);
            ASSERT_PRED2(is_near, result.cost, solver.distance(trip.start, trip.goal));
            ASSERT_EQ(solver.is_walkable(result.line), result.found());
        }
    }
}

double clearance_of(const Grid& grid, std::span<const Vertex> line, const CellSize& size) {
    double least = HUGE_VAL;
    for (Point cell{-1, -1}; cell.y <= grid.height(); ++cell.y) {
        for (cell.x = -1; cell.x <= grid.width(); ++cell.x) {
            for (std::size_t i = 1; i < line.size() && !grid.is_open(cell); ++i) {
                const Vertex from = line[i - 1];
                const Vertex to = line[i];
                if (std::abs(2 * cell.x - from.x - to.x) < std::abs(to.x - from.x) + 6 &&
                    std::abs(2 * cell.y - from.y - to.y) < std::abs(to.y - from.y) + 6)
                    least = std::min(least, distance_to_square(from, to, cell, size));
            }
        }
    }
    return least;
}

TEST(Angles, ALineKeepsItsRadiusAndIsNoLongerThanASmoothedPath) {
    Random random(9);
    int bent = 0;
    for (int number = 0; number < 400; ++number) {
        const Grid grid = with_blocks(random, Grid(18, 14), between(random, 1, 7), 6);
        const CellSize size{1, number % 4 == 0 ? 1.5 : 1};
        Rules rules{
            .moves = Moves::any, .radius = std::array{0.1, 0.5, 0.7, 1.0, 1.5}.at(number % 5), .cell_size = size};
        const Solver solver(grid, rules);
        const Query query{.starts = {random_point(random, grid)}, .goals = {random_point(random, grid)}};
        if (!solver.is_usable(query.starts[0]) || !solver.is_usable(query.goals[0])) continue;
        const Result result = solver.find_path(query);
        for (const Moves moves : {Moves::four, Moves::eight}) {
            rules.moves = moves;
            const Result smoothed =
                Solver(grid, rules).find_path({.starts = query.starts, .goals = query.goals, .smooth = true});
            ASSERT_EQ(result.found(), smoothed.found());
            EXPECT_LE(result.length, smoothed.length + 1e-9);
        }
        if (!result.found()) continue;
        EXPECT_FALSE(result.exact);
        EXPECT_PRED2(is_near, LineOracle(grid, size).length_of(result.line), result.cost);
        EXPECT_GE(clearance_of(grid, result.line, size), rules.radius - 1e-7) << number;
        EXPECT_TRUE(solver.is_walkable(result.line)) << number;
        bent += result.steps > 1 ? 1 : 0;
    }
    EXPECT_GT(bent, 50);
}

TEST(Angles, ALineWithARadiusIsNearTheArcAroundAWall) {
    Grid grid(41, 30);
    for (int y = 0; y < 20; ++y) grid.set_open({20, y}, false);
    const double radius = 3;
    const double to_corner = std::hypot(14.5, 14.5);
    const double arc = radius * (std::numbers::pi / 4 + std::asin(radius / to_corner));
    const double least = 2 * (std::sqrt(to_corner * to_corner - radius * radius) + arc) + 1;
    const double length = Solver(grid, at_any_angle(radius)).find_path({5, 5}, {35, 5}).length;
    EXPECT_GE(length, least);
    EXPECT_LT(length, 1.003 * least);
}

TEST(Angles, ATraceHasASegmentForEachEventAndTheSameLine) {
    const Grid grid = drawn({"......", ".###..", "...#..", "......"});
    const Solver solver(grid, at_any_angle());
    const Query query{.starts = {{2, 2}}, .goals = {{2, 0}}, .via = {{5, 3}}};
    const Trace trace = solver.record(query);
    EXPECT_TRUE(trace.result.line == solver.find_path(query).line);
    ASSERT_EQ(trace.segments.size(), trace.events.size());
    for (const auto& [from, to] : trace.segments) EXPECT_TRUE(LineOracle(grid).is_clear(from, to));
    const Trace cut = solver.record(query, 3);
    EXPECT_TRUE(cut.cut && cut.events.size() == 3 && cut.segments.size() == 3);
    EXPECT_EQ(solver.find_path({.starts = query.starts, .goals = query.goals, .max_expansions = 1}).status,
              Status::limit);
}

}  // namespace
}  // namespace mazepath::test
