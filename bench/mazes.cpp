// One four-move path through a large maze, from a new solver, against the textbook breadth-first search.
#include <cstdio>
#include <random>

#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/awkward_maps.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

constexpr int runs = 3;

struct Maze {
    std::string name;
    Grid grid;
    Trip trip;
};

Maze with_ends(const std::string& name, const Map& map) {
    Query query;
    find_ends(map, query);
    return {name, map.grid, {query.starts[0], query.goals[0]}};
}

Maze generated(const std::string& name, const GenerateOptions& options) {
    return with_ends(name, {.grid = generate(options)});
}

struct Times {
    double baseline;
    double ours;

    [[nodiscard]] double ratio() const { return baseline / ours; }
};

template <class Solve>
Times compare(const Maze& maze, Solve solve) {
    bench::Textbook textbook(maze.grid);
    double cost = 0;
    Result result;
    const auto [baseline, ours] = bench::best_seconds_in_turn(
        runs, [&] { cost = textbook.bfs(maze.trip); }, [&] { result = solve(); });
    bench::require_same(result.cost, cost, maze.name);
    return {baseline, ours};
}

Times compare(const Maze& maze) {
    return compare(maze, [&] { return Solver(maze.grid).find_path(maze.trip.start, maze.trip.goal); });
}

// The outer wall stays.
Maze with_walls_opened(Maze maze, double share) {
    std::mt19937_64 random(1);
    const auto limit = static_cast<std::uint64_t>(share * 0x1p63);
    for (Point p{1, 1}; p.y + 1 < maze.grid.height(); ++p.y) {
        for (p.x = 1; p.x + 1 < maze.grid.width(); ++p.x) {
            if (random() / 2 < limit) maze.grid.set_open(p, true);
        }
    }
    return maze;
}

void print_table(const char* title, const std::vector<Maze>& mazes) {
    std::printf("| %s | Size | Textbook BFS, ms | mazepath, ms | Ratio |\n| --- | --- | --- | --- | --- |\n", title);
    std::vector<double> ratios;
    for (const Maze& maze : mazes) {
        const Times times = compare(maze);
        ratios.push_back(times.ratio());
        std::printf("| %s | %d×%d | %.1f | %.2f | %.1f× |\n", maze.name.c_str(), maze.grid.width(), maze.grid.height(),
                    times.baseline * 1e3, times.ours * 1e3, times.ratio());
    }
    std::printf("| Geometric mean | | | | **%.1f×** |\n\n", bench::geometric_mean(ratios));
}

// A row of ratios, one for each maze as `time_flawed` changes it.
template <class TimeFlawed>
void print_flaw(const std::string& flaw, const std::vector<Maze>& mazes, TimeFlawed time_flawed) {
    std::printf("| %s |", flaw.c_str());
    std::vector<double> ratios;
    for (const Maze& maze : mazes) std::printf(" %.1f× |", ratios.emplace_back(time_flawed(maze).ratio()));
    std::printf(" **%.1f×** |\n", bench::geometric_mean(ratios));
}

void open_box(Grid& grid, Point low, Point high) {
    for (Point p = low; p.y <= high.y; ++p.y) {
        for (p.x = low.x; p.x <= high.x; ++p.x) grid.set_open(p, true);
    }
}

// Open ground above and below, with walls at its sides so that no path goes around.
Maze with_margin(const Maze& maze, int margin) {
    Grid grid(maze.grid.width(), maze.grid.height() + 2 * margin);
    for (Point p; p.y < maze.grid.height(); ++p.y) {
        for (p.x = 0; p.x < grid.width(); ++p.x) grid.set_open(p + Point{0, margin}, maze.grid.is_open(p));
    }
    return {maze.name, grid, {{0, 0}, {grid.width() - 1, grid.height() - 1}}};
}

void print_flaws(const std::vector<Maze>& mazes) {
    std::printf("| Flaw |");
    for (const Maze& maze : mazes) std::printf(" %s |", maze.name.c_str());
    std::printf(" Geometric mean |\n| --- | --- |");
    for (std::size_t i = 0; i < mazes.size(); ++i) std::printf(" --- |");
    std::puts("");
    print_flaw("None", mazes, [](const Maze& maze) { return compare(maze); });
    for (const int one_in : {100'000, 10'000, 1000, 300, 100, 30, 10}) {
        print_flaw("One wall in " + std::to_string(one_in) + " opened", mazes,
                   [&](const Maze& maze) { return compare(with_walls_opened(maze, 1.0 / one_in)); });
    }
    print_flaw("Ends off the lattice", mazes, [](Maze maze) {
        for (Point* const end : {&maze.trip.start, &maze.trip.goal}) {
            *end = *end + Point{end->x > 0 ? -1 : 1, 0};
            maze.grid.set_open(*end, true);
        }
        return compare(maze);
    });
    print_flaw("A room a tenth as wide in the middle", mazes, [](Maze maze) {
        const Point twentieth{maze.grid.width() / 20, maze.grid.height() / 20};
        open_box(maze.grid, twentieth * 9, twentieth * 11);
        return compare(maze);
    });
    print_flaw("A margin of 20 cells", mazes, [](const Maze& maze) { return compare(with_margin(maze, 20)); });
    print_flaw("A post toggled before each query", mazes, [](Maze maze) {
        Solver solver(maze.grid);
        const Point post{maze.grid.width() / 4 * 2, maze.grid.height() / 4 * 2};
        maze.grid.set_open(post, true);
        return compare(maze, [&] {
            for (const bool open : {false, true}) maze.grid.set_open(post, open);
            return solver.find_path(maze.trip.start, maze.trip.goal);
        });
    });
    std::puts("");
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

std::vector<Maze> thin_mazes(const std::filesystem::path& folder) {
    std::vector<Maze> mazes;
    if (!folder.empty()) {
        // Smaller files than this hold mazes that are too quick to time.
        for (const std::filesystem::path& file : bench::files_in(folder, ".png")) {
            if (file_size(file) >= 100'000) mazes.push_back(with_ends(file.stem().string(), read_map(file)));
        }
    }
    if (!mazes.empty()) return mazes;
    return {generated("backtracker", {.width = 2001, .height = 2001}),
            generated("wilson", {.width = 4001, .height = 4001, .style = Style::wilson}),
            generated("kruskal with loops", {.width = 2001, .height = 2001, .style = Style::kruskal, .loops = 0.1}),
            generated("backtracker with loops", {.width = 6001, .height = 6001, .loops = 0.01})};
}

void benchmark(const bench::Arguments& arguments) {
    const std::vector<Maze> mazes = thin_mazes(arguments.folder);
    print_table("Flawless maze", mazes);
    print_flaws(mazes);

    std::vector<Maze> wide{generated("rooms", {.width = 2001, .height = 2001, .style = Style::rooms})};
    for (const int width : {2, 3, 5, 8, 20}) {
        const Grid maze = generate({.width = 2001 / width | 1, .height = 2001 / width | 1});
        wide.push_back(with_ends("corridors of " + std::to_string(width), {.grid = bench::magnified(maze, width)}));
    }
    print_table("Wide maze", wide);

    std::vector<Maze> others;
    for (const auto& [name, grid] : bench::awkward_walls(2001)) others.push_back({name, grid, {{0, 0}, {2000, 2000}}});
    print_table("Other map", others);
    short_queries();
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
