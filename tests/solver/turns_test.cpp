// The fewest turns through stops, against a search over cells, headings and the stops that are made.
#include <gtest/gtest.h>

#include <set>

#include "support/oracle.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

// A rounded cost, and then the straight segments.
using Score = std::pair<double, int>;

Score best_score(const Oracle& oracle, const MapQuery& query) {
    using State = std::tuple<Point, Point, std::size_t>;
    std::multimap<Score, std::pair<State, double>> frontier;
    for (const Place start : query.starts) frontier.insert({{}, {{start.flat(), {}, 0}, 0}});
    for (std::set<State> settled; !frontier.empty(); frontier.erase(frontier.begin())) {
        const auto [score, entry] = *frontier.begin();
        auto [cell, heading, made] = entry.first;
        while (made < query.via.size() && query.via[made].flat() == cell) ++made;
        if (made == query.via.size() && std::ranges::count(query.goals, to_place(cell)) > 0) return score;
        if (!settled.insert(entry.first).second) continue;
        for (const Point step : directions) {
            const std::optional<double> price = oracle.step_cost(cell, cell + step);
            if (!price) continue;
            const double cost = entry.second + *price;
            frontier.insert({{std::round(cost * 1e6), score.second + (step == heading ? 0 : 1)},
                             {{cell + step, step, made}, cost}});
        }
    }
    return {HUGE_VAL, 0};
}

Score score_of(const MapResult& result) {
    int segments = 0;
    for (std::size_t i = 1; i < result.path.size(); ++i)
        segments += i > 1 && result.path[i] - result.path[i - 1] == result.path[i - 1] - result.path[i - 2] ? 0 : 1;
    return {std::round(result.cost * 1e6), segments};
}

TEST(FewestTurns, CountsTheTurnsAtStopsInAGivenOrderOrInAny) {
    Random random(5);
    for (int round = 0; round < 240; ++round) {
        Map map{.grid = random_grid(random, 7, 6, round % 4 * 6), .moves = round % 3 == 0 ? Moves::eight : Moves::four};
        for (int i = 0; round % 5 == 0 && i < 12; ++i) map.grid.set_cost(random_point(random, map.grid), i % 3);
        const Oracle oracle(map.grid, {.moves = map.moves});
        const auto any_cells = [&](int most) {
            std::vector<Place> cells(between(random, 1, most));
            for (Place& cell : cells) cell = to_place(oracle.usable_cells()[random() % oracle.usable_cells().size()]);
            return cells;
        };
        MapQuery query{.starts = any_cells(2),
                       .goals = any_cells(2),
                       .fewest_turns = true,
                       .via = any_cells(3),
                       .any_order = round % 2 == 0};
        const MapResult result = MapSolver(map, {}, 1).find_path(query);
        if (result.found()) {
            ASSERT_PRED2(is_close, oracle.walk(flat(result.path)).value_or(-1), result.cost) << round;
        }
        Score best = best_score(oracle, query);
        std::ranges::sort(query.via);
        for (bool goes_on = query.any_order; goes_on; goes_on = std::ranges::next_permutation(query.via).found)
            best = std::min(best, best_score(oracle, query));
        ASSERT_EQ(score_of(result), best) << round;
    }
}

}  // namespace
}  // namespace mazepath::test
