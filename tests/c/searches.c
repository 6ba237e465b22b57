/* Paths, fields, batches, sliced searches and the index. */
#include <math.h>
#include <string.h>

#include "check.h"

/* The maze of seed 7 is 41 by 21, and these are its ends. */
static const mazepath_place entry = {1, 0, 0};
static const mazepath_place exit_cell = {39, 20, 0};
static const double steps = 86;

static void finds_a_path(mazepath_solver* solver) {
    mazepath_query query = trip(NULL, NULL);
    const mazepath_result* result = NULL;
    bool answer = false;
    query.algorithm = "backtrack";
    query.letters = true;
    OK(mazepath_find_path(solver, &query, &result));
    CHECK(result->status == MAZEPATH_FOUND && result->cost == steps && result->path.count == 87);
    CHECK(is_at(result->start, 1, 0) && is_at(result->path.items[86], 39, 20));
    CHECK(strcmp(result->algorithm, "backtrack") == 0 && strlen(result->letters) == 86);
    OK(mazepath_is_walkable(solver, result->path, &answer));
    CHECK(answer);
    mazepath_free_result(result);

    query = trip(&entry, NULL);
    query.named_goals = "bottom";
    query.max_cost = steps - 1;
    OK(mazepath_find_path(solver, &query, &result));
    CHECK(result->status == MAZEPATH_NO_PATH && result->cost == HUGE_VAL && result->path.count == 0);
    mazepath_free_result(result);
}

static void gives_hint(const char* text, const char* expected) {
    mazepath_map* map = map_of(text, NULL);
    mazepath_solver* solver = NULL;
    const mazepath_bytes* hint = NULL;
    OK(mazepath_new_solver(map, NULL, &solver));
    OK(mazepath_explain_no_path(solver, NULL, &hint));
    CHECK(hint->count == strlen(expected) && memcmp(hint->items, expected, hint->count) == 0);
    mazepath_free_bytes(hint);
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}

static void finds_a_line_at_any_angle(void) {
    mazepath_map* map = map_of("S...\n###.\nG...\n", NULL);
    mazepath_solver* solver = NULL;
    const mazepath_result* result = NULL;
    mazepath_rules rules;
    bool answer = false;
    mazepath_default_rules(&rules, sizeof rules);
    rules.moves = "any";
    OK(mazepath_new_solver(map, &rules, &solver));
    OK(mazepath_find_path(solver, NULL, &result));
    CHECK(result->exact && result->steps == 3 && result->path.count == 0 && result->line.count == 4);
    CHECK(result->line.items[1].x == 2.5 && result->line.items[1].y == 0.5);
    OK(mazepath_is_line_walkable(solver, result->line, &answer));
    CHECK(answer);
    OK(mazepath_set_open(map, at(3, 1), false));
    OK(mazepath_is_line_walkable(solver, result->line, &answer));
    CHECK(!answer);
    mazepath_free_result(result);
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}

static void answers_questions(mazepath_solver* solver) {
    mazepath_place place = at(0, 0);
    bool answer = true;
    OK(mazepath_is_usable(solver, place, &answer));
    CHECK(!answer);
    OK(mazepath_are_connected(solver, entry, exit_cell, &answer));
    CHECK(answer);
    OK(mazepath_has_line_of_sight(solver, entry, exit_cell, &answer));
    CHECK(!answer);
    OK(mazepath_nearest_usable(solver, place, &place));
    CHECK(is_at(place, 1, 0));
}

static void follows_a_field(mazepath_solver* solver) {
    const mazepath_query query = trip(NULL, &exit_cell);
    const mazepath_field* field = NULL;
    mazepath_place place = entry;
    OK(mazepath_find_field(solver, &query, &field));
    CHECK(field->count == 861 && field->costs[0] == HUGE_VAL && field->costs[1] == steps && field->sources == NULL);
    for (int step = 0; step < 86; ++step) OK(mazepath_next(field, place, &place));
    CHECK(is_at(place, 39, 20));
    mazepath_free_field(field);
}

static void answers_many(mazepath_solver* solver, const char* algorithm) {
    const mazepath_place starts[] = {entry, exit_cell, {0, 0, 0}};
    const mazepath_place goals[] = {exit_cell, exit_cell, exit_cell};
    const mazepath_result* results[3];
    mazepath_query query = trip(starts, goals);
    double costs[2];
    OK(mazepath_find_paths(solver, starts, goals, 3, NULL, results));
    CHECK(results[0]->cost == steps && results[1]->cost == 0 && results[2]->status == MAZEPATH_BLOCKED);
    CHECK(strcmp(results[0]->algorithm, algorithm) == 0);
    for (int i = 0; i < 3; ++i) mazepath_free_result(results[i]);
    query.starts.count = 2;
    OK(mazepath_distances(solver, &query, costs));
    CHECK(costs[0] == steps && costs[1] == 0);
}

static void stores_an_index(mazepath_solver* solver) {
    mazepath_index* index = NULL;
    const mazepath_bytes* bytes = NULL;
    OK(mazepath_build_index(solver, 0, &index));
    OK(mazepath_write_index(index, &bytes));
    mazepath_free_index(index);
    CHECK(mazepath_read_index(bytes->items, bytes->count - 1, &index) == MAZEPATH_DAMAGED_INDEX);
    OK(mazepath_read_index(bytes->items, bytes->count, &index));
    mazepath_free_bytes(bytes);
    OK(mazepath_use_index(solver, index));
    mazepath_free_index(index);
    answers_many(solver, "index");
}

/* It frees the map and the solver before their search ends. */
static void slices_a_search(mazepath_map* map) {
    mazepath_solver* solver = NULL;
    mazepath_sliced_search* search = NULL;
    const mazepath_result* result = NULL;
    int32_t state = MAZEPATH_RUNNING;
    int slices = 0;
    OK(mazepath_new_solver(map, NULL, &solver));
    OK(mazepath_begin_search(solver, NULL, &search));
    OK(mazepath_set_open(map, at(0, 0), true));
    OK(mazepath_advance(search, 5, &state));
    CHECK(state == MAZEPATH_EDITED);
    mazepath_free_sliced_search(search);

    const mazepath_query query = trip(&entry, &exit_cell);
    OK(mazepath_begin_search(solver, &query, &search));
    mazepath_free_map(map);
    mazepath_free_solver(solver);
    for (state = MAZEPATH_RUNNING; state == MAZEPATH_RUNNING; ++slices) OK(mazepath_advance(search, 5, &state));
    OK(mazepath_search_result(search, &result));
    mazepath_free_sliced_search(search);
    CHECK(slices > 10 && state == MAZEPATH_DONE && result->cost == steps);
    mazepath_free_result(result);
}

static void reaches_cells_within_a_cost(void) {
    mazepath_map* map = map_of("S.#\n..G\n", NULL);
    mazepath_solver* solver = NULL;
    mazepath_query query = trip(NULL, NULL);
    const mazepath_reached* reached = NULL;
    query.max_cost = 1;
    OK(mazepath_new_solver(map, NULL, &solver));
    OK(mazepath_reach(solver, &query, &reached));
    CHECK(reached->cells.count == 3 && is_at(reached->cells.items[2], 0, 1));
    CHECK(reached->costs[2] == 1 && is_at(reached->steps.items[2], 0, -1));
    mazepath_free_reached(reached);
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}

static void begins_with_start_costs(void) {
    const double given[] = {-3, NAN, 9, HUGE_VAL, 0.5};
    mazepath_map* map = map_of("S...G\n", NULL);
    mazepath_solver* solver = NULL;
    mazepath_query query = trip(NULL, NULL);
    const mazepath_field* field = NULL;
    const mazepath_reached* reached = NULL;
    query.start_costs.items = given;
    query.start_costs.count = 5;
    query.max_cost = 0.25;
    OK(mazepath_new_solver(map, NULL, &solver));
    OK(mazepath_find_field(solver, &query, &field));
    CHECK(field->costs[0] == -3 && field->costs[2] == -1 && field->costs[4] == HUGE_VAL);
    OK(mazepath_reach(solver, &query, &reached));
    CHECK(reached->cells.count == 4 && reached->costs[1] == -2);
    mazepath_free_reached(reached);
    mazepath_free_field(field);
    query.start_costs.count = 4;
    CHECK(mazepath_find_field(solver, &query, &field) != MAZEPATH_OK && strstr(mazepath_message(), "has 4 numbers"));
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}

static void drives_a_square_robot_on_a_live_map(void) {
    int8_t data[] = {0, 0, 0, 0, 0, 0, 0, 0};
    const mazepath_occupancy message = {4, 2, 0.5, 10, 20, 0, data};
    mazepath_map* map = NULL;
    mazepath_rules rules;
    mazepath_solver* solver = NULL;
    mazepath_place start = {0, 0, 0};
    mazepath_place goal = {0, 0, 0};
    const mazepath_query query = trip(&start, &goal);
    const mazepath_result* result = NULL;
    const mazepath_poses* poses = NULL;
    size_t edits = 0;
    bool is_clear = false;
    OK(mazepath_read_occupancy(&message, 0, false, &map));
    mazepath_default_rules(&rules, sizeof rules);
    rules.world = true;
    rules.unit = 2;
    CHECK(mazepath_new_solver(map, &rules, &solver) == MAZEPATH_BAD_INPUT && strstr(mazepath_message(), "unit_size"));
    rules.unit_size = 0.8;
    OK(mazepath_new_solver(map, &rules, &solver));
    OK(mazepath_agent_place_at(solver, 10.5, 20.5, &start));
    OK(mazepath_agent_place_at(solver, 11.5, 20.5, &goal));
    OK(mazepath_find_path(solver, &query, &result));
    OK(mazepath_poses_along(solver, result, 0.25, &poses));
    CHECK(poses->count == 5 && poses->items[1].x == 10.75 && poses->items[1].y == 20.5 && poses->items[4].yaw == 0);
    OK(mazepath_are_poses_walkable(solver, *poses, &is_clear));
    CHECK(is_clear);
    data[3] = 100;
    OK(mazepath_update_occupancy(map, &message, &edits));
    OK(mazepath_are_poses_walkable(solver, *poses, &is_clear));
    CHECK(edits == 1 && !is_clear);
    mazepath_free_poses(poses);
    mazepath_free_result(result);
    mazepath_free_solver(solver);
    mazepath_free_map(map);
}

void test_searches(void) {
    mazepath_generate_options options;
    mazepath_map* map = NULL;
    mazepath_solver* solver = NULL;
    mazepath_default_generate_options(&options, sizeof options);
    options.seed = 7;
    OK(mazepath_generate(&options, &map));
    OK(mazepath_new_solver(map, NULL, &solver));
    finds_a_path(solver);
    answers_questions(solver);
    follows_a_field(solver);
    answers_many(solver, "flood");
    stores_an_index(solver);
    mazepath_free_solver(solver);
    slices_a_search(map);
    gives_hint("S#\n#G\n", "there is a path with `moves = 8` and `cut_corners = always`");
    gives_hint("S.#.G\n", "");
    gives_hint("S...G\n", "");
    finds_a_line_at_any_angle();
    reaches_cells_within_a_cost();
    begins_with_start_costs();
    drives_a_square_robot_on_a_live_map();
}
