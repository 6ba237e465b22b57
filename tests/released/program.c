/* Uses every function, field and constant of the last release's mazepath.h, and checks that its layout is kept. */

/* NOLINTBEGIN(modernize-*,readability-implicit-bool-conversion,bugprone-sizeof-expression): this is C */
#include <math.h>
#include <mazepath.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(...) must_hold((__VA_ARGS__), __LINE__)
/* Several calls may be joined by ||, since success is 0. */
#define OK(...) CHECK((__VA_ARGS__) == MAZEPATH_OK)
#define AT(x, y) ((mazepath_place){x, y, 0})

/* Other languages copy the structs, so each field stays where it is in that release's declaration. */
#define LAYOUT(name, ...) \
    typedef struct {      \
        __VA_ARGS__;      \
    } old_##name
#define KEPT(name, field)                                               \
    (offsetof(mazepath_##name, field) == offsetof(old_##name, field) && \
     sizeof(((mazepath_##name*)0)->field) == sizeof(((old_##name*)0)->field))
#define KEPT2(name, a, b) (KEPT(name, a) && KEPT(name, b))
#define KEPT4(name, a, b, c, d) (KEPT2(name, a, b) && KEPT2(name, c, d))
#define KEPT8(name, a, b, c, d, e, f, g, h) (KEPT4(name, a, b, c, d) && KEPT4(name, e, f, g, h))

/* clang-format off */
LAYOUT(place, int32_t x, y, z);
LAYOUT(places, const void* items; size_t count);
LAYOUT(indexes, const void* items; size_t count);
LAYOUT(bytes, const void* items; size_t count);
LAYOUT(read_options, size_t size; const char *wall, *wall_colour, *unknown, *layer, *level; old_places ends;
       int32_t threshold; bool costs, invert, floors, arrows, keys, tiles);
LAYOUT(generate_options, size_t size; const char *style, *moves, *hex_layout; uint64_t seed; double loops, density;
       int32_t width, height, floors; bool outer_wall);
LAYOUT(rules, size_t size; const char *moves, *cut_corners, *step_cost, *hex_layout, *wrap, *heading, *tile_costs;
       old_places offsets; double radius, max_climb, max_drop, turn_cost, diagonal_cost, cell_size[3], inflate[3];
       uint32_t unit, break_walls, threads; bool world, hiking);
LAYOUT(query, size_t size; old_places starts, goals, avoid, via; const char *named_goals, *algorithm, *path_form;
       double max_cost, reserved; uint64_t max_expansions;
       bool nearest, fewest_turns, smooth, letters, snap, any_order, sources, corridor);
LAYOUT(map_info, old_place size; const char *format, *title, *notes, *doubt_about_walls; bool thin_walls, has_world);
LAYOUT(result, double cost, reserved, length; int64_t steps; uint64_t expanded; old_places path, waypoints;
       old_indexes leaps, order; const char *algorithm, *letters; old_place start, goal; int32_t status);
LAYOUT(field, const double* costs; const int32_t* sources; size_t count);
/* clang-format on */

static void must_hold(bool holds, int line) {
    if (holds) return;
    fprintf(stderr, "program.c:%d: failed. The last message: %s\n", line, mazepath_message());
    exit(1);
}

static bool is_at(mazepath_place place, int x, int y) { return place.x == x && place.y == y && place.z == 0; }

static bool go_on(void* user, uint64_t done, uint64_t total) { return user != NULL || done + total > 0; }

/* Frees the map. */
static double cost_on(mazepath_map* map, const mazepath_rules* rules) {
    mazepath_solver* solver = NULL;
    const mazepath_result* result = NULL;
    OK(mazepath_new_solver(map, rules, &solver));
    OK(mazepath_find_path(solver, NULL, &result));
    const double cost = result->cost;
    mazepath_free_map(map);
    mazepath_free_solver(solver);
    mazepath_free_result(result);
    return cost;
}

static void check_layout(void) {
    const mazepath_code codes[] = {MAZEPATH_OUT_OF_MEMORY, MAZEPATH_OK,
                                   MAZEPATH_BAD_INPUT,     MAZEPATH_TOO_LARGE,
                                   MAZEPATH_OUTSIDE,       MAZEPATH_ON_WALL,
                                   MAZEPATH_NEAR_WALL,     MAZEPATH_UNKNOWN_ENDS,
                                   MAZEPATH_UNSUPPORTED,   MAZEPATH_NOT_AN_INDEX,
                                   MAZEPATH_DAMAGED_INDEX, MAZEPATH_WRONG_INDEX,
                                   MAZEPATH_FILE,          MAZEPATH_OUT_OF_THREADS,
                                   MAZEPATH_STOPPED,       MAZEPATH_OUT_OF_STATES,
                                   MAZEPATH_MAP_EDITED};
    for (int i = 0; i < 17; ++i) CHECK(codes[i] == i - 1);
    const int statuses[] = {MAZEPATH_FOUND, MAZEPATH_NEAREST, MAZEPATH_NO_PATH, MAZEPATH_LIMIT, MAZEPATH_BLOCKED};
    for (int i = 0; i < 5; ++i) CHECK(statuses[i] == i);
    const int states[] = {MAZEPATH_RUNNING, MAZEPATH_DONE, MAZEPATH_EDITED};
    for (int i = 0; i < 3; ++i) CHECK(states[i] == i);
    CHECK(MAZEPATH_SYMBOL_TILES == 0x40000000 && strlen(mazepath_version()) > 0);
    CHECK(KEPT2(place, x, y) && KEPT(place, z) && KEPT2(places, items, count) && KEPT2(indexes, items, count));
    CHECK(KEPT2(bytes, items, count) && KEPT2(field, costs, sources) && KEPT(field, count));
    CHECK(KEPT8(read_options, size, wall, wall_colour, unknown, layer, level, ends, threshold));
    CHECK(KEPT4(read_options, costs, invert, floors, arrows) && KEPT2(read_options, keys, tiles));
    CHECK(KEPT8(generate_options, size, style, moves, hex_layout, seed, loops, density, width));
    CHECK(KEPT2(generate_options, height, floors) && KEPT(generate_options, outer_wall));
    CHECK(KEPT8(rules, size, moves, cut_corners, step_cost, hex_layout, wrap, heading, tile_costs));
    CHECK(KEPT8(rules, offsets, radius, max_climb, max_drop, turn_cost, diagonal_cost, cell_size, inflate));
    CHECK(KEPT4(rules, unit, break_walls, threads, world) && KEPT(rules, hiking));
    CHECK(KEPT8(query, size, starts, goals, avoid, via, named_goals, algorithm, path_form));
    CHECK(KEPT8(query, max_cost, reserved, max_expansions, nearest, fewest_turns, smooth, letters, snap));
    CHECK(KEPT2(query, any_order, sources) && KEPT(query, corridor) && KEPT(map_info, has_world));
    CHECK(KEPT4(map_info, size, format, title, notes) && KEPT2(map_info, doubt_about_walls, thin_walls));
    CHECK(KEPT8(result, cost, reserved, length, steps, expanded, path, waypoints, leaps));
    CHECK(KEPT4(result, order, algorithm, letters, start) && KEPT2(result, goal, status));
}

static void check_maps(void) {
    const char* raster = "ncols 3\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 2\n1 2 5\n";
    mazepath_map* map = NULL;
    mazepath_map* copy = NULL;
    mazepath_read_options reading;
    mazepath_generate_options maze;
    mazepath_rules rules;
    mazepath_place place;
    double numbers[2];
    int32_t tile = 0;
    bool was_there = false;
    mazepath_default_read_options(&reading, sizeof reading);
    mazepath_default_generate_options(&maze, sizeof maze);
    mazepath_default_rules(&rules, sizeof rules);
    CHECK(reading.threshold == -1 && maze.width == 41 && maze.outer_wall && rules.unit == 1);
    CHECK(mazepath_read_map("missing.txt", NULL, &map) == MAZEPATH_FILE && strlen(mazepath_message()) > 0);
    reading.costs = true;
    OK(mazepath_parse_map(raster, strlen(raster), &reading, &map));
    OK(mazepath_place_at(map, 15, 21, &place) || mazepath_position_of(map, place, numbers));
    CHECK(mazepath_info(map)->has_world && is_at(place, 2, 0) && numbers[0] == 15 && numbers[1] == 21);
    OK(mazepath_copy_map(map, &copy) || mazepath_set_cost(copy, AT(1, 0), 3) || mazepath_cost(map, AT(1, 0), numbers));
    CHECK(numbers[0] == 2 && cost_on(copy, NULL) == 8);
    OK(mazepath_read_links(map, "0,0,1,0\n", 8) || mazepath_add_link(map, AT(0, 0), AT(2, 0), 0.5));
    OK(mazepath_remove_link(map, AT(0, 0), AT(2, 0), &was_there));
    CHECK(was_there && cost_on(map, NULL) == 6);
    OK(mazepath_map_of_costs(AT(3, 1), (double[]){1, 2, 5}, &map) || mazepath_set_heights(map, (double[]){0, 2, 1}, 3));
    rules.max_climb = 1;
    CHECK(isinf(cost_on(map, &rules)));
    OK(mazepath_map_of_tiles(AT(3, 1), (int32_t[]){0, 7, 0}, &map) || mazepath_tile(map, AT(1, 0), &tile));
    OK(mazepath_set_tile(map, AT(1, 0), MAZEPATH_SYMBOL_TILES + '~'));
    mazepath_default_rules(&rules, sizeof rules);
    rules.tile_costs = "0=2,~=5";
    CHECK(tile == 7 && cost_on(map, &rules) == 7);
    OK(mazepath_read_picture((uint8_t[]){0, 255, 0, 0, 255, 0, 0, 255, 0}, 3, 3, 1, NULL, &map));
    CHECK(cost_on(map, NULL) == 2);
    maze.seed = 7;
    OK(mazepath_generate(&maze, &map));
    CHECK(is_at(mazepath_info(map)->size, 41, 21) && cost_on(map, NULL) == 86);
}

static void check_searches(void) {
    /* The hook has one path from 0,0 to 3,0. */
    const uint8_t hook[] = {0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0};
    const mazepath_place starts[] = {{0, 0, 0}, {1, 0, 0}};
    const mazepath_place goals[] = {{3, 0, 0}, {0, 2, 0}};
    const mazepath_progress progress = go_on;
    mazepath_map* map = NULL;
    mazepath_solver* solver = NULL;
    mazepath_sliced_search* search = NULL;
    mazepath_index* indexes[2];
    const mazepath_bytes* bytes = NULL;
    const mazepath_field* field = NULL;
    const mazepath_result* results[5];
    mazepath_query query;
    mazepath_place place;
    double costs[2];
    bool says[4];
    int32_t state = 0;
    OK(mazepath_map_of_walls(AT(4, 3), hook, &map) || mazepath_new_solver(map, NULL, &solver));
    mazepath_watch(solver, progress, &state);
    mazepath_default_query(&query, sizeof query);
    query.starts = (mazepath_places){starts, 1};
    query.sources = true;
    OK(mazepath_find_field(solver, &query, &field) || mazepath_next(field, goals[0], &place));
    CHECK(field->count == 12 && field->costs[3] == 7 && field->sources[1] == -1 && is_at(place, 2, 0));
    query.sources = false;
    query.goals = (mazepath_places){goals, 2};
    OK(mazepath_distances(solver, &query, costs));
    CHECK(costs[0] == 7 && costs[1] == 2 && strlen(mazepath_warnings(solver)) == 0);
    query.goals.count = 1;
    query.letters = true;
    query.path_form = "turns";
    OK(mazepath_find_path(solver, &query, results) || mazepath_find_paths(solver, starts, goals, 2, NULL, results + 1));
    CHECK(results[0]->status == MAZEPATH_FOUND && results[0]->steps == 7 && is_at(results[0]->goal, 3, 0));
    CHECK(results[0]->path.count == 5 && strcmp(results[0]->letters, "DDRRUUR") == 0 && results[0]->length == 7);
    CHECK(results[1]->cost == 7 && results[2]->status == MAZEPATH_BLOCKED);
    OK(mazepath_is_walkable(solver, results[0]->path, says) || mazepath_is_usable(solver, AT(1, 0), says + 1));
    OK(mazepath_are_connected(solver, AT(0, 0), AT(3, 0), says + 2));
    OK(mazepath_has_line_of_sight(solver, AT(0, 0), AT(3, 0), says + 3) ||
       mazepath_nearest_usable(solver, AT(1, 1), &place));
    CHECK(says[0] && !says[1] && says[2] && !says[3] && is_at(place, 0, 1));
    OK(mazepath_begin_search(solver, &query, &search) || mazepath_advance(search, 99, &state));
    OK(mazepath_search_result(search, results + 3));
    CHECK(state == MAZEPATH_DONE && results[3]->cost == 7);
    OK(mazepath_build_index(solver, 0, indexes) || mazepath_write_index(indexes[0], &bytes));
    OK(mazepath_read_index(bytes->items, bytes->count, indexes + 1) || mazepath_use_index(solver, indexes[1]));
    OK(mazepath_find_path(solver, &query, results + 4));
    CHECK(results[4]->cost == 7 && strcmp(results[4]->algorithm, "index") == 0);
    OK(mazepath_set_open(map, AT(1, 0), true));
    CHECK(mazepath_find_path(solver, &query, results) == MAZEPATH_WRONG_INDEX);
    mazepath_free_map(map);
    mazepath_free_solver(solver);
    mazepath_free_sliced_search(search);
    mazepath_free_field(field);
    mazepath_free_bytes(bytes);
    for (int i = 0; i < 2; ++i) mazepath_free_index(indexes[i]);
    for (int i = 0; i < 5; ++i) mazepath_free_result(results[i]);
}

int main(void) {
    check_layout();
    check_maps();
    check_searches();
}
/* NOLINTEND(modernize-*,readability-implicit-bool-conversion,bugprone-sizeof-expression) */
