// Prints the steps through the maze in a file.
#include <iostream>
#include <mazepath/files.hpp>
#include <mazepath/solver.hpp>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const mazepath::Map map = mazepath::read_map(argv[1]);
    mazepath::Query query;
    mazepath::find_ends(map, query);
    std::cout << mazepath::Solver(map.grid).find_path(query).steps << '\n';
}
