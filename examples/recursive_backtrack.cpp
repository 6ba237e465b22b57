// Backtracking as it is taught: a function that calls itself. Prints the shortest path through a small maze.
// The library's `backtrack` takes the same steps, with its frames on the heap so that no maze is too deep.
#include <array>
#include <iostream>
#include <map>
#include <vector>

#include "mazepath/files.hpp"

using mazepath::Point;

namespace {

struct Backtracker {
    const mazepath::Grid& maze;
    Point goal;
    std::map<std::pair<int, int>, std::size_t> step_numbers{};
    std::vector<Point> path{};
    std::vector<Point> best{};
    std::size_t visits = 0;

    void visit(Point cell) {  // NOLINT(misc-no-recursion)
        if (!maze.is_open(cell)) return;
        const std::pair place{cell.x, cell.y};
        if (step_numbers.contains(place) && step_numbers[place] < path.size()) return;  // a shorter way is known
        step_numbers[place] = path.size();
        ++visits;

        path.push_back(cell);
        if (cell == goal && (best.empty() || path.size() < best.size())) best = path;
        constexpr std::array<Point, 4> up_right_left_down{{{0, -1}, {1, 0}, {-1, 0}, {0, 1}}};
        for (const Point step : up_right_left_down) visit(cell + step);
        path.pop_back();  // every way on has been tried
    }
};

}  // namespace

int main(int argc, char** argv) try {
    const mazepath::Map map = mazepath::read_map(argc > 1 ? argv[1] : "-");
    mazepath::Query ends;
    mazepath::find_ends(map, ends);
    ends = map.frame.to_grid(ends, map.grid);

    Backtracker search{.maze = map.grid, .goal = ends.goals.front()};
    search.visit(ends.starts.front());
    for (const Point cell : search.best) std::cout << to_string(cell) << ' ';
    std::cout << (search.best.empty() ? "no path " : "") << "after " << search.visits << " visits\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
