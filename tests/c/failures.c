/* Each failure is a code with a message, and structs of other releases are told by their size. */
#include <stdlib.h>

#include "check.h"

static void refuses_bad_maps(void) {
    const uint8_t wall = 0;
    mazepath_map* map = NULL;
    FAILS(mazepath_parse_map("S..\n.G\n...\n", 11, NULL, &map), MAZEPATH_BAD_INPUT, "line 2");
    FAILS(mazepath_read_map("no such maze.txt", NULL, &map), MAZEPATH_FILE, "no such maze.txt");
    FAILS(mazepath_map_of_walls(at(2000000, 2000000), &wall, &map), MAZEPATH_TOO_LARGE, "limit");
    FAILS(mazepath_map_of_walls(at(1, 1), NULL, &map), MAZEPATH_BAD_INPUT, "NULL");
    FAILS(mazepath_map_of_walls(at(1, 1), &wall, NULL), MAZEPATH_BAD_INPUT, "NULL");
    CHECK(map == NULL);
    mazepath_free_map(map);
}

static void refuses_bad_queries(const mazepath_map* map, mazepath_solver* solver) {
    const mazepath_place places[] = {{1, 0, 0}, {99, 0, 0}};
    const mazepath_result* result = NULL;
    mazepath_solver* other = NULL;
    mazepath_rules rules;
    mazepath_query query = trip(&places[0], NULL);
    FAILS(mazepath_find_path(solver, &query, &result), MAZEPATH_ON_WALL, "wall");
    query = trip(&places[1], NULL);
    FAILS(mazepath_find_path(solver, &query, &result), MAZEPATH_OUTSIDE, "outside");
    query = trip(NULL, NULL);
    query.algorithm = "jps";
    FAILS(mazepath_find_path(solver, &query, &result), MAZEPATH_UNSUPPORTED, "`algorithm = jps`");
    FAILS(mazepath_find_path(NULL, NULL, &result), MAZEPATH_BAD_INPUT, "NULL");
    mazepath_default_rules(&rules, sizeof rules);
    rules.moves = "7";
    FAILS(mazepath_new_solver(map, &rules, &other), MAZEPATH_BAD_INPUT, "knight");
    CHECK(result == NULL && other == NULL);
}

static void takes_a_shorter_struct(const mazepath_map* map, mazepath_solver* solver) {
    /* On the heap, where the sanitizers see a byte too many. */
    const size_t size = offsetof(mazepath_query, corridor) + 1;
    void* const older = malloc(size);
    const mazepath_result* result = NULL;
    mazepath_query query = trip(NULL, NULL);
    mazepath_default_query((mazepath_query*)older, size);
    CHECK(cost_on(map, NULL, (mazepath_query*)older) == 4);
    free(older);
    query.size += 8;
    FAILS(mazepath_find_path(solver, &query, &result), MAZEPATH_BAD_INPUT, "later release");
    mazepath_default_query(&query, sizeof(void*));
    FAILS(mazepath_find_path(solver, &query, &result), MAZEPATH_BAD_INPUT, "sizeof");
}

static bool stop(void* calls, uint64_t done, uint64_t total) {
    CHECK(total == 0 || done <= total);
    ++*(int*)calls;
    return false;
}

static void stops_on_request(void) {
    static const uint8_t open[400 * 400] = {0};
    const mazepath_place ends[] = {{0, 0, 0}, {399, 399, 0}};
    mazepath_query query = trip(&ends[0], &ends[1]);
    mazepath_map* map = NULL;
    mazepath_solver* solver = NULL;
    const mazepath_result* result = NULL;
    int calls = 0;
    OK(mazepath_map_of_walls(at(400, 400), open, &map));
    OK(mazepath_new_solver(map, NULL, &solver));
    query.algorithm = "dfs";
    mazepath_watch(solver, stop, &calls);
    CHECK(mazepath_find_path(solver, &query, &result) == MAZEPATH_STOPPED && calls == 1);
    mazepath_watch(solver, NULL, NULL);
    query.algorithm = "bfs";
    OK(mazepath_find_path(solver, &query, &result));
    CHECK(result->cost == 798);
    mazepath_free_result(result);
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}

void test_failures(void) {
    mazepath_map* const map = map_of("S#G\n...\n", NULL);
    mazepath_solver* solver = NULL;
    OK(mazepath_new_solver(map, NULL, &solver));
    refuses_bad_maps();
    refuses_bad_queries(map, solver);
    takes_a_shorter_struct(map, solver);
    stops_on_request();
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}
