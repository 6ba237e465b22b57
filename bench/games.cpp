// Eight-move queries with no index, against a peer or the textbook A*. Each query runs once, in order.
#include <algorithm>
#include <cstdio>
#include <optional>

#include "mazepath/solver.hpp"
#include "support/gppc.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

const Rules eight{.moves = Moves::eight};
constexpr int runs = 5;

// Each solver serves `share` of the trips, and its set-up is counted.
double time_ours(const bench::GameMap& map, PathForm form, std::size_t share) {
    const double seconds = bench::best_seconds(1, [&] {
        std::optional<Solver> solver;
        for (std::size_t i = 0; i < map.trips.size(); ++i) {
            if (i % share == 0) solver.emplace(map.grid, eight);
            std::ignore =
                solver->find_path({.starts = {map.trips[i].start}, .goals = {map.trips[i].goal}, .path_form = form});
        }
    });
    return seconds * 1e6 / static_cast<double>(map.trips.size());
}

// The textbook A* checks every answer, and is the baseline where there is no peer.
bench::PeerRun check_with_textbook(const bench::GameMap& map) {
    bench::Textbook textbook(map.grid);
    const Solver solver(map.grid, eight);
    double seconds = 0;
    for (const Trip trip : map.trips) {
        double cost = 0;
        seconds += bench::best_seconds(1, [&] { cost = textbook.astar(trip); });
        bench::require_same(solver.find_path(trip.start, trip.goal).cost, cost, map.name);
    }
    return {.microseconds = seconds * 1e6 / static_cast<double>(map.trips.size())};
}

// In microseconds a query.
struct Times {
    double baseline = 1e18;
    double ours = 1e18;
    double ours_anew = 1e18;
};

Times time_both(const bench::GameMap& map, const bench::Arguments& arguments) {
    const bench::PeerRun textbook = check_with_textbook(map);
    std::optional<bench::Peer> peer;
    if (!arguments.peers.empty()) peer.emplace(arguments.peers.front(), map.map_file);
    Times best;
    for (int run = 0; run < runs; ++run) {
        const bench::PeerRun baseline = peer ? peer->run(map.scenario_file) : textbook;
        best = {std::min(best.baseline, baseline.microseconds),
                std::min(best.ours, time_ours(map, baseline.form, map.trips.size())),
                std::min(best.ours_anew, time_ours(map, baseline.form, 1))};
    }
    return best;
}

void benchmark(const bench::Arguments& arguments) {
    std::printf(
        "| Map | %s, µs | mazepath, µs | Ratio | With a new solver for each query |\n| --- | --- | --- | --- | --- |\n",
        arguments.peers.empty() ? "Textbook A*" : arguments.peers.front().filename().c_str());
    std::vector<double> ratios;
    std::vector<double> anew;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        const Times times = time_both(map, arguments);
        std::printf("| %s | %.1f | %.1f | %.2f× | %.2f× |\n", map.name.c_str(), times.baseline, times.ours,
                    ratios.emplace_back(times.baseline / times.ours),
                    anew.emplace_back(times.baseline / times.ours_anew));
    }
    std::printf("| Geometric mean | | | **%.2f×** | %.2f× |\n", bench::geometric_mean(ratios),
                bench::geometric_mean(anew));
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
