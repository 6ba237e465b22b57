// What every query passes through: the refusals of the capability table, the two kinds of solver, and the hints.
#include <gtest/gtest.h>

#include "mazepath/solver.hpp"
#include "support/grids.hpp"
#include "support/messages.hpp"

namespace mazepath::test {
namespace {

TEST(Pipeline, ARefusalNamesBothOptions) {
    const Grid grid(3, 3);
    const Solver solver(grid, {.moves = Moves::eight, .diagonal_cost = 1.5});
    EXPECT_EQ(message_of<UnsupportedError>([&] {
                  return solver.find_path({.starts = {{0, 0}}, .goals = {{2, 2}}, .smooth = true});
              }),
              "--smooth does not work with --diagonal-cost; remove one of them");
}

TEST(Pipeline, AnOptionThatAQueryDoesNotUseIsRefused) {
    const Grid grid(3, 3);
    const Solver solver(grid);
    const std::vector<Point> cells{{0, 0}, {2, 2}};
    EXPECT_EQ(message_of<UnsupportedError>([&] { return solver.field({.starts = cells, .smooth = true}); }),
              "--smooth does not work with a field; remove it");
    EXPECT_EQ(message_of<UnsupportedError>([&] { return solver.reach({.starts = cells, .via = cells}); }),
              "--via does not work with a list of reached cells; remove it");
    EXPECT_EQ(message_of<UnsupportedError>([&] { return solver.distances(cells, cells, {.nearest = true}); }),
              "--nearest does not work with a table; remove it");
    EXPECT_EQ(message_of<UnsupportedError>(
                  [&] { return solver.find_path({.starts = cells, .goals = cells, .sources = true}); }),
              "--sources does not work with a path; remove it");
    EXPECT_EQ(message_of<UnsupportedError>([&] { return solver.find_paths({}, {.corridor = true}); }),
              "--corridor does not work with a batch; remove it");
}

TEST(Pipeline, ASolverOfABareGridTakesEveryRule) {
    const Grid grid = drawn({"..#..", "..#..", "..#.."});
    const Query query{.starts = {{0, 0}}, .goals = {{4, 2}}};
    EXPECT_EQ(Solver(grid, {.wrap = Wrap::x}).find_path(query).cost, 3);
    EXPECT_EQ(Solver(grid, {.turn_cost = 10, .break_walls = 1}).find_path(query).cost, 16);
    EXPECT_EQ(Solver(grid, {.moves = Moves::knight}).distance({1, 0}, {3, 1}), 1);
}

std::string hint_for(const Map& map, const Rules& rules = {}, const MapQuery& query = {}) {
    return MapSolver(map, rules).explain_no_path(query).value_or(Message{}).text();
}

TEST(Hints, NameTheSmallestChangeThatGivesAPath) {
    const Map pinched{.grid = drawn({".#", "#."})};
    EXPECT_EQ(hint_for(pinched, {.moves = Moves::eight}), "there is a path with --cut-corners always");
    EXPECT_EQ(hint_for(pinched), "there is a path with --moves 8 and --cut-corners always");
    EXPECT_EQ(hint_for(pinched, {.cut_corners = CutCorners::always}), "there is a path with --moves 8");

    Map tower{.grid = drawn({".#", "##", "##", "#."})};
    tower.split_into_floors(2);
    const MapQuery across{.starts = {{0, 0, 0}}, .goals = {{1, 1, 1}}};
    EXPECT_EQ(hint_for(tower, {}, across), "there is a path with --moves 26 and --cut-corners always");

    const Map negative{.grid = drawn({".##.", "....", "####", "...."}), .starts = {{0, 0}}, .goals = {{3, 0}}};
    EXPECT_EQ(hint_for(negative, {}, {.avoid = {{1, 1}}}),
              "there is a path if walls and open cells are swapped, as --invert does");
}

TEST(Hints, SayNothingUnlessTheyAreTrue) {
    EXPECT_EQ(hint_for({.grid = drawn({"..", ".."})}), "");
    EXPECT_EQ(hint_for({.grid = drawn({"..#..", "..#.."})}, {}, {.starts = {{0, 0}}, .goals = {{4, 1}}}), "");
}

}  // namespace
}  // namespace mazepath::test
