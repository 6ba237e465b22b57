/* Plans for many agents, and crowds. */
#include "check.h"

static const mazepath_place lefts_first[] = {{0, 0, 0}, {4, 0, 0}};
static const mazepath_place rights_first[] = {{4, 0, 0}, {0, 0, 0}};

static bool is_same(mazepath_place a, mazepath_place b) { return is_at(a, b.x, b.y); }

static mazepath_place cell_at(mazepath_places path, size_t tick) {
    return path.items[tick < path.count ? tick : path.count - 1];
}

/* The two agents swap the ends of the top row, and never share a cell or swap places. */
static void check_swap(const mazepath_plan* plan) {
    CHECK(plan->count == 2);
    const mazepath_places one = plan->paths[0];
    const mazepath_places other = plan->paths[1];
    const size_t last = (size_t)plan->makespan;
    CHECK(is_at(cell_at(one, 0), 0, 0) && is_at(cell_at(one, last), 4, 0));
    CHECK(is_at(cell_at(other, 0), 4, 0) && is_at(cell_at(other, last), 0, 0));
    CHECK(plan->cost == (int64_t)(one.count + other.count - 2));
    for (size_t tick = 1; tick <= last; ++tick) {
        CHECK(!is_same(cell_at(one, tick), cell_at(other, tick)));
        CHECK(!is_same(cell_at(one, tick), cell_at(other, tick - 1)) ||
              !is_same(cell_at(other, tick), cell_at(one, tick - 1)));
    }
}

static void plans_a_swap(mazepath_map* map) {
    const mazepath_plan* plan = NULL;
    mazepath_mapf_options options;
    OK(mazepath_mapf(map, NULL, lefts_first, rights_first, 2, NULL, &plan));
    check_swap(plan);
    mazepath_free_plan(plan);

    mazepath_default_mapf_options(&options, sizeof options);
    options.exact = true;
    OK(mazepath_mapf(map, NULL, lefts_first, rights_first, 2, &options, &plan));
    check_swap(plan);
    CHECK(plan->status == MAZEPATH_FOUND && plan->exact && plan->reason[0] == '\0');
    CHECK(plan->cost == 11 && plan->lower_bound == 11 && plan->makespan == 6);
    mazepath_free_plan(plan);

    OK(mazepath_set_open(map, at(2, 1), false));
    OK(mazepath_mapf(map, NULL, lefts_first, rights_first, 2, NULL, &plan));
    CHECK(plan->status == MAZEPATH_NO_PATH && plan->count == 0 && plan->reason[0] != '\0');
    mazepath_free_plan(plan);
    OK(mazepath_set_open(map, at(2, 1), true));
}

static void refuses_bad_agents(const mazepath_map* map) {
    const mazepath_place on_wall[] = {{0, 0, 0}, {0, 1, 0}};
    const mazepath_place twice[] = {{0, 0, 0}, {0, 0, 0}};
    const mazepath_plan* plan = NULL;
    mazepath_mapf_options options;
    mazepath_rules rules;
    FAILS(mazepath_mapf(map, NULL, on_wall, rights_first, 2, NULL, &plan), MAZEPATH_ON_WALL, "agent 1");
    FAILS(mazepath_mapf(map, NULL, twice, rights_first, 2, NULL, &plan), MAZEPATH_BAD_INPUT, "agent 1");
    FAILS(mazepath_mapf(map, NULL, NULL, rights_first, 2, NULL, &plan), MAZEPATH_BAD_INPUT, "NULL");
    mazepath_default_rules(&rules, sizeof rules);
    rules.turn_cost = 1;
    FAILS(mazepath_mapf(map, &rules, lefts_first, rights_first, 2, NULL, &plan), MAZEPATH_UNSUPPORTED, "`turn_cost`");
    mazepath_default_mapf_options(&options, sizeof options);
    options.seconds = -1;
    FAILS(mazepath_mapf(map, NULL, lefts_first, rights_first, 2, &options, &plan), MAZEPATH_BAD_INPUT, "`seconds`");
    options.size += 8;
    FAILS(mazepath_mapf(map, NULL, lefts_first, rights_first, 2, &options, &plan), MAZEPATH_BAD_INPUT, "later release");
    CHECK(plan == NULL);
}

static bool for_a_moment(void* stopped, uint64_t milliseconds, uint64_t total) {
    *(bool*)stopped = total > 0 && milliseconds >= 200;
    return !*(bool*)stopped;
}

/* Half of a room's cells have agents, so no plan is soon proved the cheapest. */
static void keeps_the_plan_when_stopped(void) {
    static const uint8_t open[10 * 10] = {0};
    mazepath_place starts[50];
    mazepath_place goals[50];
    mazepath_map* map = NULL;
    const mazepath_plan* plan = NULL;
    mazepath_mapf_options options;
    bool stopped = false;
    for (int32_t i = 0; i < 50; ++i) {
        starts[i] = at(i % 10, i / 10);
        goals[i] = at(9 - (i % 10), 9 - (i / 10));
    }
    OK(mazepath_map_of_walls(at(10, 10), open, &map));
    mazepath_default_mapf_options(&options, sizeof options);
    options.seconds = 600;
    options.progress = for_a_moment;
    options.user = &stopped;
    OK(mazepath_mapf(map, NULL, starts, goals, 50, &options, &plan));
    CHECK(stopped && plan->count == 50);
    mazepath_free_plan(plan);
    mazepath_free_map(map);
}

/* It frees the map, which the crowd keeps alive. */
static void moves_a_crowd(mazepath_map* map) {
    mazepath_crowd* crowd = NULL;
    mazepath_places places = {NULL, 0};
    size_t agent = 9;
    OK(mazepath_new_crowd(map, NULL, &crowd));
    OK(mazepath_crowd_add(crowd, at(4, 0), at(4, 0), &agent));
    OK(mazepath_crowd_add(crowd, at(0, 0), at(2, 1), &agent));
    CHECK(agent == 1);
    FAILS(mazepath_crowd_add(crowd, at(0, 0), at(1, 0), &agent), MAZEPATH_ON_WALL, "agent 1");
    FAILS(mazepath_crowd_remove(crowd, 2), MAZEPATH_BAD_INPUT, "agent 2");
    OK(mazepath_crowd_step(crowd, &places));
    CHECK(places.count == 2 && is_at(places.items[0], 4, 0) && is_at(places.items[1], 1, 0));

    OK(mazepath_set_open(map, at(2, 0), false));
    OK(mazepath_set_open(map, at(1, 1), true));
    mazepath_free_map(map);
    OK(mazepath_crowd_step(crowd, &places));
    CHECK(is_at(places.items[1], 1, 1));

    OK(mazepath_crowd_remove(crowd, 0));
    OK(mazepath_crowd_set_goal(crowd, 0, at(0, 0)));
    OK(mazepath_crowd_goals(crowd, &places));
    CHECK(places.count == 1 && is_at(places.items[0], 0, 0));
    OK(mazepath_crowd_places(crowd, &places));
    CHECK(places.count == 1 && is_at(places.items[0], 1, 1));
    mazepath_free_crowd(crowd);
}

void test_agents(void) {
    mazepath_map* const map = map_of(".....\n##.##\n", NULL);
    plans_a_swap(map);
    refuses_bad_agents(map);
    keeps_the_plan_when_stopped();
    moves_a_crowd(map);
}
