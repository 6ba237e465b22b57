// Drawings of floors, hexagons, links and keys.
#include <gtest/gtest.h>

#include <sstream>

#include "draw/scene.hpp"
#include "mazepath/solver.hpp"
#include "support/grids.hpp"

namespace mazepath::test {
namespace {

using detail::draw::Rgb;

// The colour at a cell's centre, or so many cells from it.
Rgb colour_on_plan(const Drawing& drawing, Place place, detail::draw::Spot off = {}) {
    const detail::draw::Plan plan(drawing);
    const detail::draw::Scene scene = plan_scene(plan, detail::draw::full_detail);
    const detail::draw::Spot spot = scene.place(plan.point(place)) + off * scene.cell_size();
    const Image image = drawing.image();
    const std::size_t at = 3 * (static_cast<std::size_t>(spot.y) * image.width + static_cast<std::size_t>(spot.x));
    return {image.pixels.at(at), image.pixels.at(at + 1), image.pixels.at(at + 2)};
}

TEST(Shapes, FloorsLieSideBySide) {
    Map map{.grid = drawn({"..", "#.", "##", ".."})};
    map.split_into_floors(2);
    const MapResult result = MapSolver(map).find_path({0, 0, 0}, {0, 1, 1});
    EXPECT_EQ((Drawing{.map = map, .result = &result}.text()), "\nz=0     z=1\nS ••    ████\n██••    G ••\n");
}

TEST(Shapes, ARunBetweenTurningPointsShowsOnEachFloorThatItCrosses) {
    Map map{.grid = Grid(2, 3)};
    map.split_into_floors(3);
    const MapResult turns =
        MapSolver(map).find_path({.starts = {{0, 0, 0}}, .goals = {{0, 0, 2}}, .path_form = PathForm::turns});
    ASSERT_EQ(turns.path.size(), 2);
    EXPECT_EQ(detail::draw::Plan({map}).lines(turns, PathForm::turns).size(), 3);
}

TEST(Shapes, TwoKnightsStepsInOneQuadrantStillTurn) {
    const Map map{.grid = Grid(4, 4)};
    const MapResult result{.path = {{0, 0}, {2, 1}, {3, 3}}};
    for (const Moves moves : {Moves::knight, Moves::sixteen})
        EXPECT_EQ(detail::draw::Plan({map, {.moves = moves}}).lines(result, PathForm::turns).at(0).size(), 3);
}

TEST(Shapes, AHexagonReachesIntoTheNextRowAndNotIntoItsCorners) {
    const Map map{.grid = drawn({"...", ".#.", "..."})};
    const Drawing drawing{map, {.moves = Moves::hex}};
    EXPECT_EQ(drawing.text(), "\n   ██\n\n");
    EXPECT_EQ(colour_on_plan(drawing, {1, 1}, {0, 0.57}), detail::draw::ink);
    EXPECT_EQ(colour_on_plan(drawing, {1, 1}, {0.45, 0.5}), detail::draw::paper);
}

TEST(Shapes, AKeyHasTheColourOfItsDoor) {
    const Map map{.grid = Grid(4, 1), .keys = "aAbB"};
    const Drawing drawing{map};
    const Rgb key = colour_on_plan(drawing, {0}, {0.2, 0});
    EXPECT_EQ(key, colour_on_plan(drawing, {1}, {0.3, 0}));
    EXPECT_NE(key, colour_on_plan(drawing, {3}, {0.3, 0}));
}

TEST(Shapes, ALinkIsAnArcAndAWrappedStepIsNoLine) {
    Map map{.grid = Grid(9, 5)};
    const MapRules rules{.wrap = Wrap::x};
    const MapResult result = MapSolver(map, rules).find_path({1, 2}, {7, 2});
    EXPECT_EQ(colour_on_plan({map, rules, {}, &result}, {0, 2}, {-0.4, 0}), detail::draw::path_colour);
    map.add_link({{0, 2}, {8, 2}});
    EXPECT_EQ(colour_on_plan({map}, {4, 2}), detail::draw::paper);
    EXPECT_NE(colour_on_plan({map}, {4, 1}), detail::draw::paper);
}

TEST(Shapes, ALargeVolumeIsThreeProjections) {
    Map map{.grid = Grid(20, 2000)};
    map.split_into_floors(100);
    const MapResult result = MapSolver(map).find_path({0, 0, 0}, {19, 19, 99});
    std::ostringstream svg;
    Drawing{.map = map, .result = &result}.write_svg(svg, "");
    for (const char* title : {">x-y<", ">z-y<", ">x-z<"}) EXPECT_NE(svg.str().find(title), std::string::npos);
    EXPECT_EQ(detail::draw::Plan({map}).lines(result, PathForm::turns).size(), 3);
}

}  // namespace
}  // namespace mazepath::test
