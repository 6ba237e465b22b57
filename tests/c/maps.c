/* Making, reading and editing maps, and each rule's way into the engine. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "check.h"

static void reads_a_file(void) {
    mazepath_map* map = NULL;
    FILE* const file = fopen("c_maze.txt", "w");
    CHECK(file != NULL && fputs("S#G\n...\n", file) >= 0 && fclose(file) == 0);
    OK(mazepath_read_map("c_maze.txt", NULL, &map));
    CHECK(remove("c_maze.txt") == 0);
    CHECK(is_at(mazepath_info(map)->size, 3, 2) && mazepath_info(map)->size.z == 0);
    CHECK(cost_on(map, NULL, NULL) == 4);
    mazepath_free_map(map);
}

static void reads_pixels(void) {
    const uint8_t pixels[] = {0, 255, 0, 0, 0, 255, 255, 0, 0, 0, 255, 0};
    mazepath_map* map = NULL;
    OK(mazepath_read_picture(pixels, 4, 3, 1, NULL, &map));
    CHECK(cost_on(map, NULL, NULL) == 3);
    mazepath_free_map(map);
}

static void sees_each_edit(void) {
    const mazepath_place ends[] = {{0, 0, 0}, {2, 0, 0}};
    const mazepath_query query = trip(&ends[0], &ends[1]);
    const uint8_t walls[] = {0, 7, 0, 0, 0, 0};
    mazepath_map* map = NULL;
    mazepath_map* copy = NULL;
    double cost = 0;
    bool was_there = false;
    OK(mazepath_map_of_walls(at(3, 2), walls, &map));
    OK(mazepath_copy_map(map, &copy));
    OK(mazepath_set_open(map, at(1, 0), true));
    CHECK(cost_on(map, NULL, &query) == 2 && cost_on(copy, NULL, &query) == 4);
    OK(mazepath_set_cost(map, at(1, 0), 2.5));
    OK(mazepath_cost(map, at(1, 0), &cost));
    CHECK(cost == 2.5 && cost_on(map, NULL, &query) == 3.5);
    OK(mazepath_add_link(map, ends[0], ends[1], 0.5));
    CHECK(cost_on(map, NULL, &query) == 0.5);
    OK(mazepath_remove_link(map, ends[0], ends[1], &was_there));
    CHECK(was_there && cost_on(map, NULL, &query) == 3.5);
    OK(mazepath_read_links(map, "0,0,2,0\n", 8));
    CHECK(cost_on(map, NULL, &query) == 1);
    mazepath_free_map(map);
    mazepath_free_map(copy);
}

static void prices_tiles(void) {
    const mazepath_place ends[] = {{0, 0, 0}, {2, 0, 0}};
    const mazepath_query query = trip(&ends[0], &ends[1]);
    const int32_t tiles[] = {1, 2, 1};
    mazepath_rules rules;
    mazepath_map* map = NULL;
    int32_t tile = 0;
    mazepath_default_rules(&rules, sizeof rules);
    rules.tile_costs = "1=1,2=6,~=wall";
    OK(mazepath_map_of_tiles(at(3, 1), tiles, &map));
    CHECK(cost_on(map, &rules, &query) == 7);
    OK(mazepath_set_tile(map, at(1, 0), MAZEPATH_SYMBOL_TILES + '~'));
    OK(mazepath_tile(map, at(1, 0), &tile));
    CHECK(tile == MAZEPATH_SYMBOL_TILES + '~' && cost_on(map, &rules, &query) == HUGE_VAL);
    mazepath_free_map(map);
}

static void has_floors_and_heights(void) {
    const mazepath_place size = {2, 1, 2};
    const mazepath_place ends[] = {{0, 0, 0}, {1, 0, 1}, {1, 0, 0}};
    const double numbers[] = {1, 9, 2, 3};
    mazepath_query query = trip(&ends[0], &ends[1]);
    mazepath_rules rules;
    mazepath_map* map = NULL;
    OK(mazepath_map_of_costs(size, numbers, &map));
    CHECK(cost_on(map, NULL, &query) == 5);
    mazepath_free_map(map);

    map = map_of("..\n..\n", NULL);
    OK(mazepath_set_heights(map, numbers, 4));
    query = trip(&ends[0], &ends[2]);
    mazepath_default_rules(&rules, sizeof rules);
    rules.max_climb = 6;
    CHECK(cost_on(map, &rules, &query) == 3);
    mazepath_free_map(map);
}

static void places_a_raster(void) {
    mazepath_read_options options;
    mazepath_place place = at(0, 0);
    double position[2];
    mazepath_default_read_options(&options, sizeof options);
    options.costs = true;
    mazepath_map* const map =
        map_of("ncols 2\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n1 2\n3 4\n", &options);
    OK(mazepath_place_at(map, 112, 203, &place));
    OK(mazepath_position_of(map, place, position));
    CHECK(mazepath_info(map)->has_world && is_at(place, 1, 1) && position[0] == 115 && position[1] == 205);
    mazepath_free_map(map);
}

/* From corner to corner of the map, with one field of the rules set. */
#define CHECK_RULE(field, value, cost)            \
    mazepath_default_rules(&rules, sizeof rules); \
    rules.field = value;                          \
    CHECK(fabs(cost_on(map, &rules, NULL) - (cost)) < 1e-12)

static void heeds_the_rules(void) {
    mazepath_map* const map = map_of("S#...\n.#.#.\n...#G\n", NULL);
    const mazepath_place leap = {4, 2, 0};
    const mazepath_places offsets = {&leap, 1};
    mazepath_rules rules;
    CHECK_RULE(moves, "8", 10);
    CHECK_RULE(moves, "knight", 2);
    CHECK_RULE(offsets, offsets, 1);
    CHECK_RULE(wrap, "x", 3);
    CHECK_RULE(turn_cost, 0.25, 11);
    CHECK_RULE(break_walls, 1, 6);
    rules.break_walls = 0;
    rules.moves = "8";
    rules.cut_corners = "always";
    rules.diagonal_cost = 1.25;
    CHECK(cost_on(map, &rules, NULL) == 7);
    mazepath_default_rules(&rules, sizeof rules);
    rules.cell_size[0] = 2;
    rules.cell_size[1] = 3;
    CHECK(cost_on(map, &rules, NULL) == 26);
    mazepath_free_map(map);
}

static void takes_the_manuals_rules(void) {
    const int32_t tiles[] = {1, 0, 1, 2};
    const mazepath_place ends[] = {{0, 0, 0}, {1, 1, 0}};
    const mazepath_query query = trip(&ends[0], &ends[1]);
    mazepath_map* map = NULL;
#include "manual.inc"
    OK(mazepath_map_of_tiles(at(2, 2), tiles, &map));
    CHECK(cost_on(map, &rules, &query) == 4);
    mazepath_free_map(map);
}

void test_maps(void) {
    takes_the_manuals_rules();
    reads_a_file();
    reads_pixels();
    sees_each_edit();
    prices_tiles();
    has_floors_and_heights();
    places_a_raster();
    heeds_the_rules();
}
