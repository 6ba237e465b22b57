// The terminal drawings.
#include <gtest/gtest.h>

#include <limits>
#include <numbers>

#include "maps.hpp"
#include "mazepath/draw.hpp"

namespace mazepath::test {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

std::string text_of(const Map& map, const MapQuery& ends, const MapResult& result, const TextOptions& options = {}) {
    return Drawing{.map = map, .ends = ends, .result = &result}.text(options);
}

std::string field_text(const Map& map, const Field& field, const TextOptions& options = {}) {
    return Drawing{.map = map, .field = &field}.text(options);
}

TEST(Text, DrawsEveryCellOfAPathOfTurningPoints) {
    EXPECT_EQ(text_of(block_maze(), {}, block_path()),
              "S ••██\n"
              "██••••••\n"
              "    ██G\n");
}

TEST(Text, NarrowsTheCellsBeforeGivingUp) {
    EXPECT_EQ(text_of(block_maze(), {}, block_path(), {.columns = 7}), "S•█\n█•••\n  █G\n");
    EXPECT_EQ(text_of(block_maze(), {}, block_path(), {.columns = 3}), "");
    EXPECT_EQ(text_of(block_maze(), {}, block_path(), {.lines = 2}), "");
}

TEST(Text, KeepsThinWallsThin) {
    EXPECT_EQ(text_of(thin_maze(), {}, along({{0, 0}, {1, 0}, {1, 1}, {0, 1}})),
              "┌───────┐\n"
              "│ S • • │\n"
              "├───╴ • │\n"
              "│ G • • │\n"
              "└───────┘\n");
}

TEST(Text, ShowsTheEndsWhereThereIsNoPath) {
    const MapQuery query{.starts = {{0, 0}}, .goals = {{2, 0}}, .goal_edges = {Edge::bottom}};
    EXPECT_EQ(text_of(block_maze(), query, {}, {.columns = 4}), "S G\n█\nGG█G\n");
}

TEST(Text, MarksOnlyTheCellOfAnEdgeThatWasReached) {
    EXPECT_EQ(text_of(block_maze(), {.goal_edges = {Edge::bottom}}, block_path()),
              text_of(block_maze(), {}, block_path()));
}

TEST(Text, ShadesCosts) { EXPECT_EQ(text_of({.grid = drawn({"139#"})}, {}, {}), "  ░░▒▒██\n"); }

TEST(Text, ColoursOnlyOnRequest) {
    const Map map{.grid = drawn({"..#"})};
    EXPECT_EQ(text_of(map, {.starts = {{1, 0}}}, {}, {.colour = true}), "  \x1b[1;97;48;5;29mS \x1b[0m██\n");
}

TEST(Text, AlignsStepNumbers) {
    const Field field{.width = 4, .height = 1, .costs = {0, 12, unreached, unreached}};
    EXPECT_EQ(field_text({.grid = drawn({"..#."})}, field), "  0 12███  ·\n");
    EXPECT_EQ(field_text({.grid = drawn({"..#."})}, field, {.columns = 11}), "");
}

TEST(Text, NumbersTheCellsBetweenThinWalls) {
    EXPECT_EQ(field_text(thin_maze(), Field{.width = 2, .height = 2, .costs = {0, 1, 3, 2}}),
              "┌─────┐\n"
              "│ 0  1│\n"
              "├──╴  │\n"
              "│ 3  2│\n"
              "└─────┘\n");
}

TEST(Text, ShortensAwkwardNumbers) {
    const Field field{.width = 4, .height = 1, .costs = {0.025, std::numbers::sqrt2, 1234.5678, 3e200}};
    EXPECT_EQ(field_text({.grid = Grid(4, 1)}, field), "  0.025    1.4   1235 3e+200\n");
}

TEST(Text, RefusesWhatBelongsToAnotherMap) {
    EXPECT_THROW((void)text_of(block_maze(), {}, along({{0, 0}, {9, 0}})), OutsideError);
    EXPECT_THROW((void)field_text(block_maze(), Field{.width = 4, .height = 3}), InputError);
}

}  // namespace
}  // namespace mazepath::test
