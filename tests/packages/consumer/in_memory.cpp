// Prints the steps through a new maze, with the library that needs no other.
#include <iostream>
#include <mazepath/generate.hpp>
#include <mazepath/solver.hpp>

int main() {
    const mazepath::Grid grid = mazepath::generate({.width = 41, .height = 21, .seed = 7});
    const mazepath::Solver solver(grid);
    std::cout << solver.find_path({.x = 1, .y = 0}, {.x = 39, .y = 20}).steps << '\n';
}
