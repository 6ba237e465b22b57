// Many agents on one thread: the time for a first plan, and the delay after five seconds, beside those of peers.
//
// A peer is a program with the arguments MAP SCENARIO AGENTS SECONDS, where 0 seconds ask for its first plan. It prints
// the plan's cost and the milliseconds that it took, or nothing if it has no plan. A scenario's trips are all planned.
#include <cmath>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "base/random.hpp"
#include "mazepath/mazepath.hpp"
#include "support/maps.hpp"
#include "support/plan_oracle.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

constexpr int seconds_to_improve = 5;

bench::GameMap with_crowd(const std::string& name, const Grid& grid, std::size_t agents) {
    const Solver solver(grid);
    std::vector<BasicReachedCell<Point>> cells = solver.reach({.starts = {bench::random_trips(grid, 1)[0].start}});
    std::vector<Trip> trips(agents);
    detail::Random random(1);
    for (const auto end : {&Trip::start, &Trip::goal}) {
        random.shuffle(std::span(cells));
        for (std::size_t i = 0; i < agents; ++i) trips[i].*end = cells.at(i).place;
    }
    return bench::with_files(name, grid, trips, std::vector<double>(agents, 1));
}

std::vector<bench::GameMap> crowds(const std::filesystem::path& folder) {
    if (!folder.empty()) return bench::game_maps(folder);
    return {
        with_crowd("rubble", generate({.width = 33, .height = 33, .style = Style::rubble, .density = 0.2}), 300),
        with_crowd("rooms", generate({.width = 65, .height = 65, .style = Style::rooms}), 300),
        with_crowd("wide-maze", bench::magnified(generate({.width = 15, .height = 15}), 3), 100),
        with_crowd("blocks", bench::magnified(generate({.width = 33, .height = 33, .style = Style::rubble}), 8), 1000)};
}

struct Outcome {
    double cost = HUGE_VAL;
    double milliseconds = HUGE_VAL;
};

// The least cost and the least time of all the peers, in so many runs each.
Outcome best_of_peers(const bench::Arguments& arguments, const bench::GameMap& game, int seconds, int runs) {
    const std::string report = (bench::scratch_folder() / "plan.txt").string();
    Outcome best;
    for (const std::filesystem::path& peer : arguments.peers) {
        const std::string line = "'" + peer.string() + "' '" + game.map_file.string() + "' '" +
                                 game.scenario_file.string() + "' " + std::to_string(game.trips.size()) + ' ' +
                                 std::to_string(seconds) + " > '" + report + "'";
        for (int run = 0; run < runs; ++run) {
            if (std::system(line.c_str()) != 0) throw std::runtime_error("the peer failed: " + line);
            if (Outcome found; std::ifstream(report) >> found.cost >> found.milliseconds)
                best = {std::min(best.cost, found.cost), std::min(best.milliseconds, found.milliseconds)};
        }
    }
    return best;
}

void benchmark(const bench::Arguments& arguments) {
    std::puts(
        "| Map | Agents | First plan, ms | The peer's, ms | Ratio | Delay of the first plan | After 5 s | The peer's | "
        "Share |\n"
        "| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for (const bench::GameMap& game : crowds(arguments.folder)) {
        const Map map{.grid = game.grid};
        std::vector<MapTrip> trips;
        trips.reserve(game.trips.size());
        for (const Trip& trip : game.trips) trips.push_back({to_place(trip.start), to_place(trip.goal)});
        MapfPlan first;
        const double milliseconds =
            1000 * bench::best_seconds(3, [&] { first = mapf(map, trips, {}, {.seconds = 0, .threads = 1}); });
        const Outcome peers_first = best_of_peers(arguments, game, 0, 3);
        const MapfPlan best = mapf(map, trips, {}, {.seconds = seconds_to_improve, .threads = 1});
        for (const MapfPlan* plan : {&std::as_const(first), &best}) {
            const std::string fault = test::fault_in_plan(test::four_moves_on(map), trips, *plan);
            if (!fault.empty()) throw std::runtime_error(game.name + ": " + fault);
        }
        const auto alone = static_cast<double>(first.lower_bound);
        const double delay = static_cast<double>(best.cost) - alone;
        const double peers_delay = best_of_peers(arguments, game, seconds_to_improve, 1).cost - alone;
        std::printf("| %s | %zu | %.1f | %.0f | %.1f× | %.0f | %.0f | %.0f | %.2f |\n", game.name.c_str(), trips.size(),
                    milliseconds, peers_first.milliseconds, peers_first.milliseconds / milliseconds,
                    static_cast<double>(first.cost) - alone, delay, peers_delay, delay / peers_delay);
        std::ignore = std::fflush(stdout);
    }
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
