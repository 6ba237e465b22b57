/* Prints the steps through the maze in a file. */
#include <mazepath.h>
#include <stdio.h>

int main(int argc, char** argv) {
    mazepath_map* map = NULL;
    mazepath_solver* solver = NULL;
    const mazepath_result* result = NULL;
    const int failed = mazepath_read_map(argc > 1 ? argv[1] : "maze.txt", NULL, &map) != MAZEPATH_OK ||
                       mazepath_new_solver(map, NULL, &solver) != MAZEPATH_OK ||
                       mazepath_find_path(solver, NULL, &result) != MAZEPATH_OK;
    if (failed) {
        puts(mazepath_message());
    } else if (result->status == MAZEPATH_FOUND) {
        printf("%ld\n", (long)result->steps);
    } else {
        puts("no path");
    }
    mazepath_free_result(result);
    mazepath_free_solver(solver);
    mazepath_free_map(map);
    return failed ? 2 : 0;
}
