// Pictures of many agents, and their data in the replay. web/test plays the page itself.
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "draw/recording.hpp"
#include "draw/scene.hpp"
#include "maps.hpp"

namespace mazepath::test {
namespace {

using Paths = std::vector<std::vector<Place>>;
using detail::draw::agent_colour;

// The colours that cross a cell from its top to its bottom, or so many cells to the right of its centre.
std::set<detail::draw::Rgb> colours_across(const Drawing& drawing, Place place, double right = 0) {
    const detail::draw::Plan plan(drawing);
    const detail::draw::Scene scene = plan_scene(plan, detail::draw::full_detail);
    const detail::draw::Spot centre = scene.place(plan.to_grid(plan.point(place)));
    const Image image = drawing.image();
    std::set<detail::draw::Rgb> colours;
    for (int down = -20; down <= 20; ++down) {
        const std::size_t at = 3 * (static_cast<std::size_t>(centre.y + down) * image.width +
                                    static_cast<std::size_t>(centre.x + right * scene.cell_size()));
        colours.insert({image.pixels.at(at), image.pixels.at(at + 1), image.pixels.at(at + 2)});
    }
    return colours;
}

bool shows_first_agent(const Drawing& drawing, Place place, double right = 0) {
    return colours_across(drawing, place, right).contains(agent_colour(0));
}

bool records(const Drawing& drawing, std::string_view text) {
    return detail::draw::recording(drawing, {}, true).find(text) != std::string::npos;
}

TEST(Agents, PathsThatShareACellBothShow) {
    const Map map{.grid = drawn({".....", "##.##"})};
    const Paths paths{{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 0}, {3, 0}, {4, 0}},
                      {{4, 0}, {3, 0}, {3, 0}, {2, 0}, {1, 0}, {0, 0}}};
    const Drawing drawing{.map = map, .agents = paths};
    // At the left end, the start of the first agent lies within the goal of the second.
    for (const Place place : {Place{0, 0}, {1, 0}, {3, 0}}) {
        EXPECT_TRUE(colours_across(drawing, place).contains(agent_colour(0)));
        EXPECT_TRUE(colours_across(drawing, place).contains(agent_colour(1)));
    }
    EXPECT_FALSE(colours_across(drawing, {2, 1}).contains(agent_colour(1)));
    EXPECT_TRUE(records(drawing, R"("agents":{"starts":[[0,0],[4,0]],"arrivals":[6,5])"));
    EXPECT_EQ(drawing.text(), Drawing{map}.text());
}

TEST(Agents, HundredsHaveTheirOwnColours) {
    std::set<detail::draw::Rgb> colours;
    for (std::size_t agent = 0; agent < 500; ++agent) colours.insert(agent_colour(agent));
    EXPECT_GT(colours.size(), 480);
}

TEST(Agents, ALinkOrAWrappedEdgeIsNoLineAcrossTheMap) {
    Map map{.grid = Grid(7, 3)};
    const Paths paths{{{0, 2}, {6, 2}}};
    const Drawing wrapped{.map = map, .rules = {.wrap = Wrap::x}, .agents = paths};
    EXPECT_FALSE(shows_first_agent(wrapped, {3, 2}));
    EXPECT_TRUE(shows_first_agent(wrapped, {0, 2}, -0.55));
    EXPECT_TRUE(records(wrapped, R"("steps":[[6,0,true]])"));
    map.add_link({{0, 2}, {6, 2}});
    EXPECT_FALSE(shows_first_agent(wrapped, {3, 2}));
    EXPECT_FALSE(shows_first_agent(wrapped, {0, 2}, -0.55));
}

TEST(Agents, TheJumpsOfTheRulesAreLines) {
    const Map map{.grid = Grid(7, 3)};
    const Paths jump{{{0, 2}, {6, 2}}};
    EXPECT_TRUE(shows_first_agent({.map = map, .rules = {.offsets = {{6, 0}}}, .agents = jump}, {3, 2}));
    const Paths knight{{{0, 0}, {2, 1}}};
    EXPECT_TRUE(records({.map = map, .rules = {.moves = Moves::knight}, .agents = knight}, "[[2,1,false]]"));
}

TEST(Agents, FollowThinWallsHexagonsAndFloors) {
    const Paths around{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    EXPECT_TRUE(shows_first_agent({.map = thin_maze(), .agents = around}, {1, 1}));
    Map map{.grid = Grid(2, 4)};
    EXPECT_TRUE(shows_first_agent({.map = map, .rules = {.moves = Moves::hex}, .agents = around}, {1, 1}));
    map.split_into_floors(2);
    const Paths upstairs{{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 1, 1}}};
    EXPECT_TRUE(shows_first_agent({.map = map, .agents = upstairs}, {1, 0, 1}));
    EXPECT_TRUE(records({.map = map, .agents = upstairs}, "[4,0,true]"));
}

TEST(Agents, AreInTheCellsOfARenumberedLevel) {
    const Map plain{.grid = Grid(3, 1)};
    const Map level{.grid = Grid(3, 1), .frame = {.first_tile = {-5, 7}}};
    const Paths on_grid{{{0, 0}, {1, 0}}};
    const Paths on_level{{{-5, 7}, {-4, 7}}};
    EXPECT_EQ((Drawing{.map = level, .agents = on_level}.image().pixels),
              (Drawing{.map = plain, .agents = on_grid}.image().pixels));
}

TEST(Agents, ThePageOfALargeMapHoldsThePartInUse) {
    const Map map{.grid = Grid(1000, 1000)};
    const Paths paths{{{500, 500}, {501, 500}}};
    EXPECT_TRUE(records({.map = map, .agents = paths}, R"("corner":[484,484],"shown":[34,33])"));
}

TEST(Agents, RefuseAnEmptyPathAndACellOffTheMap) {
    const Map map = block_maze();
    std::ostringstream out;
    for (const Paths& paths : {Paths(1), Paths{{{0, 0}, {INT32_MIN, 0}}}}) {
        const Drawing drawing{.map = map, .agents = paths};
        EXPECT_THROW(drawing.write_svg(out, ""), InputError);
        EXPECT_THROW(drawing.write_replay(out, {}, ""), InputError);
    }
}

}  // namespace
}  // namespace mazepath::test
