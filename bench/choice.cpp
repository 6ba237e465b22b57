// Whether `auto` chooses well: its time over that of the quicker of `dijkstra` and `astar`, each from a new solver.
// A folder has .npy arrays in walls/ and costs/.
#include <algorithm>
#include <array>
#include <cstdio>

#include "mazepath/solver.hpp"
#include "support/awkward_maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

const std::array<Rules, 4> all_rules{{{},
                                      {.moves = Moves::eight},
                                      {.moves = Moves::eight, .cut_corners = CutCorners::one_wall},
                                      {.moves = Moves::eight, .cut_corners = CutCorners::always}}};

// From corner to corner, and from near the middle to the border.
std::array<Query, 2> queries_on(const Grid& grid) {
    Point middle{grid.width() / 2 + 1, grid.height() / 2 + 1};
    while (!grid.is_open(middle)) middle = middle - Point{1, 1};
    return {Query{.starts = {{0, 0}}, .goals = {{grid.width() - 1, grid.height() - 1}}},
            Query{.starts = {middle}, .goal_edges = {Edge::border}}};
}

double seconds_for(const Grid& grid, const Rules& rules, const Query& query, Result& result) {
    return bench::best_seconds(2, [&] { result = Solver(grid, rules).find_path(query); });
}

double auto_over_best(const bench::NamedGrid& map, const Rules& rules, Query query) {
    Result chosen;
    const double seconds = seconds_for(map.grid, rules, query, chosen);
    double worst = 0;
    for (const Algorithm algorithm : {Algorithm::dijkstra, Algorithm::astar}) {
        query.algorithm = algorithm;
        Result named;
        worst = std::max(worst, seconds / seconds_for(map.grid, rules, query, named));
        bench::require_same(chosen.cost, named.cost, map.name);
    }
    return worst;
}

std::vector<bench::NamedGrid> joined(std::vector<bench::NamedGrid> first, const std::vector<bench::NamedGrid>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// Each cell of a table has both queries.
template <class Figure>
void print_table(const char* title, const std::vector<bench::NamedGrid>& maps, Figure figure) {
    std::printf("| %s | Four moves | Eight | Past one wall | Past two |\n| --- | --- | --- | --- | --- |\n", title);
    double worst = 0;
    for (std::size_t map = 0; map < maps.size(); ++map) {
        std::printf("| %s |", maps[map].name.c_str());
        for (const Rules& rules : all_rules) {
            const std::array figures{figure(map, rules, 0), figure(map, rules, 1)};
            worst = std::max({worst, figures[0], figures[1]});
            std::printf(" %.2f, %.2f |", figures[0], figures[1]);
        }
        std::puts("");
    }
    std::printf("| Worst | **%.2f** | | | |\n\n", worst);
}

void benchmark(const bench::Arguments& arguments) {
    const auto generated = [](int side) { return joined(bench::awkward_walls(side), bench::cost_maps(side)); };
    const std::vector<bench::NamedGrid> maps = is_directory(arguments.folder / "walls") && !arguments.folder.empty()
                                                   ? joined(bench::arrays_in(arguments.folder / "walls", false),
                                                            bench::arrays_in(arguments.folder / "costs", true))
                                                   : generated(1024);
    print_table("auto over the best", maps, [&](std::size_t map, const Rules& rules, std::size_t query) {
        return auto_over_best(maps[map], rules, queries_on(maps[map].grid)[query]);
    });

    const std::vector<bench::NamedGrid> small = generated(500);
    const std::vector<bench::NamedGrid> large = generated(1580);
    print_table("1580² over 500²", large, [&](std::size_t map, const Rules& rules, std::size_t query) {
        Result result;
        const auto seconds = [&](const Grid& grid) {
            return seconds_for(grid, rules, queries_on(grid)[query], result);
        };
        return seconds(large[map].grid) / seconds(small[map].grid);
    });
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
