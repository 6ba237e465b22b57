/* What the tests of the C interface share. They are C99, and C++17 without exceptions too. */
#ifndef MAZEPATH_TESTS_CHECK_H
#define MAZEPATH_TESTS_CHECK_H

#include <mazepath.h>
#include <string.h>

/* Ends the program unless it holds. */
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == MAZEPATH_OK)
#define FAILS(call, code, words) CHECK((call) == (code) && strstr(mazepath_message(), words) != NULL)

void check(bool holds, const char* text, const char* file, int line);

mazepath_place at(int32_t x, int32_t y);
bool is_at(mazepath_place place, int32_t x, int32_t y);
/* It points to the two places. */
mazepath_query trip(const mazepath_place* start, const mazepath_place* goal);
mazepath_map* map_of(const char* text, const mazepath_read_options* options);
/* Of the path, from a new solver. */
double cost_on(const mazepath_map* map, const mazepath_rules* rules, const mazepath_query* query);

void test_maps(void);
void test_searches(void);
void test_agents(void);
void test_failures(void);

#endif
