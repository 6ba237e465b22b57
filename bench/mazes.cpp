// One four-move path through a large maze, from a new solver, against the textbook breadth-first search.
#include <cstdio>

#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

double compare(const std::string& name, const Map& map) {
    Query query;
    find_ends(map, query);
    bench::Textbook textbook(map.grid);
    double cost = 0;
    Result result;
    const double baseline = bench::best_seconds(2, [&] { cost = textbook.bfs({query.starts[0], query.goals[0]}); });
    const double ours = bench::best_seconds(2, [&] { result = Solver(map.grid).find_path(query); });
    bench::require_same(result.cost, cost, name);
    std::printf("| %s | %d×%d | %.0f | %.1f | %.2f | %.1f× |\n", name.c_str(), map.grid.width(), map.grid.height(),
                cost, baseline * 1e3, ours * 1e3, baseline / ours);
    return baseline / ours;
}

double compare(const std::string& name, const GenerateOptions& options) {
    return compare(name, Map{.grid = generate(options)});
}

// The same few steps, each time with a new solver, on a small maze and on one with a thousand times the cells.
void short_queries() {
    for (const int side : {475, 15'001}) {
        Grid grid =
            generate({.width = side, .height = side, .style = Style::rubble, .density = 0.1, .outer_wall = false});
        const Query query{.starts = {{side / 2, side / 2}}, .goals = {{side / 2 + 30, side / 2 + 30}}};
        grid.set_open(query.starts[0], true);
        grid.set_open(query.goals[0], true);
        const double seconds = bench::best_seconds(5, [&] { std::ignore = Solver(grid).find_path(query); });
        std::printf("A query of 60 steps on %d×%d, with a new solver: %.0f µs\n", side, side, seconds * 1e6);
    }
}

void benchmark(const bench::Arguments& arguments) {
    std::puts(
        "| Maze | Size | Steps | Textbook BFS, ms | mazepath, ms | Ratio |\n| --- | --- | --- | --- | --- | --- |");
    std::vector<double> ratios;
    if (!arguments.folder.empty()) {
        // Smaller files than this hold mazes that are too quick to time.
        for (const std::filesystem::path& file : bench::files_in(arguments.folder, ".png")) {
            if (file_size(file) < 100'000) continue;
            const Map map = read_map(file);
            if (!map.picture) ratios.push_back(compare(file.stem().string(), map));
        }
    }
    if (ratios.empty()) {
        ratios = {compare("backtracker", {.width = 2001, .height = 2001}),
                  compare("wilson", {.width = 4001, .height = 4001, .style = Style::wilson}),
                  compare("kruskal with loops", {.width = 2001, .height = 2001, .style = Style::kruskal, .loops = 0.1}),
                  compare("backtracker with loops", {.width = 6001, .height = 6001, .loops = 0.01})};
    }
    std::printf("| Geometric mean | | | | | **%.1f×** |\n", bench::geometric_mean(ratios));
    compare("open", Map{.grid = Grid(2001, 2001)});
    compare("rubble", {.width = 2001, .height = 2001, .style = Style::rubble, .outer_wall = false});
    compare("rooms", {.width = 2001, .height = 2001, .style = Style::rooms});
    compare("wide corridors", Map{.grid = bench::magnified(generate({.width = 667, .height = 667}), 3)});
    std::puts("");
    short_queries();
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
