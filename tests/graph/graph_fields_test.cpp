// Fields under random mixtures of rules: sources, corridors and start costs against the plain search of puzzle.cpp, and
// the sweep against the search from cell to cell, which the puzzles check.
#include <gtest/gtest.h>

#include "search/state/fast_paths.hpp"
#include "search/sweep/sweep.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

using detail::search::FastPath;

std::vector<Place> usable_places(Random& random, const Puzzle& puzzle, int tries) {
    std::vector<Place> places;
    for (; tries > 0; --tries) {
        if (const Place place = puzzle.random_place(random); puzzle.is_usable(place)) places.push_back(place);
    }
    return places;
}

double cost_in(const std::map<Place, double>& costs, Place place) {
    return costs.contains(place) ? costs.at(place) : HUGE_VAL;
}

// `costs` has each start's own costs, and the first of the cheapest is a cell's source.
void expect_cheapest(const Field& field, const std::vector<std::map<Place, double>>& costs, double max_cost) {
    detail::each_place(field.size(), [&](Place place) {
        double least = HUGE_VAL;
        for (const auto& own : costs) least = std::min(least, cost_in(own, place));
        if (least > max_cost) least = HUGE_VAL;
        ASSERT_PRED2(is_close, field.cost_at(place) + 100, least + 100) << to_string(place);
        const auto first = std::ranges::find_if(costs, [&](const auto& own) {
            return std::abs(cost_in(own, place) - least) <= 1e-13 * (std::abs(least) + 8);
        });
        ASSERT_EQ(field.sources.at(detail::index_of(place, field.size())),
                  least < HUGE_VAL ? first - costs.begin() : Field::no_source)
            << to_string(place);
    });
}

// Calls `check(puzzle, its plain form, solver)`. Costs that differ by less than the tolerance of a tie are left out.
template <class Check>
void each_puzzle(Random& random, int count, bool is_large, Check check) {
    for (int number = 0; number < count && !testing::Test::HasFailure(); ++number) {
        const Puzzle puzzle(random, is_large);
        SCOPED_TRACE("puzzle " + std::to_string(number) + ' ' + testing::PrintToString(puzzle.features));
        if (puzzle.map.grid.costs().range().high < 1e6) check(puzzle.plain({}), MapSolver(puzzle.map, puzzle.rules, 1));
    }
}

TEST(GraphFields, HaveTheFirstCheapestStartAsEachCellsSource) {
    Random random(1);
    each_puzzle(random, 500, false, [&](const Puzzle& puzzle, const MapSolver& solver) {
        const std::vector<Place> ends = usable_places(random, puzzle, 4);
        if (ends.empty()) return;
        std::vector<std::map<Place, double>> from(ends.size());
        std::ranges::transform(ends, from.begin(), [&](Place end) { return puzzle.costs_from({end}); });
        expect_cheapest(solver.field({.starts = ends, .sources = true}), from, HUGE_VAL);
        std::vector<std::map<Place, double>> toward(ends.size());
        std::ranges::transform(ends, toward.begin(), [&](Place end) {
            const Field field = solver.field({.goals = {end}});
            std::map<Place, double> costs;
            detail::each_place(field.size(), [&](Place place) { costs[place] = field.cost_at(place); });
            return costs;
        });
        expect_cheapest(solver.field({.goals = ends, .sources = true}), toward, HUGE_VAL);
    });
}

TEST(GraphFields, GiveAnAgentOnAnAvoidedCellItsSource) {
    const Grid grid(7, 1);
    const Field field =
        Solver(grid, {.turn_cost = 1}).field({.goals = {{0, 0}, {6, 0}}, .sources = true, .avoid = {{4, 0}}});
    EXPECT_EQ(field.sources, (std::vector{0, 0, 0, 0, 1, 1, 1}));
}

TEST(GraphFields, BeginWithTheirStartCosts) {
    Random random(2);
    const auto check = [&](const Puzzle& puzzle, const MapSolver& solver) {
        MapQuery query{.starts = usable_places(random, puzzle, 1), .sources = true};
        if (between(random, 0, 3) == 0) query.max_cost = between(random, 0, 30) + 0.2501;
        query.start_costs.assign(detail::count_cells(puzzle.map.size()), between(random, 0, 1) == 0 ? NAN : HUGE_VAL);
        std::map<Place, double> given;
        for (int i = 0; i < 3; ++i) given[puzzle.random_place(random)] = between(random, -8, 8) / 2.0;
        std::vector<std::map<Place, double>> costs;
        if (!query.starts.empty()) costs.push_back(puzzle.costs_from(query.starts));
        for (const auto& [place, cost] : given) {
            query.start_costs[puzzle.map.index(place)] = cost;
            costs.push_back(puzzle.is_usable(place) ? puzzle.costs_from({place}) : std::map<Place, double>());
            for (auto& cell : costs.back()) cell.second += cost;
        }
        if (std::ranges::all_of(costs, &std::map<Place, double>::empty)) return;
        const Field field = solver.field(query);
        expect_cheapest(field, costs, query.max_cost);
        query.sources = false;
        for (const MapReachedCell& cell : solver.reach(query))
            ASSERT_PRED2(is_close, cell.cost + 100, field.cost_at(cell.place) + 100);
    };
    each_puzzle(random, 400, false, check);
    each_puzzle(random, 5, true, check);
}

TEST(GraphFields, RefuseStartCostsThatGiveNoStart) {
    const Grid grid = drawn({"..#"});
    const Solver solver(grid);
    const auto message = [&](std::vector<double> costs) {
        try {
            std::ignore = solver.field({.start_costs = std::move(costs)});
        } catch (const InputError& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    EXPECT_EQ(message({1, 2}), "--start-costs has 2 numbers, but the map has 3 cells");
    EXPECT_EQ(message({NAN, HUGE_VAL, -HUGE_VAL}), "--start-costs has no finite number, so there is no start");
    EXPECT_TRUE(message({NAN, NAN, 1}).find("on a wall") != std::string::npos);
    EXPECT_THROW(std::ignore = solver.find_path({.goals = {{1, 0}}, .start_costs = {0, 0, 0}}), UnsupportedError);
}

TEST(GraphFields, HoldTheBestPathThroughEachCellInACorridor) {
    Random random(3);
    each_puzzle(random, 400, false, [&](Puzzle puzzle, const MapSolver& solver) {
        MapQuery query{
            .starts = usable_places(random, puzzle, 2), .goals = usable_places(random, puzzle, 2), .corridor = true};
        if (query.starts.empty() || query.goals.empty()) return;
        if (between(random, 0, 3) == 0) query.max_cost = between(random, 0, 30) + 0.2501;
        const Field corridor = solver.field(query);
        std::vector<Place> cells = usable_places(random, puzzle, 4);
        cells.insert(cells.end(), {query.starts[0], query.goals[0]});
        for (const Place cell : cells) {
            puzzle.stops = {cell};
            const std::map<Place, double> costs = puzzle.costs_from(query.starts);
            double best = HUGE_VAL;
            for (const Place goal : query.goals) best = std::min(best, cost_in(costs, goal));
            ASSERT_PRED2(is_close, corridor.cost_at(cell), best <= query.max_cost ? best : HUGE_VAL) << to_string(cell);
        }
    });
}

void expect_searchs_costs(Random& random, const Puzzle& puzzle, const MapSolver& solver, const MapQuery& query) {
    const Field field = solver.field(query);
    const std::vector<MapReachedCell> cells = solver.reach(query);
    ASSERT_EQ(std::ranges::count_if(field.costs, [](double cost) { return std::isfinite(cost); }), std::ssize(cells));
    for (const MapReachedCell& cell : cells)
        ASSERT_PRED2(is_close, field.cost_at(cell.place), cell.cost) << to_string(cell.place);
    for (int i = 0; i < 2; ++i) {
        const auto [place, cost, step] = cells[random() % cells.size()];
        EXPECT_PRED2(is_close, puzzle.cost_of(field.toward_goals ? field.path_from(place) : field.path_to(place)),
                     cost);
        MapQuery one = query;
        (field.toward_goals ? one.starts : one.goals) = {place};
        const MapResult result = solver.find_path(one);
        ASSERT_PRED2(is_close, result.cost, cost);
        EXPECT_PRED2(is_close, puzzle.cost_of(result.path), cost);
    }
}

TEST(Sweep, GivesTheCostsOfASearchUnderEveryRule) {
    Random random(4);
    std::map<std::string, std::array<std::uint64_t, 2>> uses;
    each_puzzle(random, 260, true, [&](const Puzzle& puzzle, const MapSolver& solver) {
        const std::vector<Place> ends = usable_places(random, puzzle, 2);
        if (ends.empty()) return;
        const double max_cost = between(random, 0, 3) == 0 ? between(random, 20, 90) + 0.2501 : HUGE_VAL;
        auto& taken = detail::search::fast_paths_taken = {};
        expect_searchs_costs(random, puzzle, solver, {.starts = ends, .max_cost = max_cost});
        expect_searchs_costs(random, puzzle, solver, {.goals = ends, .max_cost = max_cost});
        for (const std::string& feature : puzzle.features) {
            uses[feature][0] += taken[static_cast<std::size_t>(FastPath::swept_field)];
            uses[feature][1] += taken[static_cast<std::size_t>(FastPath::tile_sweep)];
        }
    });
    EXPECT_EQ(uses.size(), 20);
    for (const auto& [feature, counts] : uses) EXPECT_GE(std::ranges::min(counts), 5) << feature;
}

TEST(Sweep, LeavesACliffThatWouldOverflowToTheSearch) {
    Map map{.grid = Grid(40, 40)};
    detail::each_place(map.size(), [&](Place place) {
        map.set_cost(place, 1e6 + place.x);
        map.heights.push_back(place.x < 20 ? 0 : 9999);
    });
    EXPECT_THROW(std::ignore = MapSolver(map, {.hiking = true}).field({.starts = {{0, 0}}}), InputError);
}

TEST(FieldThreads, ChangeNoBitUnderAnyRuleOrProcessor) {
    Random random(5);
    Map flat{.grid = random_grid(random, 470, 452, 5)};
    Map volume{.grid = random_grid(random, 60, 60 * 45, 5)};
    volume.split_into_floors(45);
    for (Map* const map : {&flat, &volume}) {
        detail::each_place(map->size(), [&](Place place) {
            if (std::isfinite(map->cost(place)) || place.x == 20) map->set_cost(place, between(random, 4, 12) / 3.0);
        });
    }
    const Map unlinked = flat;
    detail::each_place(flat.size(), [&](Place place) { flat.heights.push_back(place.x % 9 / 20.0); });
    for (int i = 0; i < 30; ++i) flat.add_link({{20, 15 * i}, {between(random, 0, 469), between(random, 0, 451)}, 40});
    for (const auto& [map, rules] :
         std::vector<std::pair<const Map*, Rules>>{{&flat, {.moves = Moves::hex, .wrap = Wrap::xy}},
                                                   {&flat, {.moves = Moves::sixteen, .hiking = true}},
                                                   {&unlinked, {.moves = Moves::any}},
                                                   {&volume, {.moves = Moves::eighteen}},
                                                   {&volume, {.moves = Moves::any}}}) {
        SCOPED_TRACE(to_string(*rules.moves));
        const std::vector<Place> starts{{20, 30}};
        const Field shared = MapSolver(*map, rules, 3).field({.starts = starts});
        const Field alone = MapSolver(*map, rules, 1).field({.starts = starts});
        EXPECT_TRUE(alone.costs == shared.costs && alone.flow == shared.flow);
        const detail::MapRef cells(*map);
        const detail::AgentRules checked(cells, rules);
        detail::search::graph::GridGraph graph(cells, checked);
        graph.catch_up();
        const Control control;
        detail::search::ExpansionBudget budget(0, control);
        const auto field_on = [&, moves = rules.moves](detail::Processor processor) {
            return detail::search::sweep::swept_field({.graph = graph,
                                                       .budget = budget,
                                                       .starts = starts,
                                                       .is_at_any_angle = moves == Moves::any,
                                                       .processor = processor})
                .value();
        };
        const Field portable = field_on(detail::Processor::portable);
        for (const detail::Processor processor :
             {std::min(detail::Processor::wide, detail::best_processor()), detail::best_processor()}) {
            const Field field = field_on(processor);
            EXPECT_TRUE(field.costs == portable.costs && field.flow == portable.flow);
        }
    }
}

}  // namespace
}  // namespace mazepath::test
