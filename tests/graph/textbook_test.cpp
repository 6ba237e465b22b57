// The textbook's searches on every kind of graph whose steps cost the same.
#include <gtest/gtest.h>

#include <functional>

#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

constexpr std::array textbook_algorithms{Algorithm::bfs, Algorithm::dfs, Algorithm::backtrack, Algorithm::plain_dfs};

// Takes out all that makes one step cost more than another, and all that gives the agent a state.
Puzzle even_puzzle(Random& random) {
    Puzzle puzzle(random);
    const Rules given = puzzle.rules;
    const bool is_uneven = given.moves == Moves::eight || given.moves == Moves::sixteen;
    const bool fills_volume = given.moves == Moves::eighteen || given.moves == Moves::twenty_six;
    puzzle.rules = {.moves = is_uneven ? Moves::four : given.moves,
                    .hex_layout = given.hex_layout,
                    .offsets = given.offsets,
                    .wrap = given.wrap,
                    .max_climb = given.max_climb};
    if (fills_volume) puzzle.rules.moves = Moves::six;
    puzzle.map.keys.clear();
    const double cost = between(random, 1, 3) / 2.0;
    detail::each_place(puzzle.map.size(), [&](Place place) {
        if (puzzle.is_usable(place)) puzzle.map.set_cost(place, cost);
    });
    for (const Link& link : puzzle.map.links.list()) {
        puzzle.map.remove_link(link.from, link.to);
        puzzle.map.add_link({link.from, link.to, cost});
    }
    return puzzle;
}

void check_textbook_path(const Puzzle& puzzle, const MapQuery& query, double least) {
    const MapResult result = MapSolver(puzzle.map, puzzle.rules).record(query, 100).result;
    if (result.status == Status::limit && query.algorithm == Algorithm::backtrack) return;
    ASSERT_EQ(result.found(), std::isfinite(least));
    if (!result.found()) return;
    EXPECT_EQ(result.algorithm, query.algorithm);
    EXPECT_EQ(result.exact, query.algorithm != Algorithm::plain_dfs);
    EXPECT_PRED2(is_close, puzzle.cost_of(result.path), result.cost);
    EXPECT_TRUE(result.path.front() == query.starts[0] && result.path.back() == query.goals[0]);
    EXPECT_EQ(std::set(result.path.begin(), result.path.end()).size(), result.path.size());
    EXPECT_TRUE(result.exact ? is_close(result.cost, least) : result.cost >= least);
}

TEST(Textbook, EachSearchAgreesWithTheOracleOnHexagonsFloorsAndLinks) {
    Random random(11);
    std::map<Moves, int> solved;
    for (int number = 0; number < 500 && !HasFailure(); ++number) {
        const Puzzle puzzle = even_puzzle(random);
        SCOPED_TRACE(number);
        MapQuery query{
            .starts = {puzzle.random_place(random)}, .goals = {puzzle.random_place(random)}, .max_expansions = 200'000};
        if (!puzzle.is_usable(query.starts[0]) || !puzzle.is_usable(query.goals[0])) continue;
        const std::map<Place, double> costs = puzzle.costs_from(query.starts);
        const double least = costs.contains(query.goals[0]) ? costs.at(query.goals[0]) : HUGE_VAL;
        solved[puzzle.rules.moves.value_or(Moves::four)] += std::isfinite(least) ? 1 : 0;
        for (const Algorithm algorithm : textbook_algorithms) {
            query.algorithm = algorithm;
            check_textbook_path(puzzle, query, least);
        }
    }
    for (const Moves moves : {Moves::four, Moves::six, Moves::hex, Moves::knight}) EXPECT_GT(solved[moves], 5);
}

// As a student would write it.
std::vector<Place> by_recursion(const Map& map, const std::string& order, Place start, Place goal) {
    const std::map<char, Place> steps{{'U', {0, -1}}, {'D', {0, 1}}, {'L', {-1, 0}}, {'R', {1, 0}}};
    std::set<Place> seen;
    std::vector<Place> path;
    const std::function<bool(Place)> visit = [&](Place cell) {
        if (!map.contains(cell) || std::isinf(map.cost(cell)) || !seen.insert(cell).second) return false;
        path.push_back(cell);
        if (cell == goal || std::ranges::any_of(order, [&](char letter) { return visit(cell + steps.at(letter)); }))
            return true;
        path.pop_back();
        return false;
    };
    visit(start);
    return path;
}

TEST(Textbook, BothEnginesTryTheDirectionsInTheGivenOrder) {
    Random random(12);
    std::string order = "DLRU";
    for (int number = 0; number < 240; ++number, std::ranges::next_permutation(order)) {
        Map flat{.grid = random_grid(random, between(random, 2, 7), between(random, 2, 6), 20)};
        MapQuery query{.starts = {{0, 1}}, .goals = {flat.size() - Place{1, 1, 1}}, .directions = order};
        for (const Place end : {query.starts[0], query.goals[0]}) flat.set_open(end, true);
        Map one_floor = flat;
        one_floor.split_into_floors(1);
        for (const Algorithm algorithm : textbook_algorithms) {
            query.algorithm = algorithm;
            const MapResult result = MapSolver(flat).find_path(query);
            const MapResult on_graph = MapSolver(one_floor).find_path(query);
            ASSERT_TRUE(result.path == on_graph.path && result.expanded == on_graph.expanded) << order << flat.grid;
        }
        ASSERT_TRUE(MapSolver(flat).find_path(query).path ==
                    by_recursion(flat, order, query.starts[0], query.goals[0]));
    }
}

TEST(Textbook, RefusesStepsThatDifferInCost) {
    Map map{.grid = Grid(3, 4)};
    map.split_into_floors(2);
    const MapQuery query{.starts = {{0, 0, 0}}, .goals = {{2, 1, 1}}, .algorithm = Algorithm::bfs};
    EXPECT_THROW(std::ignore = MapSolver(map, {.cell_size = CellSize{1, 1, 3}}).find_path(query), UnsupportedError);
    map.add_link({{0, 0, 0}, {2, 1, 1}, 9});
    EXPECT_THROW(std::ignore = MapSolver(map).find_path(query), UnsupportedError);
}

}  // namespace
}  // namespace mazepath::test
