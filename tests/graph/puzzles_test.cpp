// Random maps under random mixtures of rules, against the plain search of puzzle.cpp.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

class Trial {
public:
    Trial(const Puzzle& puzzle, MapSolver& solver, Random& random) : puzzle_(puzzle), solver_(solver) {
        const auto usable_places = [&](int most) {
            std::vector<Place> places;
            for (int left = between(random, 1, most); left > 0; --left) {
                const Place place = puzzle.random_place(random);
                EXPECT_EQ(solver.is_usable(place), puzzle.is_usable(place));
                if (puzzle.is_usable(place)) places.push_back(place);
            }
            return places;
        };
        query_ = {.starts = usable_places(2), .goals = usable_places(between(random, 0, 3) == 0 ? 8 : 1)};
        if (between(random, 0, 3) == 0) query_.max_cost = between(random, 0, 12) + 0.2501;
        costs_ = puzzle.costs_from(query_.starts);
        std::erase_if(costs_, [&](const auto& cell) { return cell.second > query_.max_cost; });
    }

    void run() {
        if (query_.starts.empty() || query_.goals.empty()) return;
        for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::astar, Algorithm::dijkstra})
            check_path(algorithm);
        check_nearest();
        check_field();
        if (!puzzle_.map.keys.empty() && puzzle_.rules.break_walls == 0) check_all_keys();
    }

private:
    [[nodiscard]] double cost_at(Place place) const { return costs_.contains(place) ? costs_.at(place) : HUGE_VAL; }

    void expect_sound(const MapResult& result, double cost) {
        ASSERT_PRED2(is_close, result.cost, cost);
        ASSERT_EQ(result.has_path(), std::isfinite(cost));
        if (!result.has_path()) return;
        EXPECT_PRED2(is_close, puzzle_.cost_of(result.path), cost);
        EXPECT_TRUE(result.exact);
        if (puzzle_.map.links.empty() && !puzzle_.rules.wrap) {
            EXPECT_PRED2(is_close, result.length, puzzle_.length_of(result.path));
        }
        EXPECT_EQ(result.steps + 1, std::ssize(result.path));
        EXPECT_TRUE(std::ranges::count(query_.starts, result.path.front()) > 0 && result.path.back() == result.goal);
        EXPECT_TRUE(solver_.is_walkable(result.path));
    }

    void check_path(Algorithm algorithm) {
        MapQuery query = query_;
        query.algorithm = algorithm;
        double best = HUGE_VAL;
        for (const Place goal : query.goals) best = std::min(best, cost_at(goal));
        const MapResult result = solver_.find_path(query);
        expect_sound(result, best);
        EXPECT_PRED2(is_close, solver_.record(query).result.cost, best);
        query.path_form = PathForm::turns;
        if (result.found() && !puzzle_.rules.wrap) {
            EXPECT_TRUE(solver_.is_walkable(solver_.find_path(query).path));
        }
    }

    void check_nearest() {
        MapQuery query = query_;
        query.nearest = true;
        std::pair<double, double> best(HUGE_VAL, HUGE_VAL);
        for (const auto& [place, cost] : costs_) {
            for (const Place goal : query.goals)
                best = std::min(best, {std::round(puzzle_.straight_distance(place, goal) * 1e6), cost});
        }
        expect_sound(solver_.find_path(query), best.second);
    }

    void check_field() {
        const MapQuery query{.starts = query_.starts, .max_cost = query_.max_cost};
        const Field field = solver_.field(query);
        detail::each_place(puzzle_.map.size(), [&](Place place) {
            ASSERT_PRED2(is_close, field.cost_at(place), cost_at(place)) << to_string(place);
            if (field.flow.empty() || !costs_.contains(place) || (place.x + place.y) % 5 != 0) return;
            EXPECT_PRED2(is_close, puzzle_.cost_of(field.path_to(place)), cost_at(place));
        });
        const std::vector<MapReachedCell> reached = solver_.reach(query);
        EXPECT_TRUE(std::ranges::equal(reached, costs_, [](const MapReachedCell& cell, const auto& expected) {
            return cell.place == expected.first && is_close(cell.cost, expected.second);
        }));
    }

    void check_all_keys() {
        double best = HUGE_VAL;
        for (const auto& [place, cost] : puzzle_.costs_from(query_.starts, true)) best = std::min(best, cost);
        expect_sound(solver_.find_path({.starts = query_.starts, .goal_keys = true}), best);
    }

    const Puzzle& puzzle_;
    MapSolver& solver_;
    MapQuery query_;
    std::map<Place, double> costs_;
};

constexpr int puzzles_a_seed = 120;

class Puzzles : public testing::TestWithParam<int> {};

TEST_P(Puzzles, EveryAnswerIsTheOraclesAcrossEdits) {
    Random random(GetParam());
    for (int number = 0; number < puzzles_a_seed && !HasFailure(); ++number) {
        Puzzle puzzle(random);
        SCOPED_TRACE("puzzle " + std::to_string(number) + ' ' + testing::PrintToString(puzzle.features));
        MapSolver solver(puzzle.map, puzzle.rules);
        for (int round = 0; round < 2; ++round) {
            Trial(puzzle.plain({}), solver, random).run();
            puzzle.map.set_open(puzzle.random_place(random), between(random, 0, 1) == 0);
            for (const Link& link : puzzle.map.links.list()) {
                if (between(random, 0, 3) == 0) puzzle.map.remove_link(link.from, link.to);
            }
            if (number % 5 == 0) puzzle.map.add_link({puzzle.random_place(random), puzzle.random_place(random)});
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Puzzles, testing::Range(0, 6));

TEST(PuzzleMix, HasEveryKindOfRule) {
    Random random(0);
    std::map<std::string, int> counts;
    for (int number = 0; number < 6 * puzzles_a_seed; ++number) {
        for (const std::string& feature : Puzzle(random).features) ++counts[feature];
    }
    EXPECT_EQ(counts.size(), 25);
    for (const auto& [feature, count] : counts) EXPECT_GE(count, 20) << feature;
}

TEST(Batches, AnswerAsSingleQueriesDoOnAnyThreads) {
    Random random(7);
    for (int number = 0; number < 60; ++number) {
        const Puzzle puzzle(random);
        const Puzzle plain = puzzle.plain({});
        std::vector<MapTrip> trips(40);
        for (MapTrip& trip : trips) trip = {puzzle.random_place(random), puzzle.random_place(random)};
        const std::vector<MapResult> results = MapSolver(puzzle.map, puzzle.rules, 3).find_paths(trips);
        for (std::size_t i = 0; i < trips.size(); ++i) {
            const auto [start, goal] = trips[i];
            if (!plain.is_usable(start) || !plain.is_usable(goal)) {
                EXPECT_EQ(results[i].status, Status::blocked);
            } else {
                EXPECT_TRUE(results[i].path == MapSolver(puzzle.map, puzzle.rules).find_path(start, goal).path);
            }
        }
    }
}

}  // namespace
}  // namespace mazepath::test
