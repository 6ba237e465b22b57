// Fields on 2048² cells: on plain ground against textbook breadth-first search, and under other rules against the field
// of eight moves. A folder has .npy arrays of costs in 2048/costs/.
#include <cmath>
#include <cstdio>

#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/awkward_maps.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

constexpr int side = 2048;
constexpr int runs = 5;

double compare_plain(const bench::NamedGrid& map) {
    const Point start = bench::random_trips(map.grid, 1)[0].start;
    const bench::Textbook textbook(map.grid);
    std::vector<int> expected;
    Field field;
    const std::array seconds = bench::best_seconds_in_turn(
        runs, [&] { expected = textbook.bfs_field(start); },
        [&] { field = Solver(map.grid, {}, 1).field({.starts = {start}}); });
    if (!std::ranges::equal(field.costs, expected, {}, {}, [](int steps) { return steps < 0 ? HUGE_VAL : steps; }))
        throw Error(map.name + ": the field differs from the baseline's");
    std::printf("| %s | %.0f | %.1f | %.1f× |\n", map.name.c_str(), seconds[0] * 1e3, seconds[1] * 1e3,
                seconds[0] / seconds[1]);
    return seconds[0] / seconds[1];
}

void compare_plain_maps() {
    const auto maze = [](Style style, int width = side - 1) {
        return generate({.width = width, .height = width, .style = style});
    };
    std::vector<bench::NamedGrid> maps{{"open", Grid(side, side)},
                                       {"backtracker maze", maze(Style::backtracker)},
                                       {"kruskal maze", maze(Style::kruskal)},
                                       {"rooms", maze(Style::rooms)},
                                       {"corridors of 3", bench::magnified(maze(Style::backtracker, side / 3 - 1), 3)}};
    for (bench::NamedGrid& map : bench::awkward_walls(2001)) {
        if (!map.name.starts_with("fenced")) maps.push_back({map.name + ", 2001²", std::move(map.grid)});
    }
    std::puts("| Plain ground | Textbook BFS, ms | mazepath, ms | Ratio |\n| --- | --- | --- | --- |");
    std::vector<double> ratios(maps.size());
    std::ranges::transform(maps, ratios.begin(), compare_plain);
    std::printf("| Geometric mean | | | **%.1f×** |\n", bench::geometric_mean(ratios));
}

// A field is checked at a few cells, by searches that take no fast path.
void check(const Map& map, const Rules& rules, Place start, const Field& field) {
    const MapSolver solver(map, rules);
    for (const Place goal : {Place{side / 3, side / 2}, Place{3, 5}}) {
        const MapQuery query{.starts = {start}, .goals = {goal}, .algorithm = Algorithm::astar};
        bench::require_same(field.cost_at(goal), solver.find_path(query).cost, "a field");
    }
}

void compare_rules(const bench::NamedGrid& ground) {
    const Place start{side / 2, side / 2};
    const Map flat{.grid = ground.grid};
    Map linked = flat;
    linked.add_link({{side / 3, side / 3}, {side - 100, 100}});
    const Map hills = bench::with_hills(flat);
    const auto seconds_under = [&](const Map& map, const Rules& rules) {
        Field field;
        const std::array seconds = bench::best_seconds_in_turn(
            runs, [&] { std::ignore = MapSolver(flat, {.moves = Moves::eight}, 1).field({.starts = {start}}); },
            [&] { field = MapSolver(map, rules, 1).field({.starts = {start}}); });
        check(map, rules, start, field);
        return seconds;
    };
    std::printf("| %s | %.0f |", ground.name.c_str(), seconds_under(flat, {.moves = Moves::eight})[0] * 1e3);
    for (const auto& [eight, other] :
         {seconds_under(flat, {.moves = Moves::hex}), seconds_under(flat, {.moves = Moves::eight, .wrap = Wrap::xy}),
          seconds_under(linked, {.moves = Moves::eight}), seconds_under(hills, {.moves = Moves::eight, .hiking = true}),
          seconds_under(flat, {.moves = Moves::sixteen}),
          seconds_under(hills, {.moves = Moves::sixteen, .hiking = true})})
        std::printf(" %.2f |", other / eight);
    std::puts("");
}

void benchmark(const bench::Arguments& arguments) {
    compare_plain_maps();
    std::puts(
        "\n| Terrain | Eight moves, ms | Hexagons | Wrapped | One link | Hiking | 16 moves | Hiking with 16 |\n"
        "| --- | --- | --- | --- | --- | --- | --- | --- |");
    std::ranges::for_each(bench::cost_maps(arguments.folder, side), compare_rules);
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
