// New mazes of hexagons, and of several floors.
#include <gtest/gtest.h>

#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/grids.hpp"

namespace mazepath::test {
namespace {

TEST(Shapes, EveryNewMazeIsSolvedBetweenItsOwnEnds) {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        GenerateOptions options{between(random, 3, 14), between(random, 3, 14), seed,
                                static_cast<Style>(between(random, 0, 5))};
        options.outer_wall = seed % 3 > 0;
        const bool is_hex = seed % 2 == 0 && options.style != Style::kruskal && options.style != Style::wilson;
        if (is_hex) options.hex_layout = static_cast<HexLayout>(between(random, 0, 3));
        if (!is_hex) options.floors = between(random, 1, 6);
        const Map map = generate_map(options);
        const MapSolver solver(map);
        const MapResult result = solver.find_path();
        ASSERT_TRUE(result.found()) << seed;
        EXPECT_EQ(result.goal.z, map.size().z - 1) << seed;
        EXPECT_TRUE(options.style == Style::rubble || solver.count_regions() == 1) << seed;
    }
}

TEST(Shapes, AMazeOfHexagonsHasNoLoopsButAtItsExit) {
    const Map map = generate_map({.width = 31, .height = 21, .hex_layout = HexLayout::even_q});
    MapSolver solver(map);
    std::int64_t steps = 0;
    detail::each_place(map.size(), [&](Place place) {
        if (solver.is_usable(place)) steps += std::ssize(solver.reach({.starts = {place}, .max_cost = 1})) - 1;
    });
    EXPECT_GT(map.grid.count_open(), 200);
    EXPECT_LE(steps / 2, map.grid.count_open() + 1);
}

TEST(Shapes, AVolumePastTheLimitIsNamedByItsOwnSize) {
    try {
        std::ignore = generate_map({.width = 9999, .height = 9999, .floors = 99});
        FAIL();
    } catch (const InputError& error) {
        EXPECT_TRUE(std::string(error.what()).starts_with("a grid of 9999x9999x99 cells is past")) << error.what();
    }
}

}  // namespace
}  // namespace mazepath::test
