// Fields on 2048² cells: on plain ground against textbook breadth-first search, and under other rules against the field
// of eight moves. Then the bias of each kind of moves. A folder has .npy arrays of costs in 2048/costs/.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>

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

// A field is checked at a few cells, by searches that take no fast path. At any angle, the line is cheaper on rough
// ground.
void check(const Map& map, const Rules& rules, Place start, const Field& field) {
    const MapSolver solver(map, rules);
    for (const Place goal : {Place{side / 3, side / 2}, Place{3, 5}}) {
        const double cost = solver.find_path({.starts = {start}, .goals = {goal}, .algorithm = Algorithm::astar}).cost;
        if (rules.moves != Moves::any) bench::require_same(field.cost_at(goal), cost, "a field");
        if (field.cost_at(goal) > 1.5 * cost || field.cost_at(goal) < 0.99 * cost)
            throw Error("a field is far from its line");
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
          seconds_under(hills, {.moves = Moves::sixteen, .hiking = true}), seconds_under(flat, {.moves = Moves::any})})
        std::printf(" %.1f |", other / eight);
    std::puts("");
}

void print_excess(const std::vector<double>& ratios) {
    const double mean = std::reduce(ratios.begin(), ratios.end()) / static_cast<double>(ratios.size());
    std::printf(" %.2f%% | %.2f%% |\n", 100 * (mean - 1), 100 * (std::ranges::max(ratios) - 1));
}

// Over the straight distance, for the cells that are from 20 to 100 cells from the start.
void print_bias(const char* name, const Rules& rules, bool is_volume) {
    Map map{.grid = Grid(241, is_volume ? 241 * 241 : 241)};
    if (is_volume) map.split_into_floors(241);
    const Place start{120, 120, is_volume ? 120 : 0};
    const Field field = MapSolver(map, rules).field({.starts = {start}});
    const CellSize cell = rules.cell_size.value_or(CellSize{});
    std::vector<double> ratios;
    detail::each_place(map.size(), [&](Place place) {
        Vertex gap = centre_of(place - start);
        if (rules.moves == Moves::hex) gap = {gap.x + place.y % 2 / 2.0, gap.y * std::sqrt(0.75)};
        const double cells = std::hypot(gap.x, gap.y, gap.z);
        if (cells > 20 && cells <= 100)
            ratios.push_back(field.cost_at(place) / std::hypot(gap.x * cell.x, gap.y * cell.y, gap.z * cell.z));
    });
    std::printf("| %s |", name);
    print_excess(ratios);
}

// Over the exact shortest line, for some cells that are more than 20 from the start.
void print_bias_among_walls(const bench::NamedGrid& map) {
    const std::vector<Trip> trips = bench::random_trips(map.grid, 300);
    const Solver solver(map.grid, {.moves = Moves::any});
    const Field field = solver.field({.starts = {trips[0].start}});
    std::vector<double> ratios;
    for (const Trip trip : trips) {
        const double length = solver.distance(trips[0].start, trip.goal);
        if (length > 20 && length < HUGE_VAL) ratios.push_back(field.cost(trip.goal) / length);
    }
    std::printf("| any, %s |", map.name.c_str());
    print_excess(ratios);
}

void compare_biases() {
    std::puts("\n| Moves | Mean excess | Worst |\n| --- | --- | --- |");
    for (const Moves moves : {Moves::four, Moves::hex, Moves::eight, Moves::sixteen, Moves::any})
        print_bias(std::string(to_string(moves)).c_str(), {.moves = moves}, false);
    print_bias("any, cells of 1×4", {.moves = Moves::any, .cell_size = CellSize{1, 4}}, false);
    for (const Moves moves : {Moves::six, Moves::eighteen, Moves::twenty_six, Moves::any})
        print_bias((std::string(to_string(moves)) + ", a volume").c_str(), {.moves = moves}, true);
    print_bias("any, voxels of 1×1×4", {.moves = Moves::any, .cell_size = CellSize{1, 1, 4}}, true);
    const Grid maze = generate({.width = 101, .height = 101, .style = Style::kruskal});
    print_bias_among_walls(
        {"rubble of 5%", generate({.width = 301, .height = 301, .style = Style::rubble, .density = 0.05})});
    print_bias_among_walls({"corridors of 8", bench::magnified(maze, 8)});
    print_bias_among_walls({"corridors of 1", maze});
}

void benchmark(const bench::Arguments& arguments) {
    compare_plain_maps();
    std::puts(
        "\n| Terrain | Eight moves, ms | Hexagons | Wrapped | One link | Hiking | 16 moves | Hiking with 16 | Any "
        "angle |\n"
        "| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    std::ranges::for_each(bench::cost_maps(arguments.folder, side), compare_rules);
    compare_biases();
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
