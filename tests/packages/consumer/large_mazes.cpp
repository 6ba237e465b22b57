// Runs each part of the library on mazes that are large enough for its tuned paths, and checks it against A*.
#include <cmath>
#include <iostream>
#include <mazepath/mazepath.hpp>
#include <sstream>

namespace {

using namespace mazepath;

void require(bool holds, const std::string& what) {
    if (!holds) throw Error(what + " is wrong");
}

// Returns the algorithm that `automatic` ended up with.
Algorithm check_searches(const Map& map, const MapRules& rules) {
    const MapSolver solver(map, rules, 2);
    const MapResult expected = solver.find_path({.algorithm = Algorithm::astar});
    const auto is_right = [&](double cost) { return std::abs(cost - expected.cost) < 1e-9 * expected.cost; };
    const MapResult result = solver.find_path();
    require(is_right(result.cost) && solver.is_walkable(result.path), "the path");
    require(is_right(solver.field().cost(expected.goal.flat())), "the field");
    require(is_right(solver.find_path({.fewest_turns = true, .smooth = true}).cost), "the straightest path");
    const std::vector<MapTrip> trips(3, {expected.start, expected.goal});
    require(is_right(solver.find_paths(trips).back().cost), "the batch");
    if (!map.grid.has_costs()) require(is_right(solver.routes().next().cost), "the first route");
    return result.algorithm;
}

void check_index(const Map& map) {
    MapSolver solver(map, {.moves = Moves::eight}, 2);
    const double expected = solver.find_path().cost;
    std::stringstream file;
    solver.build_index().write(file);
    solver.use_index(Index::read(file));
    require(solver.find_path().cost == expected, "the index");
}

void check_reading(const Map& map) {
    std::stringstream text;
    write_text(text, map.grid);
    require(read_map(text).grid == map.grid, "the text");
    const Map picture = read_picture(Drawing{map}.image());
    require(MapSolver(picture).find_path().found(), "the picture");
}

void check_all() {
    // Dijkstra's search takes a second band of rows from 2^17 cells on.
    constexpr int side = 371;
    for (const Style style : {Style::backtracker, Style::wilson, Style::rooms, Style::rubble}) {
        Map map{.grid = generate({.width = side, .height = side, .style = style})};
        check_searches(map, {});
        const bool took_lattice = check_searches(map, {.moves = Moves::eight}) == Algorithm::flood;
        require(took_lattice == (style < Style::rooms), "the choice of the lattice search");
        if (style != Style::rooms) continue;
        check_index(map);
        for (int i = 0; i < side * side; ++i) {
            if (map.grid.is_open({i % side, i / side})) map.grid.set_cost({i % side, i / side}, 1 + i % 7);
        }
        check_searches(map, {.moves = Moves::eight});
    }
    check_reading({.grid = generate({.width = 61, .height = 61})});
}

}  // namespace

int main() try {
    check_all();
    std::cout << "all agree\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
