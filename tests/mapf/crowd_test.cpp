// A crowd that moves tick by tick.
#include "../examples/army.hpp"
#include "mapf/trips.hpp"
#include "mazepath/files.hpp"

namespace mazepath::test {
namespace {

// Steps until every agent is on its goal, or for so many ticks, and returns the ticks.
int run_crowd(Crowd& crowd, const Map& map, int most_ticks) {
    int ticks = 0;
    for (; ticks < most_ticks && crowd.places() != crowd.goals(); ++ticks) {
        const std::vector<Place> before = crowd.places();
        EXPECT_EQ(fault_in_tick(four_moves_on(map), before, crowd.step()), "");
    }
    return ticks;
}

// Two halls of 20 by 21 cells, and a passage of 10 cells between them.
Map halls(int passage_width) {
    Map map{.grid = Grid(50, 21)};
    detail::each_cell(map, [&](Place cell) {
        if (cell.x >= 20 && cell.x < 30 && 2 * std::abs(cell.y - 10) >= passage_width) map.set_open(cell, false);
    });
    return map;
}

int ticks_to_change_halls(int passage_width, int agents) {
    const Map map = halls(passage_width);
    Crowd crowd(map);
    for (int i = 0; i < agents / 2; ++i) {
        const Place left{i / 20 * 2 + 1, i % 20};
        const Place right{49 - left.x, left.y};
        crowd.add(left, right);
        crowd.add(right, left);
    }
    return run_crowd(crowd, map, 5000);
}

TEST(Crowds, TwoHundredAgentsCrossAPassageOfThreeCellsBothWays) { EXPECT_LT(ticks_to_change_halls(3, 200), 400); }

TEST(Crowds, AgentsTakeTurnsInAPassageOfOneCell) { EXPECT_LT(ticks_to_change_halls(1, 40), 1000); }

TEST(Crowds, AFewAgentsGetPastEachOtherInMazes) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Map map{.grid = generate({.width = 31, .height = 31, .seed = seed})};
        Random random(seed);
        Crowd crowd(map);
        for (const MapTrip& trip : random_trips(random, open_cells(map), 8)) crowd.add(trip.start, trip.goal);
        EXPECT_LT(run_crowd(crowd, map, 5000), 5000) << seed;
    }
}

TEST(Crowds, AnAgentOnItsGoalStepsAsideAndReturns) {
    const Map map{.grid = drawn({".....", "##.##"})};
    Crowd crowd(map);
    crowd.add({1, 0}, {1, 0});
    crowd.add({0, 0}, {4, 0});
    EXPECT_LT(run_crowd(crowd, map, 50), 12);
}

TEST(Crowds, FollowTheWallsAsTheyChange) {
    Map map{.grid = drawn({".....", ".###.", "....."})};
    Crowd crowd(map);
    crowd.add({0, 0}, {4, 0});
    EXPECT_EQ(crowd.step()[0], (Place{1, 0}));
    map.set_open({3, 0}, false);
    EXPECT_EQ(crowd.step()[0], (Place{0, 0}));
    map.set_open({3, 2}, false);
    EXPECT_EQ(crowd.step()[0], (Place{0, 0}));
    map.set_open({0, 0}, false);
    map.set_open({0, 1}, false);
    EXPECT_EQ(crowd.step()[0], (Place{1, 0}));
    map.add_link({{1, 0}, {4, 1}});
    EXPECT_EQ(crowd.step()[0], (Place{4, 1}));
    map.set_cost({4, 2}, 5);
    EXPECT_THROW(crowd.step(), UnsupportedError);
    map.set_cost({4, 2}, 1);
    EXPECT_EQ(crowd.step()[0], (Place{4, 0}));
}

TEST(Crowds, AgentsWithOneGoalGatherAndRest) {
    const Map map = halls(3);
    Crowd crowd(map);
    for (int i = 0; i < 40; ++i) crowd.add({i / 20, i % 20}, {40, 10});
    run_crowd(crowd, map, 150);
    const std::vector<Place> gathered = crowd.places();
    EXPECT_EQ(crowd.step(), gathered);
    EXPECT_EQ(std::ranges::count(gathered, Place{40, 10}), 1);
    for (const Place place : gathered) EXPECT_LT(std::abs(place.x - 40) + std::abs(place.y - 10), 9);
}

// The map is too large for whole tables, and the edits are too many to take in at once.
TEST(Crowds, NeverCollideWhileEverythingChangesAndThenAllArrive) {
    Random random(1);
    Map map{.grid = Grid(130, 130)};
    Crowd crowd(map);
    const std::vector<MapTrip> trips = random_trips(random, open_cells(map), 400);
    for (const MapTrip& trip : std::span(trips).first(300)) crowd.add(trip.start, trip.goal);
    for (const MapTrip& trip : std::span(trips).last(100)) {
        for (int edit = 0; edit < 20; ++edit) map.set_open(to_place(random_point(random, map.grid)), false);
        crowd.set_goal(random() % crowd.places().size(), trip.goal);
        if (random() % 4 == 0) crowd.remove(random() % crowd.places().size());
        run_crowd(crowd, map, 1);
    }
    detail::each_cell(map, [&](Place cell) { map.set_open(cell, true); });
    EXPECT_LT(run_crowd(crowd, map, 400), 400);
}

TEST(Crowds, RefuseBadAgentsAndStayUsable) {
    const Map map{.grid = drawn({"...#"})};
    Crowd crowd(map);
    EXPECT_TRUE(crowd.step().empty());
    EXPECT_EQ(crowd.add({0}, {0}), 0);
    EXPECT_EQ(message_of<BlockedError>([&] { return crowd.add({0}, {1}); }),
              "agent 1: the start 0,0 is the cell of agent 0");
    EXPECT_THROW(crowd.add({3}, {1}), BlockedError);
    EXPECT_THROW(crowd.add({1}, {4}), OutsideError);
    EXPECT_THROW(crowd.set_goal(0, {4}), OutsideError);
    EXPECT_THROW(crowd.remove(1), InputError);
    EXPECT_EQ(crowd.add({2}, {1}), 1);
    crowd.remove(0);
    EXPECT_EQ(crowd.step(), std::vector<Place>{{1}});
}

TEST(Crowds, TheUnitsOfTheArmyExampleNeverCollide) {
    Map level = read_map(MAZEPATH_SOURCE_DIR "/examples/fort.tmx", {.layer = "ground"});
    army::Army army(level);
    for (int tick = 0; tick < 100; ++tick) {
        const std::array before{army.soldiers(), army.boats()};
        army.play_tick();
        const StepRule is_step = [](Place from, Place to) {
            return std::abs(from.x - to.x) + std::abs(from.y - to.y) == 1;
        };
        EXPECT_EQ(fault_in_tick(is_step, before[0], army.soldiers()) + fault_in_tick(is_step, before[1], army.boats()),
                  "");
    }
    EXPECT_GT(army.arrivals(), 100);
}

}  // namespace
}  // namespace mazepath::test
