// The npm package beside the same engine as native code, and beside two packages from npm. web/bench.js times those.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "mazepath/solver.hpp"
#include "support/awkward_maps.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

constexpr std::size_t most_trips = 40;
// Node compiles the engine in earnest only once it has run for a while.
constexpr double seconds_a_map = 0.3;

// In milliseconds a query, with 0 for a peer that cannot take the map.
struct Times {
    double package = 0;
    double pathfinding_js = 0;
    double l1_path_finder = 0;
    double package_with_index = 0;
};

// Each trip goes with its cost, against which the script checks every answer.
Times time_in_node(const Grid& grid, Moves moves, std::span<const Trip> trips, std::span<const double> costs,
                   int runs) {
    const std::filesystem::path puzzle = bench::scratch_folder() / "puzzle.txt";
    const std::filesystem::path answer = bench::scratch_folder() / "times.txt";
    std::ofstream out(puzzle);
    out.precision(17);
    out << grid.width() << ' ' << grid.height() << ' ' << (moves == Moves::four ? 4 : 8) << ' ' << runs << '\n';
    for (Point p; p.y < grid.height(); ++p.y) {
        for (p.x = 0; p.x < grid.width(); ++p.x) out << (grid.is_open(p) ? grid.cost(p) : -1) << ' ';
    }
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const auto [start, goal] = trips[i];
        out << '\n' << start.x << ' ' << start.y << ' ' << goal.x << ' ' << goal.y << ' ' << costs[i];
    }
    out.close();

    const std::string command =
        "node '" MAZEPATH_SOURCE_DIR "/web/bench.js' <'" + puzzle.string() + "' >'" + answer.string() + "'";
    // NOLINTNEXTLINE(bugprone-command-processor): the paths are our own
    if (std::system(command.c_str()) != 0) throw std::runtime_error("web/bench.js failed");
    Times times;
    std::ifstream(answer) >> times.package >> times.pathfinding_js >> times.l1_path_finder >> times.package_with_index;
    return times;
}

void compare(const std::string& name, const Grid& grid, Moves moves, std::span<const Trip> all_trips) {
    std::vector<Trip> trips(std::min(all_trips.size(), most_trips));
    for (std::size_t i = 0; i < trips.size(); ++i) trips[i] = all_trips[i * all_trips.size() / trips.size()];
    const Map map{.grid = grid};
    MapSolver solver(map, {.moves = moves}, 1);
    std::vector<double> costs(trips.size());
    const auto answer_all = [&] {
        std::ranges::transform(trips, costs.begin(), [&](Trip trip) {
            return solver.find_path({.starts = {to_place(trip.start)}, .goals = {to_place(trip.goal)}}).cost;
        });
    };
    const int runs = 3 + static_cast<int>(seconds_a_map / bench::best_seconds(2, answer_all));
    const double native = 1e3 * bench::best_seconds(runs, answer_all) / static_cast<double>(trips.size());
    const Times node = time_in_node(grid, moves, trips, costs, runs);
    std::printf("| %s | %d | %.4f | %.4f | %.2f |", name.c_str(), moves == Moves::four ? 4 : 8, native, node.package,
                node.package / native);
    for (const double ratio : {node.pathfinding_js / node.package, node.l1_path_finder / node.package,
                               node.l1_path_finder / node.package_with_index})
        ratio > 0 ? std::printf(" %.2f |", ratio) : std::printf(" |");
    std::puts("");
    std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) {
    return bench::run(argc, argv, [](const bench::Arguments& arguments) {
        std::puts(
            "| Map | Moves | Native ms | Package ms | Over native | PathFinding.js over it | l1-path-finder over it | "
            "Over it with an index |");
        std::puts("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
        for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
            for (const Moves moves : {Moves::four, Moves::eight}) compare(map.name, map.grid, moves, map.trips);
        }
        for (const auto& [name, grid] : bench::cost_maps(512))
            compare(name + ", costs", grid, Moves::eight, bench::random_trips(grid, 20));
    });
}
