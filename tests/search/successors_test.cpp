// Each search that takes over from another, run by itself against the oracle, in both forms for the processor.
#include "map/polyline.hpp"
#include "mazepath/generate.hpp"
#include "search/costs/dijkstra.hpp"
#include "search/costs/path_costs.hpp"
#include "search/scene.hpp"
#include "search/workspace.hpp"

namespace mazepath::test {
namespace {

namespace search = detail::search;
using Answer = std::optional<search::Polyline>;

// Runs a few random queries, and returns how many of them the search did not give up.
template <class Run>
int check_searches(Random& random, const Grid& grid, const GridRules& rules, Run run) {
    const Oracle oracle(grid, rules);
    const detail::Terrain terrain(grid, rules);
    search::Goals goals(grid.bits());
    int answered = 0;
    for (int round = 0; round < 4 && !oracle.usable_cells().empty(); ++round) {
        Query query = random_ends(random, oracle);
        query.goals = all_goals(grid, query);
        query.goal_edges.clear();
        std::erase_if(query.goals,
                      [&](Point p) { return !oracle.is_usable(p) || std::ranges::count(query.starts, p) > 0; });
        if (query.goals.empty()) continue;
        if (round == 3) query.max_cost = between(random, 0, 200);
        goals.assign(query.goals);
        const Control control;
        search::ExpansionBudget budget(0, control);
        search::Search search{
            terrain, query.starts, goals, query.max_cost / terrain.cost_scale(), budget, detail::Processor::portable};
        const Answer path = run(search);
        search.processor = detail::best_processor();
        EXPECT_EQ(path, run(search));
        if (!path) continue;
        ++answered;
        Result result;
        const double cost = search::costs::cost_along(terrain, *path);
        if (!path->empty() && cost <= query.max_cost) {
            detail::set_path(result, *path, PathForm::cells);
            result.status = Status::found;
            result.cost = cost;
        }
        EXPECT_TRUE(is_right(grid, oracle, query, result));
    }
    return answered;
}

TEST(Lattice, IsExactOnAnyPhaseWithAnyFlaws) {
    int answered = 0;
    for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Grid grid = seed % 8 == 0 ? random_walls(random) : random_lattice(random, between(random, 7, 30));
        add_flaws(random, grid, seed % 4 * seed % 50);
        const Point first_post{between(random, 0, 1), between(random, 0, 1)};
        search::flood::Lattice lattice(grid.bits());
        answered +=
            check_searches(random, grid, {}, [&](const auto& search) { return lattice.run(search, first_post); });
    }
    EXPECT_GT(answered, 1200);
}

TEST(Rectangles, AreExactOrGiveUp) {
    std::array<int, 2> answered{};
    for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Grid grid =
            seed % 3 == 0 ? random_walls(random) : random_blocks(random, between(random, 50, 190), 30, 3 + seed % 20);
        search::flood::Rectangles rectangles(grid.bits());
        const std::int64_t budget = seed % 2 == 0 ? 1'000'000 : 10;
        answered.at(seed % 2) +=
            check_searches(random, grid, {}, [&](const auto& search) { return rectangles.run(search, budget); });
    }
    EXPECT_GT(answered[0], 500);
    EXPECT_LT(answered[1], 450);
}

TEST(AimedDijkstra, IsExactUnderEveryCornerRule) {
    for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Grid grid = seed % 5 == 0 ? random_grid(random, 150, 60, 35) : random_walls(random);
        search::CellLabels labels(grid.bits());
        check_searches(random, grid, {.moves = Moves::eight, .cut_corners = static_cast<CutCorners>(seed % 3)},
                       [&](const auto& search) { return search::costs::bucket_astar(search, labels); });
    }
}

TEST(Sweep, IsExactUnderEveryRule) {
    int answered = 0;
    for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Grid grid = random_grid(random, between(random, 29, 95), between(random, 29, 65), seed % 4 * 12);
        add_random_costs(random, grid, std::array{0, 3, 4}.at(seed % 3));
        if (seed % 5 == 0) grid.set_cost(random_point(random, grid), 0.1);  // no float holds it
        const GridRules rules = with_random_cells(random, random_rules(random));
        search::Workspace workspace(grid, rules);
        answered +=
            check_searches(random, grid, rules, [&](const auto& search) { return workspace.run_sweep(search); });
    }
    EXPECT_GT(answered, 300);
}

TEST(Sweep, GivesUpInAMaze) {
    Random random(1);
    Grid grid = generate({.width = 601, .height = 601});
    add_random_costs(random, grid, 0);
    search::Workspace workspace(grid, {});
    EXPECT_LT(check_searches(random, grid, {}, [&](const auto& search) { return workspace.run_sweep(search); }), 4);
}

}  // namespace
}  // namespace mazepath::test
