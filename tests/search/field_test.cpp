// Fields in each of their forms, against the oracle.
#include <cmath>

#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "search/fields/whole_field.hpp"
#include "search/scene.hpp"

namespace mazepath::test {
namespace {

void check_field(const Oracle& oracle, const Query& query, const Field& field) {
    const std::vector<double> costs = oracle.costs_from(query.starts);
    ASSERT_EQ(field.costs.size(), costs.size());
    for (int i = 0; i < std::ssize(costs); ++i) {
        const Point cell{i % field.width, i / field.width};
        const bool in_range = std::isfinite(costs[i]) && costs[i] <= query.max_cost * (1 + 1e-14);
        ASSERT_TRUE(in_range ? is_close(field.cost(cell), costs[i]) : std::isinf(field.cost(cell))) << cell;
        const std::optional<Point> next = field.next(cell);
        ASSERT_EQ(next.has_value(), in_range && std::ranges::count(query.starts, cell) == 0) << cell;
        if (next) {
            ASSERT_TRUE(is_close(field.cost(*next) + oracle.step_cost(*next, cell).value_or(-1), costs[i])) << cell;
        }
    }
}

void check_reach(const std::vector<ReachedCell>& reach, const Field& field) {
    ASSERT_EQ(std::ssize(reach), std::ranges::count_if(field.costs, [](double cost) { return std::isfinite(cost); }));
    ASSERT_TRUE(std::ranges::is_sorted(reach, {}, &ReachedCell::place));
    for (const ReachedCell& reached : reach) {
        ASSERT_EQ(reached.cost, field.cost(reached.place));
        ASSERT_EQ(reached.step == Place{}, !field.next(reached.place));
    }
}

// Every fourth is large enough to be swept in tiles.
Grid random_terrain(Random& random, int seed) {
    Grid grid = seed % 4 == 0 ? random_grid(random, between(random, 30, 70), between(random, 30, 70), seed % 3 * 15)
                              : random_walls(random);
    if (seed % 7 != 0) add_random_costs(random, grid, seed);
    return grid;
}

TEST(Fields, AgreeWithTheOracleBetweenEdits) {
    for (int seed = 0; seed < 240 && !HasFatalFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Grid grid = random_terrain(random, seed);
        const GridRules rules = with_random_cells(random, random_rules(random));
        const Solver solver(grid, rules);
        for (int round = 0; round < 2; ++round, grid.set_cost(random_point(random, grid), between(random, -1, 4))) {
            const Oracle oracle(grid, rules);
            if (oracle.usable_cells().empty()) continue;
            Query query = random_ends(random, oracle);
            if (round == 1) query.max_cost = between(random, 0, 60) * (rules.cell_size.rows.empty() ? 0.5 : 1e4);
            const Query from_starts{.starts = query.starts, .max_cost = query.max_cost};
            const Field field = solver.field(from_starts);
            check_field(oracle, query, field);
            check_reach(solver.reach(from_starts), field);
        }
    }
}

TEST(Fields, EachCellsSourceIsTheFirstOfItsCheapestStarts) {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Grid grid = random_terrain(random, seed * 5 + seed % 2 * 2);  // whole costs, or many zeros
        const GridRules rules = with_random_cells(random, random_rules(random));
        const Oracle oracle(grid, rules);
        if (oracle.usable_cells().empty()) continue;
        const std::vector<Point> starts = random_ends(random, oracle).starts;
        const Field field = Solver(grid, rules).field({.starts = starts, .sources = true});
        std::vector<std::int32_t> expected(field.costs.size(), Field::no_source);
        for (auto source = static_cast<std::int32_t>(starts.size()); source-- > 0;) {
            const std::vector<double> costs = oracle.costs_from({&starts[source], 1});
            for (std::size_t i = 0; i < costs.size(); ++i) {
                if (std::isfinite(costs[i]) && is_close(costs[i], field.costs[i])) expected[i] = source;
            }
        }
        ASSERT_EQ(field.sources, expected) << seed;
    }
}

TEST(Fields, ACorridorHoldsTheBestPathThroughEachCell) {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Grid grid = random_terrain(random, seed);
        const GridRules rules = with_random_cells(random, random_rules(random));
        const Oracle oracle(grid, rules);
        if (oracle.usable_cells().empty()) continue;
        const auto any_cell = [&] { return oracle.usable_cells()[random() % oracle.usable_cells().size()]; };
        const Query query{.starts = {any_cell()}, .goals = {any_cell()}, .corridor = true};
        const Field corridor = Solver(grid, rules).field(query);
        for (const Point cell : {query.starts[0], query.goals[0], any_cell(), any_cell()}) {
            ASSERT_PRED2(is_close, corridor.cost(cell),
                         oracle.cost(query.starts[0], cell) + oracle.cost(cell, query.goals[0]))
                << seed;
        }
    }
}

TEST(FieldThreads, ChangeNoBitOnAnyProcessor) {
    for (int seed = 0; seed < 4; ++seed) {
        Random random(seed);
        // In the maze the sweep gives up.
        Grid grid = seed == 3 ? generate({.width = 471, .height = 471, .loops = 0.02})
                              : random_grid(random, 470, 455, seed * 10);
        add_random_costs(random, grid, seed % 2 * 4);
        const GridRules rules{Moves::eight, static_cast<CutCorners>(seed % 3), static_cast<StepCost>(seed % 2)};
        grid.set_open({201, 201}, true);
        const Query query{.starts = {{201, 201}}};
        detail::search::Workspace portable(grid, rules, detail::Processor::portable);
        const Field alone = detail::search::fields::whole_field(portable, query, 1, {});
        const Solver solver(grid, rules, 3);
        const Field shared = solver.field(query);
        ASSERT_TRUE(alone.costs == shared.costs && alone.flow == shared.flow) << seed;
        check_reach(solver.reach(query), shared);
    }
}

TEST(FieldThreads, StopOnRequestWithTheirProgressTold) {
    Random random(1);
    Grid grid(600, 600);
    add_random_costs(random, grid, 0);
    const Control control{.progress = [](auto done, auto total) {
        if (done > 0 && total == 360'000) throw Stopped();
    }};
    const Solver solver(grid, {}, 2);
    EXPECT_THROW(std::ignore = solver.field({.starts = {{0, 0}}}, control), Stopped);
    EXPECT_EQ(solver.field({.starts = {{0, 0}}}).cost({1, 0}), grid.cost({1, 0}));
}

TEST(Fields, ADegreeOnTheEllipsoidHasItsKnownLength) {
    const Grid grid(2, 2);
    const CellSize degree = World::from_transform({0, 1, 0, 45.5, 0, -1}, 2, true).cell_size();
    const Field field = Solver(grid, {.cell_size = degree}).field({.starts = {{0, 0}}});
    EXPECT_NEAR(field.cost({1, 0}), 78'847, 0.5);
    EXPECT_NEAR(field.cost({0, 1}), 111'122, 0.5);
    EXPECT_THROW(Solver(grid, {.radius = 1, .cell_size = degree}), UnsupportedError);
    EXPECT_THROW(Solver(grid, {.cell_size = CellSize{0, 1}}), InputError);
}

}  // namespace
}  // namespace mazepath::test
