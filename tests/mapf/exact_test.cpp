// The exact search and the proof that there is no plan, against a search of all the joint states.
#include "mapf/joint_search.hpp"
#include "mapf/lacam.hpp"
#include "mapf/lazy_cbs.hpp"
#include "mapf/trips.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

struct Tally {
    int delayed = 0;
    int unsolvable = 0;
    int proved_by_cbs = 0;
};

// The searches help each other, which could hide a fault. So this runs one prover alone, from the first plan. Returns
// whether it finishes within so much work.
template <class Prover>
bool proves(const Map& map, const Rules& rules, std::span<const MapTrip> trips, std::int64_t least,
            std::uint64_t work) {
    namespace inner = detail::mapf;
    const Control control;
    inner::Roadmap roadmap(map, rules);
    roadmap.catch_up();
    inner::Instance instance(roadmap, trips);
    instance.make_tables(1U << 30U, roadmap.size(), 1, control);
    inner::Effort unlimited({UINT64_MAX}, control);
    std::vector<inner::Path> paths = inner::find_first_plan(instance, 1U << 30U, unlimited).paths;
    std::int64_t bound = instance.cost_alone();
    inner::Effort effort({work}, control);
    Prover(instance, 1U << 30U).run(paths, bound, effort);
    EXPECT_LE(bound, least);
    EXPECT_GE(inner::cost_of(paths), least);
    return bound == inner::cost_of(paths);
}

void compare(const Map& map, const Rules& rules, const StepRule& is_step, std::span<const MapTrip> trips,
             Tally& tally) {
    const std::vector<Place> cells = open_cells(map);
    std::int64_t alone = 0;
    for (const MapTrip& trip : trips) alone += least_cost(is_step, cells, {&trip, 1}).value_or(-1'000'000);
    if (alone < 0) {
        EXPECT_THROW(std::ignore = mapf(map, trips, rules), InputError);
        return;
    }
    const std::optional<std::int64_t> least = least_cost(is_step, cells, trips);
    const MapfPlan first = mapf(map, trips, rules, {.seconds = 0});
    ASSERT_EQ(first.status, least ? Status::found : Status::no_path);
    if (!least) {
        ++tally.unsolvable;
        return;
    }
    EXPECT_EQ(fault_in_plan(is_step, trips, first), "");
    EXPECT_EQ(first.lower_bound, alone);
    const MapfPlan exact = mapf(map, trips, rules, {.exact = true});
    EXPECT_EQ(fault_in_plan(is_step, trips, exact), "");
    EXPECT_TRUE(exact.status == Status::found && exact.exact);
    EXPECT_EQ(exact.cost, *least);
    EXPECT_TRUE(proves<detail::mapf::JointSearch>(map, rules, trips, *least, 10'000'000));
    const bool is_proved = proves<detail::mapf::LazyCbs>(map, rules, trips, *least, 30'000);
    tally.delayed += *least > alone ? 1 : 0;
    tally.proved_by_cbs += *least > alone && is_proved ? 1 : 0;
}

Tally compare_on_grids(int cases, Point largest, int agents, int wall_percent) {
    Tally tally;
    for (int seed = 0; seed < cases && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Map map{.grid = random_grid(random, between(random, largest.x - 1, largest.x),
                                          between(random, largest.y - 1, largest.y), wall_percent)};
        if (open_cells(map).empty()) continue;
        compare(map, {}, four_moves_on(map), random_trips(random, middle_component(map), agents), tally);
    }
    EXPECT_GT(tally.proved_by_cbs, tally.delayed / 2);
    return tally;
}

TEST(ExactPlans, OfTwoAndThreeAgentsAmongWalls) {
    for (const int agents : {2, 3}) {
        const Tally tally = compare_on_grids(1000, {5, 3}, agents, 25);
        EXPECT_GT(tally.delayed, 150);
        EXPECT_GT(tally.unsolvable, 50);
    }
}

TEST(ExactPlans, OfFourAndFiveAgentsWithLittleRoom) {
    for (const auto& [agents, largest] : {std::pair{4, Point{4, 2}}, {5, {3, 2}}}) {
        const Tally tally = compare_on_grids(300, largest, agents, 8);
        EXPECT_GT(tally.delayed, 30);
        EXPECT_GT(tally.unsolvable, 50);
    }
}

TEST(ExactPlans, OfThreeAgentsOnOpenGround) { EXPECT_GT(compare_on_grids(150, {5, 5}, 3, 5).delayed, 15); }

// Takes out of a random puzzle all that makes steps differ.
void make_steps_equal(Puzzle& puzzle) {
    Map& map = puzzle.map;
    const Rules old = puzzle.rules;
    Rules& rules = puzzle.rules = {.moves = old.moves,
                                   .cut_corners = old.cut_corners,
                                   .hex_layout = old.hex_layout,
                                   .offsets = old.offsets,
                                   .wrap = old.wrap,
                                   .max_climb = old.max_climb,
                                   .max_drop = old.max_drop};
    if (rules.moves == Moves::eighteen || rules.moves == Moves::twenty_six) rules.moves = Moves::six;
    if (rules.moves == Moves::sixteen) rules.moves = Moves::eight;
    if (rules.moves == Moves::eight) rules.diagonal_cost = 1;
    map.keys.clear();
    for (const Place cell : open_cells(map)) map.set_cost(cell, 1);
    for (const Link& link : map.links.list()) {
        map.remove_link(link.from, link.to);
        map.add_link({link.from, link.to});
    }
}

TEST(ExactPlans, UnderEveryRuleWhoseStepsTakeOneTick) {
    Tally tally;
    std::set<std::string> features;
    for (int seed = 0; seed < 2500 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Puzzle puzzle(random);
        make_steps_equal(puzzle);
        const std::vector<Place> cells = open_cells(puzzle.map);
        if (cells.size() > 30) continue;
        const StepRule is_step = [&](Place from, Place to) { return puzzle.cost_of({from, to}) < HUGE_VAL; };
        const int before = tally.delayed;
        compare(puzzle.map, puzzle.rules, is_step, random_trips(random, cells, cells.size() > 12 ? 2 : 3), tally);
        if (tally.delayed > before) features.insert(puzzle.features.begin(), puzzle.features.end());
    }
    for (const char* feature :
         {"4", "8", "6", "hex", "knight", "offsets", "floors", "links", "wrap", "arrows", "heights"})
        EXPECT_TRUE(features.contains(feature)) << feature;
    EXPECT_GT(tally.unsolvable, 20);
}

// All the shortest paths of the two collide somewhere in a square of 38 by 38 cells.
TEST(ExactPlans, OfTwoAgentsWhoseWaysCrossOnOpenGround) {
    const Map map{.grid = Grid(40, 40)};
    const std::vector<MapTrip> trips{{{0, 1}, {39, 38}}, {{1, 0}, {38, 39}}};
    const MapfPlan plan = mapf(map, trips, {}, {.exact = true});
    EXPECT_EQ(fault_in_plan(four_moves_on(map), trips, plan), "");
    EXPECT_EQ(plan.cost, 2 * 76 + 1);
    EXPECT_TRUE(plan.exact);
}

// No search of joint states can check these. But two proofs from different plans must agree, and no plan may cost less.
TEST(ExactPlans, OfTwoDozenAgents) {
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const Map map{.grid = random_grid(random, 20, 20, 15)};
        const std::vector<MapTrip> trips = random_trips(random, middle_component(map), 24);
        const MapfPlan plan = mapf(map, trips, {}, {.exact = true});
        EXPECT_EQ(fault_in_plan(four_moves_on(map), trips, plan), "");
        EXPECT_TRUE(plan.exact);
        EXPECT_TRUE(proves<detail::mapf::LazyCbs>(map, {}, trips, plan.cost, 100'000'000));
        EXPECT_GE(mapf(map, trips).cost, plan.cost);
    }
}

TEST(PlanOracle, FindsEachKindOfFault) {
    const Map map{.grid = drawn({"...#"})};
    const auto fault = [&](std::vector<Place> before, std::vector<Place> after) {
        return fault_in_tick(four_moves_on(map), before, after);
    };
    EXPECT_EQ(fault({{0}, {1}}, {{1}, {2}}), "");
    EXPECT_EQ(fault({{0}, {1}}, {{1}, {0}}), "agent 1 swaps with another");
    EXPECT_EQ(fault({{0}, {1}}, {{1}, {1}}), "agent 1 meets another");
    EXPECT_EQ(fault({{0}}, {{2}}), "agent 0 makes no legal step");
    EXPECT_EQ(fault({{2}}, {{3}}), "agent 0 makes no legal step");
}

}  // namespace
}  // namespace mazepath::test
