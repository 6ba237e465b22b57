// Plans for many agents: their kinds of map, their options, their limits and their errors.
#include "mapf/lacam.hpp"
#include "mapf/traffic.hpp"
#include "mapf/trips.hpp"

namespace mazepath::test {
namespace {

struct Scenario {
    Scenario(Grid grid, std::size_t agents) : map{.grid = std::move(grid)} {
        Random random(agents);
        trips = random_trips(random, middle_component(map), agents);
    }

    [[nodiscard]] MapfPlan plan(const MapfOptions& options = {}, const Control& control = {}) const {
        MapfPlan found = mapf(map, trips, {}, options, control);
        EXPECT_EQ(fault_in_plan(four_moves_on(map), trips, found), "");
        return found;
    }

    Map map;
    std::vector<MapTrip> trips;
};

Grid rubble(int side) {
    Random random(1);
    return random_grid(random, side, side, 15);
}

TEST(Plans, OneAgentWaitsInASiding) {
    const Map map{.grid = drawn({".....", "##.##"})};
    const std::vector<MapTrip> trips{{{0, 0}, {4, 0}}, {{4, 0}, {0, 0}}};
    const MapfPlan plan = mapf(map, trips);
    EXPECT_EQ(fault_in_plan(four_moves_on(map), trips, plan), "");
    EXPECT_EQ(plan.status, Status::found);
    EXPECT_EQ(std::tuple(plan.cost, plan.makespan, plan.lower_bound, plan.exact), std::tuple(11, 6, 11, true));
    EXPECT_EQ(mapf(map, trips, {}, {.seconds = 0}).lower_bound, 8);
    EXPECT_TRUE(mapf(map, {}).exact);
}

TEST(Plans, AreFoundInDenseCrowdsAndInMazes) {
    EXPECT_EQ(Scenario(rubble(24), 280).plan().status, Status::found);
    EXPECT_EQ(Scenario(Grid(8, 8), 60).plan().status, Status::found);
    for (const std::uint64_t seed : {1, 2, 3})
        EXPECT_EQ(Scenario(generate({.width = 61, .height = 61, .seed = seed}), 15).plan().status, Status::found);
}

TEST(Plans, DoNotDependOnThreadsOrOnTheMachine) {
    const Scenario scenario(rubble(100), 200);
    const MapfPlan plan = scenario.plan({.threads = 1});
    EXPECT_EQ(scenario.plan({.threads = 3}).paths, plan.paths);
    EXPECT_LT(plan.cost, scenario.plan({.seconds = 0}).cost);
}

// The search is stopped by its count of reports and not by the clock, so that a slow machine gives the same verdict.
TEST(Plans, ImproveOnSeveralThreadsUntilTheyAreStopped) {
    const Scenario scenario(rubble(24), 100);
    const MapfPlan first = scenario.plan({.seconds = 0});
    for (const unsigned threads : {1, 3}) {
        std::stop_source source;  // NOLINT(misc-const-correctness): only libstdc++ 12 lets a const one stop
        int reports = 0;
        const auto count = [&](std::uint64_t /*done*/, std::uint64_t total) {
            EXPECT_EQ(total, 3'600'000);
            if (++reports == 400) source.request_stop();
        };
        const MapfPlan plan = scenario.plan({.seconds = 3600, .threads = threads}, {source.get_token(), count});
        EXPECT_EQ(plan.status, Status::found);
        EXPECT_LT(plan.cost - plan.lower_bound, (first.cost - first.lower_bound) * 2 / 3);
    }
}

TEST(Plans, AreCheaperInAJamOnceTheTrafficIsSpread) {
    namespace inner = detail::mapf;
    Grid shelves(61, 21);
    for (Point cell; cell.y < 21; ++cell.y) {
        for (cell.x = 0; cell.x < 61; ++cell.x) shelves.set_open(cell, cell.x % 6 == 0 || cell.y % 2 == 0);
    }
    const Scenario scenario(shelves, 200);
    const Control control;
    inner::Roadmap roadmap(scenario.map, {});
    roadmap.catch_up();
    inner::Instance instance(roadmap, scenario.trips);
    instance.make_tables(1U << 30U, roadmap.size(), 1, control);
    inner::Effort effort({100'000'000}, control);
    const auto delay_with = [&](std::span<const inner::DistanceTable> guides) {
        const inner::FirstPlan plan = inner::find_first_plan(instance, 1U << 30U, effort, guides);
        EXPECT_EQ(plan.status, Status::found);
        return inner::cost_of(plan.paths) - instance.cost_alone();
    };
    inner::Traffic traffic(instance);
    for (int round = 0; round < 3; ++round) traffic.reroute(effort);
    EXPECT_LT(delay_with(traffic.guides()), delay_with({}) * 5 / 6);
    EXPECT_EQ(scenario.plan({.seconds = 0.5}).status, Status::found);
}

TEST(Plans, AStopBeforeThereIsAPlanThrows) {
    const Control control{.progress = [](std::uint64_t, std::uint64_t) { throw Stopped(); }};
    EXPECT_THROW(std::ignore = Scenario(rubble(24), 10).plan({}, control), Stopped);
}

TEST(Plans, AnExactSearchThatEndsEarlyGivesItsBest) {
    const Scenario scenario(rubble(24), 150);
    const MapfPlan plan = scenario.plan({.seconds = 0.05, .exact = true});
    EXPECT_EQ(plan.status, Status::limit);
    EXPECT_FALSE(plan.exact);
    EXPECT_EQ(plan.reason.text(), "the plan is not proved the cheapest; plan fewer agents, or give more --seconds");
}

TEST(Plans, KeepToBandsWhereWholeTablesDoNotFit) {
    const Scenario scenario(rubble(200), 400);
    const MapSolver solver(scenario.map);
    double alone = 0;
    for (const MapTrip& trip : scenario.trips) alone += solver.distance(trip.start, trip.goal);
    // With the less memory, the bands have no margin, and agents are pushed out of them.
    for (const std::uint64_t max_bytes : {20'000'000, 2'000'000'000})
        EXPECT_EQ(scenario.plan({.max_bytes = max_bytes}).lower_bound, alone);
    EXPECT_EQ(scenario.plan({.seconds = 0.01, .exact = true, .max_bytes = 30'000'000}).status, Status::limit);
}

TEST(Plans, EndAtTheirLimits) {
    const Scenario scenario(rubble(200), 400);
    for (const std::uint64_t max_bytes : {1000, 5'000'000}) {
        const MapfPlan plan = mapf(scenario.map, scenario.trips, {}, {.max_bytes = max_bytes});
        EXPECT_TRUE(plan.status == Status::limit && plan.paths.empty());
        EXPECT_EQ(plan.reason.text(), "the search needs more memory; plan fewer agents, or raise --max-mb");
    }
    const MapfPlan plan = mapf(scenario.map, std::vector<MapTrip>(max_agents + 1));
    EXPECT_EQ(plan.status, Status::limit);
    EXPECT_EQ(plan.reason.text(), "the agents are past the limit of 100000; plan fewer");
}

TEST(Plans, ALineOfAgentsMovesAsOne) {
    constexpr int count = 30'000;
    const Map map{.grid = Grid(count + 1, 1)};
    std::vector<MapTrip> trips;
    trips.reserve(count);
    for (int x = 0; x < count; ++x) trips.push_back({{x}, {x + 1}});
    EXPECT_EQ(mapf(map, trips).cost, count);
}

TEST(Plans, TwoStuckAgentsAreFoundAmongMany) {
    Scenario scenario(Grid(20, 20), 0);
    for (int x = 0; x < 20; ++x) scenario.map.set_open({x, 1}, false);
    Random random(1);
    scenario.trips = random_trips(random, middle_component(scenario.map), 50);
    scenario.trips.insert(scenario.trips.end(), {{{0, 0}, {19, 0}}, {{9, 0}, {3, 0}}});
    const MapfPlan plan = mapf(scenario.map, scenario.trips);
    EXPECT_EQ(plan.status, Status::no_path);
    EXPECT_EQ(plan.reason.text(), "agent 50 and the other agent in its part of the map cannot get past each other");
}

TEST(Plans, AgentsKeepTheirOrderInALongCorridorOrRing) {
    const Map map{.grid = Grid(3000, 1)};
    std::vector<MapTrip> trips;
    trips.reserve(10);
    for (int agent = 0; agent < 10; ++agent) trips.push_back({{300 * agent}, {(300 * agent + 700) % 3000}});
    EXPECT_EQ(mapf(map, trips).status, Status::no_path);
    EXPECT_EQ(mapf(map, trips, {.wrap = Wrap::x}).cost, 7000);
    std::swap(trips[3].goal, trips[4].goal);
    EXPECT_EQ(mapf(map, trips, {.wrap = Wrap::x}).status, Status::no_path);
}

TEST(Plans, CountTheCellsOfThinWallMazesAndOfRenumberedLevels) {
    const Map thin = map_of("+-+-+-+\n      |\n+-+ +-+\n| | | |\n+-+-+-+\n");
    const MapfPlan plan = mapf(thin, std::vector<MapTrip>{{{0, 0}, {2, 0}}, {{2, 0}, {0, 0}}}, {}, {.exact = true});
    EXPECT_EQ(plan.cost, 7);
    EXPECT_EQ(std::ranges::count(plan.paths[0], Place{1, 1}) + std::ranges::count(plan.paths[1], Place{1, 1}), 1);

    Map level{.grid = drawn({"...", "#.#"})};
    level.frame.first_tile = {-17, -3};
    const std::vector<MapTrip> trips{{{-17, -3}, {-15, -3}}, {{-15, -3}, {-17, -3}}};
    EXPECT_EQ(fault_in_plan(four_moves_on(level), trips, mapf(level, trips)), "");
}

TEST(Plans, CrossOnlyTheSidesOfCellsByDefault) {
    const std::vector<MapTrip> trip{{{0, 0}, {2, 3}}};
    const auto cost_with = [&](Moves implied, const Rules& rules = {}) {
        return mapf({.grid = Grid(4, 4), .moves = implied}, trip, rules).cost;
    };
    EXPECT_EQ(cost_with(Moves::eight), 5);
    EXPECT_EQ(cost_with(Moves::hex), 4);
    EXPECT_EQ(cost_with(Moves::four, {.moves = Moves::eight, .diagonal_cost = 1}), 3);
    Map volume{.grid = Grid(2, 4), .moves = Moves::twenty_six};
    volume.split_into_floors(2);
    EXPECT_EQ(mapf(volume, std::vector<MapTrip>{{{0, 0, 0}, {1, 1, 1}}}).cost, 3);
}

TEST(Plans, RefuseStepsThatDifferByName) {
    const std::vector<MapTrip> trip{{{0, 0}, {1, 0}}};
    const auto refusal = [&](const Map& map, const Rules& rules) {
        return message_of<UnsupportedError>([&] { return mapf(map, trip, rules); });
    };
    Map map{.grid = Grid(4, 4)};
    for (const auto& [rules, name] :
         std::vector<std::pair<Rules, std::string>>{{{.moves = Moves::eight}, "--moves 8"},
                                                    {{.moves = Moves::sixteen}, "--moves 16"},
                                                    {{.moves = Moves::any}, "--moves any"},
                                                    {{.radius = 0.4}, "--radius"},
                                                    {{.cell_size = CellSize{1, 2}}, "--cell-size"},
                                                    {{.turn_cost = 1}, "--turn-cost"},
                                                    {{.unit = 2}, "--unit"},
                                                    {{.slide = true}, "--slide"}})
        EXPECT_TRUE(refusal(map, rules).starts_with(name)) << refusal(map, rules);
    EXPECT_TRUE(refusal({.grid = drawn({"125"})}, {}).starts_with("--costs that differ"));
    EXPECT_EQ(mapf({.grid = drawn({"33#"})}, trip).cost, 1);
    const Map tiles = map_of("..~\n", {.tiles = true});
    EXPECT_TRUE(refusal(tiles, {.tile_costs = ".=1,~=2"}).starts_with("--tile-costs that differ"));
    EXPECT_EQ(mapf(tiles, trip, {.tile_costs = ".=2,~=wall"}).cost, 1);
    map.add_link({{0, 0}, {3, 3}, 2});
    EXPECT_EQ(
        refusal(map, {}),
        "the link from 0,0 to 3,3 in --links costs 2, and a step costs 1; for many agents they must cost the same");
}

TEST(Plans, BadEndsNameTheirAgent) {
    const Map map{.grid = drawn({"...#."})};
    const auto error = [&](MapTrip second) {
        return message_of<InputError>([&] { return mapf(map, std::vector<MapTrip>{{{0}, {1}}, second}); });
    };
    EXPECT_EQ(error({{0}, {2}}), "agent 1: the start 0,0 is also that of agent 0; each agent needs a cell of its own");
    EXPECT_EQ(error({{2}, {1}}), "agent 1: the goal 1,0 is also that of agent 0; each agent needs a cell of its own");
    EXPECT_EQ(error({{2}, {3}}), "agent 1: the goal 3,0 is on a wall; choose an open cell (X,Y is column then row)");
    EXPECT_EQ(error({{2}, {4}}), "agent 1: the goal 4,0 cannot be reached from the start 2,0, even alone");
    EXPECT_TRUE(error({{5}, {2}}).starts_with("agent 1: the start 5,0 is outside the map"));
    EXPECT_THROW(std::ignore = mapf(map, {}, {}, {.seconds = NAN}), InputError);
}

}  // namespace
}  // namespace mazepath::test
