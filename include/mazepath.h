/* mazepath for C99, and for every language that can call C. docs/c.md is its manual.

   - A function that can fail returns a code. Its outputs are set only if that is MAZEPATH_OK.
   - Whatever a function hands out through a pointer to a pointer is yours, until you give it to its mazepath_free_
     function. Those take NULL, and may be called in any order.
   - Nothing that you pass in is kept after the call. Text is UTF-8.
   - Fill a struct of options with its mazepath_default_ function first. NULL stands for the defaults.
   - Later releases add fields only at the end of a struct, and may add codes. */
#ifndef MAZEPATH_H
#define MAZEPATH_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Errors */

typedef int32_t mazepath_code;
enum {
    MAZEPATH_OUT_OF_MEMORY = -1,
    MAZEPATH_OK,
    MAZEPATH_BAD_INPUT,
    MAZEPATH_TOO_LARGE,
    MAZEPATH_OUTSIDE,
    MAZEPATH_ON_WALL,
    MAZEPATH_NEAR_WALL,
    MAZEPATH_UNKNOWN_ENDS,
    MAZEPATH_UNSUPPORTED,
    MAZEPATH_NOT_AN_INDEX,
    MAZEPATH_DAMAGED_INDEX,
    MAZEPATH_WRONG_INDEX,
    MAZEPATH_FILE,
    MAZEPATH_OUT_OF_THREADS,
    MAZEPATH_STOPPED,
    MAZEPATH_OUT_OF_STATES,
    MAZEPATH_MAP_EDITED
};

/* The cause and the remedy of this thread's last failure. The text lasts until the next failure. */
const char* mazepath_message(void);
const char* mazepath_version(void);

/* Plain values */

/* Column, row and floor, from 0 at the top left. */
typedef struct mazepath_place {
    int32_t x, y, z;
} mazepath_place;

typedef struct mazepath_places {
    const mazepath_place* items;
    size_t count;
} mazepath_places;

typedef struct mazepath_numbers {
    const double* items;
    size_t count;
} mazepath_numbers;

/* A point of a line at any angle, in cells. A cell's centre has whole coordinates, so its corners have half ones. */
typedef struct mazepath_vertex {
    double x, y, z;
} mazepath_vertex;

typedef struct mazepath_line {
    const mazepath_vertex* items;
    size_t count;
} mazepath_line;

typedef struct mazepath_indexes {
    const size_t* items;
    size_t count;
} mazepath_indexes;

typedef struct mazepath_bytes {
    const char* items;
    size_t count;
} mazepath_bytes;

void mazepath_free_bytes(const mazepath_bytes* bytes);
void mazepath_free_places(const mazepath_places* places);

/* Options. Each means what its namesake in the command does, and a choice is given by its name, as in "one-wall". */

typedef struct mazepath_read_options {
    size_t size;
    const char *wall, *wall_colour, *unknown, *layer, *level;
    /* Points that you will use. The outside of a picture's maze is blocked, except around these. */
    mazepath_places ends;
    /* -1 leaves it to the reader. */
    int32_t threshold;
    /* Under tiles, each symbol or number is a kind of tile, for tile_costs. */
    bool costs, invert, floors, arrows, keys, tiles;
    bool row_col;
    bool from_one;
    uint64_t page;
} mazepath_read_options;

typedef struct mazepath_generate_options {
    size_t size;
    const char *style, *moves, *hex_layout;
    uint64_t seed;
    double loops, density;
    /* 0 floors is a flat maze. */
    int32_t width, height, floors;
    bool outer_wall;
} mazepath_generate_options;

typedef struct mazepath_rules {
    size_t size;
    const char *moves, *cut_corners, *step_cost, *hex_layout, *wrap, *heading, *tile_costs;
    mazepath_places offsets;
    double radius, max_climb, max_drop, turn_cost;
    /* These three are not used while their first number is NaN. */
    double diagonal_cost, cell_size[3], inflate[3];
    /* unit is a number of cells, and so does not work with world. 0 threads is one for each core. */
    uint32_t unit, break_walls, threads;
    bool world, hiking;
    /* Unless it is NaN, this replaces unit, and is a length under world. */
    double unit_size;
    bool slide;
    double run[3];
} mazepath_rules;

typedef struct mazepath_query {
    size_t size;
    /* Ends that are left out come from the map. */
    mazepath_places starts, goals, avoid, via;
    /* Further goals by name, as in "top,left" or "centre", or by the names or classes of a level's objects. */
    const char* named_goals;
    const char *algorithm, *path_form;
    /* Leave reserved at its default. */
    double max_cost, reserved;
    uint64_t max_expansions;
    bool nearest, fewest_turns, smooth, letters, snap, any_order, sources, corridor;
    /* NaN stands for the default. */
    double snap_within;
    /* Further starts and stops: the names or classes of a level's objects, separated by commas. */
    const char *named_starts, *named_via;
    const char* directions;
    /* For mazepath_find_field and mazepath_reach: a number for each cell, in reading order. Each finite number makes
     * its cell a start with that cost, which may be negative. */
    mazepath_numbers start_costs;
} mazepath_query;

/* size is the struct's sizeof. */
void mazepath_default_read_options(mazepath_read_options* options, size_t size);
void mazepath_default_generate_options(mazepath_generate_options* options, size_t size);
void mazepath_default_rules(mazepath_rules* rules, size_t size);
void mazepath_default_query(mazepath_query* query, size_t size);

/* Maps. Any number of threads may search one, as long as none edits it meanwhile. */

typedef struct mazepath_map mazepath_map;

/* Any format, known by its content. A build without the file libraries reads only what mazepath_parse_map does. */
mazepath_code mazepath_read_map(const char* path, const mazepath_read_options* options, mazepath_map** map);
/* Any format but pictures, levels and ROS maps. */
mazepath_code mazepath_parse_map(const void* bytes, size_t count, const mazepath_read_options* options,
                                 mazepath_map** map);
/* A picture of a maze, row by row, with 1 to 4 channels of a byte each. */
mazepath_code mazepath_read_picture(const uint8_t* pixels, int32_t width, int32_t height, int32_t channels,
                                    const mazepath_read_options* options, mazepath_map** map);
/* Each takes a value for every cell, in reading order. A size with a z of 0 is flat. Any byte but 0 is a wall, as is a
   cost that is negative or not finite. */
mazepath_code mazepath_map_of_walls(mazepath_place size, const uint8_t* walls, mazepath_map** map);
mazepath_code mazepath_map_of_costs(mazepath_place size, const double* costs, mazepath_map** map);
mazepath_code mazepath_map_of_tiles(mazepath_place size, const int32_t* tiles, mazepath_map** map);
mazepath_code mazepath_generate(const mazepath_generate_options* options, mazepath_map** map);
mazepath_code mazepath_copy_map(const mazepath_map* map, mazepath_map** copy);
void mazepath_free_map(mazepath_map* map);

/* The contents of a nav_msgs/OccupancyGrid. x, y and yaw are its origin, and its lowest row comes first. */
typedef struct mazepath_occupancy {
    int32_t width, height;
    double resolution, x, y, yaw;
    const int8_t* data;
} mazepath_occupancy;

/* occupied is the lowest value that is a wall. 0 stands for the default of 99. */
mazepath_code mazepath_read_occupancy(const mazepath_occupancy* grid, int32_t occupied, bool unknown_open,
                                      mazepath_map** map);
/* Applies the next message as edits, and gives their number. It is refused if the size or the resolution differs. */
mazepath_code mazepath_update_occupancy(mazepath_map* map, const mazepath_occupancy* grid, size_t* edits);

typedef struct mazepath_map_info {
    /* Its z is 0 on a flat map. */
    mazepath_place size;
    /* notes has a line for each choice that the reader made. */
    const char *format, *title, *notes, *doubt_about_walls;
    bool thin_walls, has_world;
    /* The first cell in reading order. In an infinite level it may be negative. */
    mazepath_place first_tile;
} mazepath_map_info;

/* The result belongs to the map. */
const mazepath_map_info* mazepath_info(const mazepath_map* map);

/* The kind of tile that a character stands for is this plus its code point. */
enum { MAZEPATH_SYMBOL_TILES = 1 << 30 };

/* Infinity for a wall. */
mazepath_code mazepath_cost(const mazepath_map* map, mazepath_place place, double* cost);
mazepath_code mazepath_tile(const mazepath_map* map, mazepath_place place, int32_t* tile);
/* The cells of all the objects of a level that have this name or class. */
mazepath_code mazepath_cells_of(const mazepath_map* map, const char* name, const mazepath_places** cells);
/* These convert between cells and metres or pixels, as x and y, on a map that has a world. */
mazepath_code mazepath_place_at(const mazepath_map* map, double x, double y, mazepath_place* place);
mazepath_code mazepath_position_of(const mazepath_map* map, mazepath_place place, double position[2]);

/* Each edit takes constant time, and every solver of the map sees it. */
mazepath_code mazepath_set_open(mazepath_map* map, mazepath_place place, bool open);
mazepath_code mazepath_set_cost(mazepath_map* map, mazepath_place place, double cost);
mazepath_code mazepath_set_tile(mazepath_map* map, mazepath_place place, int32_t tile);
mazepath_code mazepath_add_link(mazepath_map* map, mazepath_place from, mazepath_place to, double cost);
mazepath_code mazepath_remove_link(mazepath_map* map, mazepath_place from, mazepath_place to, bool* was_there);
/* Adds the links of a table's text, as --links does. */
mazepath_code mazepath_read_links(mazepath_map* map, const void* bytes, size_t count);
/* A height for each cell, in reading order. It is refused while the map has a solver or a crowd. */
mazepath_code mazepath_set_heights(mazepath_map* map, const double* heights, size_t count);

/* Solvers. One thread at a time may use one, with the searches that it has begun. */

typedef struct mazepath_solver mazepath_solver;

mazepath_code mazepath_new_solver(const mazepath_map* map, const mazepath_rules* rules, mazepath_solver** solver);
void mazepath_free_solver(mazepath_solver* solver);
/* A line for each rule that can have no effect. The text belongs to the solver. */
const char* mazepath_warnings(const mazepath_solver* solver);

/* Long work calls this function now and then on the calling thread, and ends with MAZEPATH_STOPPED once it returns
   false. total is 0 where it is not known. NULL turns it off. */
typedef bool (*mazepath_progress)(void* user, uint64_t done, uint64_t total);
void mazepath_watch(mazepath_solver* solver, mazepath_progress progress, void* user);

enum { MAZEPATH_FOUND, MAZEPATH_NEAREST, MAZEPATH_NO_PATH, MAZEPATH_LIMIT, MAZEPATH_BLOCKED };

/* Each field is the key of that name in the command's JSON. No path is a status, with an infinite cost and length, and
   ends at -1,-1,-1. */
typedef struct mazepath_result {
    double cost, reserved, length;
    int64_t steps;
    uint64_t expanded;
    mazepath_places path, waypoints;
    mazepath_indexes leaps, order;
    const char *algorithm, *letters;
    mazepath_place start, goal;
    int32_t status;
    bool exact;
    double snap_distance;
    /* Under the moves "any", this takes the place of path. */
    mazepath_line line;
} mazepath_result;

mazepath_code mazepath_find_path(mazepath_solver* solver, const mazepath_query* query, const mazepath_result** result);
/* For a query with no path, gives a phrase that names a rule under which there is a path. The phrase is empty if no
   such rule is found. */
mazepath_code mazepath_explain_no_path(mazepath_solver* solver, const mazepath_query* query,
                                       const mazepath_bytes** hint);
/* From each start to its goal, on all the threads, into an array of count results. A bad end gets MAZEPATH_BLOCKED. */
mazepath_code mazepath_find_paths(mazepath_solver* solver, const mazepath_place* starts, const mazepath_place* goals,
                                  size_t count, const mazepath_query* options, const mazepath_result** results);
void mazepath_free_result(const mazepath_result* result);
/* Fills a row of costs for each start of the query, with a column for each goal. */
mazepath_code mazepath_distances(mazepath_solver* solver, const mazepath_query* query, double* costs);

/* Each array has a value for every cell, in reading order. */
typedef struct mazepath_field {
    /* Infinity where nothing arrives. */
    const double* costs;
    /* NULL unless the query asks for them. */
    const int32_t* sources;
    size_t count;
} mazepath_field;

/* From the query's starts or, if it has goals instead, toward those. */
mazepath_code mazepath_find_field(mazepath_solver* solver, const mazepath_query* query, const mazepath_field** field);
/* The cell that the flow leads to. At the flow's end, and where nothing arrives, that is the given cell. */
mazepath_code mazepath_next(const mazepath_field* field, mazepath_place place, mazepath_place* next);
void mazepath_free_field(const mazepath_field* field);

/* The cells that a field reaches, in reading order, each with its cost and its flow as a step. */
typedef struct mazepath_reached {
    mazepath_places cells, steps;
    const double* costs;
} mazepath_reached;

/* Except at any angle or with start costs, its time depends only on the area within the query's max_cost. */
mazepath_code mazepath_reach(mazepath_solver* solver, const mazepath_query* query, const mazepath_reached** reached);
void mazepath_free_reached(const mazepath_reached* reached);

mazepath_code mazepath_is_walkable(mazepath_solver* solver, mazepath_places path, bool* answer);
mazepath_code mazepath_is_line_walkable(mazepath_solver* solver, mazepath_line line, bool* answer);
mazepath_code mazepath_is_usable(mazepath_solver* solver, mazepath_place place, bool* answer);
mazepath_code mazepath_has_line_of_sight(mazepath_solver* solver, mazepath_place from, mazepath_place to, bool* answer);
mazepath_code mazepath_are_connected(mazepath_solver* solver, mazepath_place start, mazepath_place goal, bool* answer);
/* MAZEPATH_ON_WALL if no cell is usable. */
mazepath_code mazepath_nearest_usable(mazepath_solver* solver, mazepath_place place, mazepath_place* nearest);

/* Positions in the world. Under world, each is the centre of the solver's agent. */

mazepath_code mazepath_agent_place_at(mazepath_solver* solver, double x, double y, mazepath_place* place);
mazepath_code mazepath_agent_position_of(mazepath_solver* solver, mazepath_place place, double position[2]);

/* yaw is the direction of travel in radians. */
typedef struct mazepath_pose {
    double x, y, yaw;
} mazepath_pose;

typedef struct mazepath_poses {
    const mazepath_pose* items;
    size_t count;
} mazepath_poses;

/* Poses along a result of this solver, at most spacing apart. Both ends and every turn are among them. */
mazepath_code mazepath_poses_along(mazepath_solver* solver, const mazepath_result* result, double spacing,
                                   const mazepath_poses** poses);
void mazepath_free_poses(const mazepath_poses* poses);
/* Like mazepath_is_walkable, for the line through any positions. It ignores yaw. */
mazepath_code mazepath_are_poses_walkable(mazepath_solver* solver, mazepath_poses poses, bool* answer);

/* A search that is spread over frames. It goes on during edits, unless they can change its answer. */

typedef struct mazepath_sliced_search mazepath_sliced_search;
enum { MAZEPATH_RUNNING, MAZEPATH_DONE, MAZEPATH_EDITED };

mazepath_code mazepath_begin_search(mazepath_solver* solver, const mazepath_query* query,
                                    mazepath_sliced_search** search);
/* Goes on for at most so many expansions. */
mazepath_code mazepath_advance(mazepath_sliced_search* search, uint64_t budget, int32_t* state);
/* Until the search is done, the result is the best path so far. */
mazepath_code mazepath_search_result(const mazepath_sliced_search* search, const mazepath_result** result);
void mazepath_free_sliced_search(mazepath_sliced_search* search);

/* Indexes. Any number of solvers and threads may share one. */

typedef struct mazepath_index mazepath_index;

/* max_bytes may be 0 for the default. */
mazepath_code mazepath_build_index(mazepath_solver* solver, uint64_t max_bytes, mazepath_index** index);
/* From now on the solver's paths, batches and distances come from the index. */
mazepath_code mazepath_use_index(mazepath_solver* solver, const mazepath_index* index);
/* The bytes are those of the command's index files. */
mazepath_code mazepath_write_index(const mazepath_index* index, const mazepath_bytes** bytes);
mazepath_code mazepath_read_index(const void* bytes, size_t count, mazepath_index** index);
void mazepath_free_index(mazepath_index* index);

/* Many agents, which never share a cell or swap places. docs/mapf.md has the rules. */

typedef struct mazepath_mapf_options {
    size_t size;
    /* Unless it is NaN, the plan is improved for this long. 0 gives the first plan that is found. */
    double seconds;
    uint64_t max_bytes;
    /* As in mazepath_watch. Once there is a plan, false ends the work with the best plan so far. */
    mazepath_progress progress;
    void* user;
    bool exact;
} mazepath_mapf_options;

void mazepath_default_mapf_options(mazepath_mapf_options* options, size_t size);

typedef struct mazepath_plan {
    /* The sum of the arrival times, the latest of them, and a cost that no plan is below. */
    int64_t cost, makespan, lower_bound;
    /* For each agent, its cell at each tick until it arrives for good. count is 0 if there is no plan. */
    const mazepath_places* paths;
    size_t count;
    /* Unless the status is MAZEPATH_FOUND, this says why. */
    const char* reason;
    /* Under the option exact, a plan that is not proved the cheapest is given with MAZEPATH_LIMIT. */
    int32_t status;
    bool exact;
} mazepath_plan;

/* Plans for count agents at once, from each start to its goal, on the threads of the rules. */
mazepath_code mazepath_mapf(const mazepath_map* map, const mazepath_rules* rules, const mazepath_place* starts,
                            const mazepath_place* goals, size_t count, const mazepath_mapf_options* options,
                            const mazepath_plan** plan);
void mazepath_free_plan(const mazepath_plan* plan);

/* A crowd moves the agents of a game one tick at a time. Between ticks, the map may be edited, and agents and goals may
   change. One thread at a time may use a crowd. */

typedef struct mazepath_crowd mazepath_crowd;

mazepath_code mazepath_new_crowd(const mazepath_map* map, const mazepath_rules* rules, mazepath_crowd** crowd);
void mazepath_free_crowd(mazepath_crowd* crowd);
/* Agents are numbered from 0. When one is removed, the numbers of the later agents go down by one. */
mazepath_code mazepath_crowd_add(mazepath_crowd* crowd, mazepath_place start, mazepath_place goal, size_t* agent);
mazepath_code mazepath_crowd_remove(mazepath_crowd* crowd, size_t agent);
mazepath_code mazepath_crowd_set_goal(mazepath_crowd* crowd, size_t agent, mazepath_place goal);
/* These give a place for each agent. The places belong to the crowd, and last until it next changes. The first
   function moves every agent by one step or not at all, and gives the new cells. */
mazepath_code mazepath_crowd_step(mazepath_crowd* crowd, mazepath_places* places);
mazepath_code mazepath_crowd_places(const mazepath_crowd* crowd, mazepath_places* places);
mazepath_code mazepath_crowd_goals(const mazepath_crowd* crowd, mazepath_places* goals);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif
