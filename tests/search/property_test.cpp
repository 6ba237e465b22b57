// Every algorithm, under every rule and option, against the oracle.
#include <cmath>
#include <numbers>
#include <set>

#include "mazepath/solver.hpp"
#include "search/scene.hpp"

namespace mazepath::test {
namespace {

void edit(Random& random, Grid& grid) {
    for (int edits = between(random, 0, 4); edits > 0; --edits) {
        const Point cell = random_point(random, grid);
        if (grid.has_costs() && random() % 2 == 0) {
            grid.set_cost(cell, between(random, -1, 8) / 4.0);
        } else {
            grid.set_open(cell, !grid.is_open(cell));
        }
    }
}

Query random_query(Random& random, const Grid& grid, const Oracle& oracle) {
    Query query = random_ends(random, oracle);
    query.nearest = random() % 4 == 0 && oracle.rules().cell_size.rows.empty();
    if (query.nearest && random() % 2 == 0) query.goals = {random_point(random, grid)};
    if (random() % 4 == 0) query.max_cost = between(random, 0, 60) / 2.0;
    query.fewest_turns = random() % 6 == 0;
    query.smooth = random() % 6 == 0;
    query.path_form = static_cast<PathForm>(std::max(0, between(random, -2, 2)));
    return query;
}

bool serves(Algorithm algorithm, const Grid& grid, const GridRules& rules) {
    if (algorithm == Algorithm::automatic || algorithm == Algorithm::astar || algorithm == Algorithm::dijkstra)
        return true;
    return !grid.costs().range().is_varied() && rules.cell_size.is_square() &&
           (algorithm == Algorithm::jps) == (rules.moves == Moves::eight);
}

void check_every_algorithm(const Grid& grid, const GridRules& rules, const Oracle& oracle, Solver& reused,
                           Query query) {
    for (const AlgorithmInfo& info : algorithms()) {
        // Its paths may be too long, and graph/textbook_test.cpp checks them.
        if (info.algorithm == Algorithm::plain_dfs) continue;
        query.algorithm = info.algorithm;
        if (!serves(info.algorithm, grid, rules)) {
            ASSERT_THROW(std::ignore = reused.find_path(query), UnsupportedError);
            continue;
        }
        query.max_expansions = info.default_max_expansions != 0 ? 20'000 : 0;
        const Result result = reused.find_path(query);
        if (result.status == Status::limit && query.max_expansions != 0) continue;
        ASSERT_TRUE(is_right(grid, oracle, query, result));
        const Result fresh = Solver(grid, rules).find_path(query);
        ASSERT_EQ(result.path, fresh.path) << info.name;
        ASSERT_EQ(result.waypoints, fresh.waypoints);
        ASSERT_EQ(result.cost, fresh.cost);
    }
}

TEST(Property, EveryAlgorithmAgreesWithTheOracleBetweenEdits) {
    for (int seed = 0; seed < 500 && !HasFatalFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Grid grid = random_walls(random);
        if (seed % 3 == 0) add_random_costs(random, grid, seed);
        const GridRules rules = seed % 4 == 0 ? with_random_cells(random, random_rules(random)) : random_rules(random);
        Solver solver(grid, rules);
        for (int round = 0; round < 6 && !HasFatalFailure(); ++round, edit(random, grid)) {
            const Oracle oracle(grid, rules);
            if (oracle.usable_cells().empty()) continue;
            check_every_algorithm(grid, rules, oracle, solver, random_query(random, grid, oracle));
        }
    }
}

TEST(Property, EverySmallShape) {
    Random random(1);
    for (int shape = 0; shape < 100 && !HasFatalFailure(); ++shape) {
        const Grid grid = random_grid(random, shape % 10 + 1, shape / 10 + 1, 20);
        for (const GridRules& rules : {GridRules{}, GridRules{.moves = Moves::eight}}) {
            const Oracle oracle(grid, rules);
            Solver solver(grid, rules);
            if (grid.count_open() > 0) check_every_algorithm(grid, rules, oracle, solver, random_ends(random, oracle));
        }
    }
}

// Dijkstra over cells and headings, by cost and then turns. Costs are rounded so that equal sums tie.
int fewest_turns_possible(const Grid& grid, const Oracle& oracle, const Query& query) {
    using State = std::tuple<std::int64_t, int, int, int, int>;  // cost, turns, x, y, heading
    const std::vector<Point> goals = all_goals(grid, query);
    std::set<State> open;
    std::set<std::tuple<int, int, int>> closed;
    for (const Point start : query.starts) open.emplace(0, 0, start.x, start.y, -1);
    while (!open.empty()) {
        const auto [cost, turns, x, y, heading] = open.extract(open.begin()).value();
        if (std::ranges::count(goals, Point{x, y}) > 0) return turns;
        if (!closed.emplace(x, y, heading).second) continue;
        for (int way = 0; way < 8; ++way) {
            const Point to = Point{x, y} + directions.at(way);
            const std::optional<double> step = oracle.step_cost({x, y}, to);
            if (!step) continue;
            const std::int64_t rounded =
                std::llround(*step / (way < 4 ? 1 : std::numbers::sqrt2) * 2) * (way < 4 ? 470'832 : 665'857);
            open.emplace(cost + rounded, turns + (heading >= 0 && heading != way ? 1 : 0), to.x, to.y, way);
        }
    }
    return 0;
}

TEST(Property, FewestTurnsAreTheFewest) {
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        Grid grid = random_grid(random, between(random, 2, 14), between(random, 2, 12), 20);
        for (int i = 0; seed % 2 == 0 && i < 60; ++i) grid.set_cost(random_point(random, grid), between(random, 0, 2));
        const GridRules rules = random_rules(random);
        const Oracle oracle(grid, rules);
        if (oracle.usable_cells().empty()) continue;
        Query query = random_ends(random, oracle);
        query.fewest_turns = true;
        ASSERT_EQ(count_turns(Solver(grid, rules).find_path(query).path), fewest_turns_possible(grid, oracle, query))
            << seed;
    }
}

// Samples the line finely, off any corner: it must go from cell to cell by legal steps.
bool is_in_sight(const Oracle& oracle, Point from, Point to) {
    const int samples = 4 * (std::abs(to.x - from.x) + 1) * (std::abs(to.y - from.y) + 1) * 3;
    std::vector<Point> cells{from};
    for (int i = 0; i < samples; ++i) {
        const double share = (i + 0.4142) / samples;
        const Point cell{static_cast<int>(std::lround(from.x + share * (to.x - from.x))),
                         static_cast<int>(std::lround(from.y + share * (to.y - from.y)))};
        if (cell != cells.back()) cells.push_back(cell);
    }
    return oracle.walk(cells).has_value();
}

TEST(Property, WaypointsAreInSightOfEachOther) {
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Grid grid = random_walls(random);
        GridRules rules = random_rules(random);
        const Oracle oracle(grid, rules);
        if (oracle.usable_cells().empty()) continue;
        Query query = random_ends(random, oracle);
        query.smooth = true;
        const Result result = Solver(grid, rules).find_path(query);
        if (!result.found()) continue;
        ASSERT_EQ(result.waypoints.front(), result.start);
        ASSERT_EQ(result.waypoints.back(), result.goal);
        rules.moves = Moves::eight;
        const Oracle any_angle(grid, rules);
        for (std::size_t i = 1; i < result.waypoints.size(); ++i) {
            ASSERT_TRUE(is_in_sight(any_angle, result.waypoints[i - 1], result.waypoints[i])) << seed;
        }
    }
}

}  // namespace
}  // namespace mazepath::test
