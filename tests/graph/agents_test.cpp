// Tiles, units, inflation, avoided cells, stops and slices, mixed with every other rule and with edits.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

using Places = std::vector<Place>;

class AgentTrial {
public:
    AgentTrial(const Puzzle& puzzle, MapSolver& solver, Random& random)
        : puzzle_(puzzle), solver_(solver), random_(random), query_(random_query()), plain_(puzzle.plain(query_)) {}

    // False if an end is not usable.
    bool run() {
        for (Places* ends : {&query_.starts, &query_.goals, &query_.via}) {
            for (Place& end : *ends) end = plain_.nearest_usable(end);
        }
        // The cells under the unit are now those of its new start.
        plain_ = puzzle_.plain(query_);
        if (!std::ranges::all_of(points(), [&](Place point) { return plain_.is_usable(point); })) return false;
        check_stops(query_);
        plain_.stops.clear();
        check_slices();
        check_occupied_cells();
        query_.avoid.clear();
        plain_ = puzzle_.plain(query_);
        check_table();
        check_field_toward();
        return true;
    }

private:
    Places random_places(int least, int most) {
        Places places(between(random_, least, most));
        for (Place& place : places) place = puzzle_.random_place(random_);
        return places;
    }

    MapQuery random_query() {
        return {.starts = random_places(1, 1),
                .goals = random_places(1, 1),
                .avoid = random_places(0, 3),
                .via = random_places(0, 3)};
    }

    [[nodiscard]] Places points() const {
        Places all = query_.via;
        all.insert(all.end(), {query_.starts[0], query_.goals[0]});
        return all;
    }

    [[nodiscard]] double cost_between(Place start, Place goal) const {
        const std::map<Place, double> costs = plain_.costs_from({start});
        return costs.contains(goal) ? costs.at(goal) : HUGE_VAL;
    }

    void expect_path(const MapResult& result, double cost) const {
        ASSERT_PRED2(is_close, result.cost, cost);
        if (std::isinf(cost)) return;
        EXPECT_PRED2(is_close, plain_.cost_of(result.path), cost);
        EXPECT_TRUE(result.path.front() == query_.starts[0] && result.path.back() == query_.goals[0]);
    }

    void check_stops(MapQuery query) {
        plain_.stops = query_.via;
        expect_path(solver_.find_path(query), cost_between(query_.starts[0], query_.goals[0]));
        query.any_order = true;
        if (detail::is_stateful(plain_.map, plain_.rules)) {
            if (!query.via.empty()) {
                EXPECT_THROW(std::ignore = solver_.find_path(query), UnsupportedError);
            }
            return;
        }
        double best = HUGE_VAL;
        std::ranges::sort(plain_.stops);
        do {
            best = std::min(best, cost_between(query_.starts[0], query_.goals[0]));
        } while (std::next_permutation(plain_.stops.begin(), plain_.stops.end()));
        const MapResult result = solver_.find_path(query);
        for (std::size_t i = 0; i < result.order.size(); ++i) plain_.stops[i] = query_.via[result.order[i]];
        expect_path(result, best);
    }

    void check_slices() {
        SlicedSearch search =
            solver_.begin_search({.starts = query_.starts, .goals = query_.goals, .avoid = query_.avoid});
        for (std::uint64_t spent = 5; search.advance(5) == SlicedSearch::State::running; spent += 5) {
            const MapResult so_far = search.result();
            ASSERT_LE(so_far.expanded, spent);
            ASSERT_FALSE(so_far.exact);
            if (spent > 20) continue;
            ASSERT_PRED2(is_close, plain_.cost_of(so_far.path), so_far.cost);
            std::ignore =
                solver_.find_paths(std::array{MapTrip{query_.goals[0], query_.starts[0]}}, {.avoid = query_.via});
        }
        expect_path(search.result(), cost_between(query_.starts[0], query_.goals[0]));
    }

    // In a table and in a field, each avoided cell costs what a path from it does.
    void check_occupied_cells() {
        const Field field = solver_.field({.goals = query_.goals, .avoid = query_.avoid});
        const bool is_one_cell = !puzzle_.rules.unit && puzzle_.rules.radius == 0 && !puzzle_.rules.inflate;
        for (const Place start : query_.avoid) {
            const Puzzle own = puzzle_.plain({.starts = {start}, .goals = query_.goals, .avoid = query_.avoid});
            if (!own.is_usable(start)) continue;
            const std::map<Place, double> costs = own.costs_from({start});
            const double cost = costs.contains(query_.goals[0]) ? costs.at(query_.goals[0]) : HUGE_VAL;
            EXPECT_PRED2(is_close, solver_.distances({&start, 1}, query_.goals, {.avoid = query_.avoid})[0], cost);
            if (field.cost_at(start) < cost ||
                (is_one_cell && !own.rules.hiking && own.map.heights.empty() && own.map.arrows.empty())) {
                EXPECT_PRED2(is_close, field.cost_at(start), cost);
            }
            if (field.flow.empty() || std::isinf(field.cost_at(start)) || puzzle_.rules.inflate) continue;
            EXPECT_PRED2(is_close, own.cost_of(field.path_from(start)), field.cost_at(start));
        }
    }

    void check_table() {
        const Places all = points();
        const std::vector<double> table = solver_.distances(all, all);
        for (std::size_t i = 0; i < table.size(); i += 3) {
            const double cost = cost_between(all[i / all.size()], all[i % all.size()]);
            EXPECT_PRED2(is_close, table[i], cost);
            EXPECT_EQ(solver_.are_connected(all[i / all.size()], all[i % all.size()]), std::isfinite(cost));
        }
        const Place any = puzzle_.random_place(random_);
        EXPECT_EQ(solver_.nearest_usable(any), plain_.nearest_usable(any));
    }

    void check_field_toward() {
        const Field field = solver_.field({.goals = query_.goals});
        for (const Place point : points()) {
            const double cost = cost_between(point, query_.goals[0]);
            ASSERT_PRED2(is_close, field.cost_at(point), cost);
            if (!field.flow.empty() && std::isfinite(cost)) {
                EXPECT_PRED2(is_close, plain_.cost_of(field.path_from(point)), cost);
            }
        }
    }

    const Puzzle& puzzle_;
    MapSolver& solver_;
    Random& random_;
    MapQuery query_;
    Puzzle plain_;
};

class Agents : public testing::TestWithParam<int> {};

TEST_P(Agents, EveryAnswerIsTheOraclesAcrossEdits) {
    constexpr int puzzles = 60;
    Random random(GetParam());
    int trials = 0;
    for (int number = 0; number < puzzles && !HasFailure(); ++number) {
        Puzzle puzzle = agent_puzzle(random);
        SCOPED_TRACE("puzzle " + std::to_string(number) + ' ' + testing::PrintToString(puzzle.features));
        MapSolver solver(puzzle.map, puzzle.rules, 1 + number % 2);
        for (int round = 0; round < 2; ++round) {
            trials += AgentTrial(puzzle, solver, random).run() ? 1 : 0;
            puzzle.map.set_open(puzzle.random_place(random), between(random, 0, 1) == 0);
            if (!puzzle.map.tiles.empty()) puzzle.map.set_tile(puzzle.random_place(random), between(random, 0, 4));
        }
    }
    EXPECT_GT(trials, puzzles);
}

void edit_anything(Puzzle& puzzle, Random& random) {
    const Place place = puzzle.random_place(random);
    const int kind = between(random, 0, 9);
    if (kind == 0 && !puzzle.map.links.empty()) {
        puzzle.map.remove_link(puzzle.map.links.list()[0].from, puzzle.map.links.list()[0].to);
    } else if (kind == 1 && !puzzle.map.links.empty()) {
        puzzle.map.add_link({place, puzzle.random_place(random), between(random, 0, 9) * 1.0});
    } else if (kind < 5 && !puzzle.map.tiles.empty()) {
        puzzle.map.set_tile(place, between(random, 0, 4));
    } else if (kind < 5 && puzzle.map.tiles.empty()) {
        puzzle.map.set_cost(place, between(random, 9, 40) / 10.0);
    } else {
        puzzle.map.set_open(place, kind % 2 == 0);
    }
}

TEST_P(Agents, ASlicedSearchThatSurvivesEditsHasTheAnswerOfTheMapAsItIs) {
    Random random(GetParam());
    int survivors = 0;
    for (int number = 0; number < 400 && !HasFailure(); ++number) {
        Puzzle puzzle = agent_puzzle(random);
        SCOPED_TRACE("puzzle " + std::to_string(number) + ' ' + testing::PrintToString(puzzle.features));
        const MapSolver solver(puzzle.map, puzzle.rules);
        const auto usable_place = [&] { return solver.nearest_usable(puzzle.random_place(random)).value_or(Place{}); };
        const MapQuery query{.starts = {usable_place()},
                             .goals = {usable_place()},
                             .nearest = number % 4 == 0,
                             .algorithm = number % 3 == 0 ? Algorithm::dijkstra : Algorithm::automatic};
        if (!solver.is_usable(query.starts[0])) continue;
        SlicedSearch search = solver.begin_search(query);
        for (int frame = 0; frame < 12 && search.advance(between(random, 1, 20)) != SlicedSearch::State::edited;
             ++frame) {
            edit_anything(puzzle, random);
            if (search.state() == SlicedSearch::State::edited) break;
            const MapResult result = search.result();
            const Puzzle plain = puzzle.plain(query);
            if (result.has_path()) {
                ASSERT_LE(plain.cost_of(result.path), result.cost * (1 + 1e-11));
            }
            if (search.state() != SlicedSearch::State::done) continue;
            const MapResult fresh = solver.find_path(query);
            ASSERT_EQ(result.status, fresh.status);
            ASSERT_PRED2(is_close, result.cost, fresh.cost);
            ++survivors;
        }
    }
    EXPECT_GT(survivors, 500);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Agents, testing::Range(0, 6));

}  // namespace
}  // namespace mazepath::test
