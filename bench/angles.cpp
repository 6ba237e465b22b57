// Lines at any angle against the best peer of each map, or else against our own smoothed paths of eight moves; then on
// the maps that trouble them most. Peers take corners as ends, so they get the map at twice its size.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <optional>
#include <random>
#include <sstream>

#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/gppc.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

const Rules any{.moves = Moves::any};
constexpr int runs = 5;

// The mean time of a query, in microseconds. `make` returns a solver or an index, and is timed too if `counts_making`.
template <class Make>
double microseconds(const std::vector<Trip>& trips, bool counts_making, const Make& make) {
    double least = INFINITY;
    for (int run = 0; run < runs; ++run) {
        std::optional<decltype(make())> finder;
        const double making = bench::best_seconds(1, [&] { finder.emplace(make()); });
        const double finding = bench::best_seconds(1, [&] {
            for (const auto& [start, goal] : trips) std::ignore = finder->find_path(start, goal);
        });
        least = std::min(least, finding + (counts_making ? making : 0));
    }
    return least * 1e6 / static_cast<double>(trips.size());
}

double kept_microseconds(const Grid& grid, const std::vector<Trip>& trips) {
    return microseconds(trips, true, [&] { return Solver(grid, any); });
}

double first_microseconds(const Grid& grid, const std::vector<Trip>& trips) {
    const auto ask_all = [&] {
        for (const auto& [start, goal] : trips) std::ignore = Solver(grid, any).find_path(start, goal);
    };
    return bench::best_seconds(2, ask_all) * 1e6 / static_cast<double>(trips.size());
}

double smooth_microseconds(const Grid& grid, const std::vector<Trip>& trips) {
    const auto ask_all = [&] {
        const Solver solver(grid, {.moves = Moves::eight});
        for (const auto& [start, goal] : trips)
            std::ignore = solver.find_path({.starts = {start}, .goals = {goal}, .smooth = true});
    };
    return bench::best_seconds(2, ask_all) * 1e6 / static_cast<double>(trips.size());
}

// The solver's costs, after checking its lines against the walls and against the index.
std::vector<double> checked_costs(const bench::GameMap& map, const Index& index) {
    const Solver solver(map.grid, any);
    std::vector<double> costs;
    for (const auto& [start, goal] : map.trips) {
        const Result searched = solver.find_path(start, goal);
        const Result indexed = index.find_path(start, goal);
        bench::require_same(searched.cost, indexed.cost, map.name);
        if (!solver.is_walkable(searched.line) || !solver.is_walkable(indexed.line))
            throw Error(map.name + ": a line is not legal");
        costs.push_back(searched.cost);
    }
    return costs;
}

// By how many percent a smoothed path of eight moves is longer, on average.
double excess_of_smoothing(const bench::GameMap& map, const std::vector<double>& costs) {
    const Solver solver(map.grid, {.moves = Moves::eight});
    double sum = 0;
    for (std::size_t i = 0; i < costs.size(); ++i) {
        const auto [start, goal] = map.trips[i];
        if (start != goal)
            sum += solver.find_path({.starts = {start}, .goals = {goal}, .smooth = true}).length / costs[i] - 1;
    }
    return 100 * sum / static_cast<double>(costs.size());
}

std::pair<std::string, double> best_rival(const bench::GameMap& map, std::vector<double> costs,
                                          const bench::Arguments& arguments) {
    if (arguments.peers.empty()) return {"--smooth", smooth_microseconds(map.grid, map.trips)};
    std::vector<Trip> trips = map.trips;
    for (Trip& trip : trips) trip = {trip.start * 2 + Point{1, 1}, trip.goal * 2 + Point{1, 1}};
    for (double& cost : costs) cost *= 2;
    const bench::GameMap twice = bench::with_files(map.name + "-twice", bench::magnified(map.grid, 2), trips, costs);
    std::pair<std::string, double> best{"", INFINITY};
    for (const std::filesystem::path& program : arguments.peers) {
        const bench::Peer peer(program, twice.map_file, arguments.cache);
        for (int run = 0; run < runs; ++run) {
            const double time = peer.run(twice.scenario_file).microseconds;
            if (time < best.second) best = {peer.name(), time};
            if (time > 1.5 * best.second) break;
        }
    }
    return best;
}

void compare(const bench::Arguments& arguments) {
    std::puts(
        "| Map | Against | Its µs | Kept solver, µs | Ratio | First query | Index, µs | Ratio | Build, s | MB | "
        "`--smooth` is longer by |");
    std::puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    std::array<std::vector<double>, 3> ratios;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        std::unique_ptr<Index> index;
        const double building =
            bench::best_seconds(1, [&] { index = std::make_unique<Index>(Index::build(map.grid, any)); });
        const std::vector<double> costs = checked_costs(map, *index);
        const auto [rival, theirs] = best_rival(map, costs, arguments);
        std::stringstream file;
        index->write(file);
        const double kept = kept_microseconds(map.grid, map.trips);
        const double indexed = microseconds(map.trips, false, [&] { return Index::read(file.seekg(0)); });
        ratios[0].push_back(theirs / kept);
        ratios[1].push_back(theirs / first_microseconds(map.grid, map.trips));
        ratios[2].push_back(theirs / indexed);
        std::printf("| %s | %s | %.1f | %.1f | %.1f× | %.2f× | %.2f | %.0f× | %.1f | %.1f | %.1f%% |\n",
                    map.name.c_str(), rival.c_str(), theirs, kept, ratios[0].back(), ratios[1].back(), indexed,
                    ratios[2].back(), building, static_cast<double>(index->bytes()) / 1e6,
                    excess_of_smoothing(map, costs));
        std::fflush(stdout);
    }
    std::printf("| Geometric mean | | | | **%.1f×** | %.2f× | | **%.0f×** | | | |\n\n",
                bench::geometric_mean(ratios[0]), bench::geometric_mean(ratios[1]), bench::geometric_mean(ratios[2]));
}

Grid with_posts(int side, std::uint64_t cells_a_post) {
    std::mt19937_64 random(1);
    Grid grid(side, side);
    for (Point p; p.y < side; ++p.y) {
        for (p.x = 0; p.x < side; ++p.x) grid.set_open(p, random() % cells_a_post != 0);
    }
    return grid;
}

// A wall across the middle, with a gap at its left end, sends a search through half the map.
Grid fenced(Grid grid) {
    for (int x = 8; x < grid.width(); ++x) grid.set_open({x, grid.height() / 2}, false);
    return grid;
}

void try_awkward_maps() {
    constexpr int side = 2001;
    std::puts("| Map of 2001×2001 | `--smooth`, ms | Kept solver, ms | First query, ms |\n| --- | --- | --- | --- |");
    const auto print_row = [](const std::string& name, const Grid& grid) {
        const std::vector<Trip> trips = bench::random_trips(grid, 10);
        std::printf("| %s | %.2f | %.2f | %.2f |\n", name.c_str(), smooth_microseconds(grid, trips) / 1e3,
                    kept_microseconds(grid, trips) / 1e3, first_microseconds(grid, trips) / 1e3);
        std::fflush(stdout);
    };
    for (const std::uint64_t cells : {10'000, 1000, 100, 10}) {
        print_row("A post in " + std::to_string(cells) + " cells", with_posts(side, cells));
        print_row("The same, with a fence", fenced(with_posts(side, cells)));
    }
    print_row("Perfect maze", generate({.width = side, .height = side}));
}

}  // namespace

int main(int argc, char** argv) {
    return bench::run(argc, argv, [](const bench::Arguments& arguments) {
        compare(arguments);
        try_awkward_maps();
    });
}
