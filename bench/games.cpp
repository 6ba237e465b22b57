// Eight-move queries with no index, against a peer or the textbook A*. Each query runs once, in order.
#include <algorithm>
#include <cstdio>

#include "mazepath/solver.hpp"
#include "support/gppc.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

constexpr Rules eight{.moves = Moves::eight};
constexpr int runs = 3;

// Each run has a new solver, so the time includes all its set-up.
double time_ours(const bench::GameMap& map, PathForm form) {
    const double seconds = bench::best_seconds(runs, [&] {
        Solver solver(map.grid, eight);
        for (const auto& [start, goal] : map.trips) {
            std::ignore = solver.find_path({.starts = {start}, .goals = {goal}, .path_form = form});
        }
    });
    return seconds * 1e6 / static_cast<double>(map.trips.size());
}

// A solver readies the map as searches touch it, so its set-up is what the widest query takes longer on a new one.
double set_up_seconds(const bench::GameMap& map) {
    Solver solver(map.grid, eight);
    const Trip widest =
        std::ranges::max(map.trips, {}, [&](Trip trip) { return solver.find_path(trip.start, trip.goal).expanded; });
    return bench::best_seconds(runs,
                               [&] { std::ignore = Solver(map.grid, eight).find_path(widest.start, widest.goal); }) -
           bench::best_seconds(runs, [&] { std::ignore = solver.find_path(widest.start, widest.goal); });
}

// The textbook A* checks every answer, and is the baseline where there is no peer.
bench::PeerRun time_baseline(const bench::GameMap& map, const bench::Arguments& arguments) {
    bench::Textbook textbook(map.grid);
    Solver solver(map.grid, eight);
    double seconds = 0;
    for (const Trip trip : map.trips) {
        double cost = 0;
        seconds += bench::best_seconds(1, [&] { cost = textbook.astar(trip); });
        bench::require_same(solver.find_path(trip.start, trip.goal).cost, cost, map.name);
    }
    if (arguments.peers.empty()) return {.microseconds = seconds * 1e6 / static_cast<double>(map.trips.size())};
    const bench::Peer peer(arguments.peers.front(), map.map_file);
    bench::PeerRun best = peer.run(map.scenario_file);
    for (int run = 1; run < runs; ++run)
        best.microseconds = std::min(best.microseconds, peer.run(map.scenario_file).microseconds);
    return best;
}

void benchmark(const bench::Arguments& arguments) {
    std::printf(
        "| Map | %s, µs | mazepath, µs | Ratio | Set-up, ms a million cells |\n| --- | --- | --- | --- | --- |\n",
        arguments.peers.empty() ? "Textbook A*" : arguments.peers.front().filename().c_str());
    std::vector<double> ratios;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        const bench::PeerRun baseline = time_baseline(map, arguments);
        const double ours = time_ours(map, baseline.form);
        ratios.push_back(baseline.microseconds / ours);
        std::printf("| %s | %.1f | %.1f | %.2f× | %.1f |\n", map.name.c_str(), baseline.microseconds, ours,
                    ratios.back(), set_up_seconds(map) * 1e9 / map.grid.width() / map.grid.height());
    }
    std::printf("| Geometric mean | | | **%.2f×** | |\n", bench::geometric_mean(ratios));
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
