#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check(bool holds, const char* text, const char* file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: not %s; the last message is '%s'\n", file, line, text, mazepath_message());
    abort();
}

mazepath_place at(int32_t x, int32_t y) {
    const mazepath_place place = {x, y, 0};
    return place;
}

bool is_at(mazepath_place place, int32_t x, int32_t y) { return place.x == x && place.y == y; }

mazepath_query trip(const mazepath_place* start, const mazepath_place* goal) {
    mazepath_query query;
    mazepath_default_query(&query, sizeof query);
    query.starts.items = start;
    query.starts.count = start != NULL ? 1 : 0;
    query.goals.items = goal;
    query.goals.count = goal != NULL ? 1 : 0;
    return query;
}

mazepath_map* map_of(const char* text, const mazepath_read_options* options) {
    mazepath_map* map = NULL;
    OK(mazepath_parse_map(text, strlen(text), options, &map));
    return map;
}

double cost_on(const mazepath_map* map, const mazepath_rules* rules, const mazepath_query* query) {
    mazepath_solver* solver = NULL;
    const mazepath_result* result = NULL;
    OK(mazepath_new_solver(map, rules, &solver));
    OK(mazepath_find_path(solver, query, &result));
    const double cost = result->cost;
    mazepath_free_solver(solver);
    mazepath_free_result(result);
    return cost;
}

int main(void) {
    test_maps();
    test_searches();
    test_agents();
    test_failures();
    printf("mazepath %s passes its tests for C\n", mazepath_version());
    return 0;
}
