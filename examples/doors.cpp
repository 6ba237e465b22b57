// A game's loop in small: agents of two sizes keep their paths until a door shuts on them.
#include <exception>
#include <iostream>
#include <mazepath/mazepath.hpp>

namespace {

void set_door(mazepath::Grid& grid, int first_row, int rows, bool open) {
    for (int y = first_row; y < first_row + rows; ++y) grid.set_open({.x = 20, .y = y}, open);
}

void play() {
    mazepath::Grid grid(40, 30);
    set_door(grid, 0, 30, false);
    set_door(grid, 5, 1, true);   // a narrow door
    set_door(grid, 22, 5, true);  // a wide gate

    const mazepath::Solver scouts(grid, {.moves = mazepath::Moves::eight});
    const mazepath::Solver carts(grid, {.moves = mazepath::Moves::eight, .radius = 1.5});
    const mazepath::Query trip{.starts = {{5, 5}}, .goals = {{35, 5}}, .path_form = mazepath::PathForm::turns};
    mazepath::Result scout = scouts.find_path(trip);
    std::cout << "scout " << scout.steps << ", cart " << carts.find_path({.x = 5, .y = 5}, {.x = 35, .y = 5}).steps
              << '\n';

    set_door(grid, 5, 1, false);
    if (!scouts.is_walkable(scout.path)) scout = scouts.find_path(trip);
    std::cout << "scout " << scout.steps << '\n';
}

}  // namespace

int main() {
    try {
        play();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
