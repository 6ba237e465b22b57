// How much slower queries get when a door is toggled before each.
#include <cmath>
#include <cstdio>

#include "mazepath/solver.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

// The trips whose ends are usable, and joined, under the rules.
std::vector<Trip> walkable_trips(const bench::GameMap& map, Solver& solver) {
    std::vector<Trip> trips = map.trips;
    std::erase_if(trips, [&](Trip trip) {
        return !solver.is_usable(trip.start) || !solver.is_usable(trip.goal) ||
               !solver.find_path(trip.start, trip.goal).found();
    });
    return trips;
}

// Each door, a cell of the map, shuts before one query and opens before the next. The baseline has no edits.
std::string slowdown(const bench::GameMap& map, double radius) {
    Grid grid = map.grid;
    Solver solver(grid, {.moves = Moves::eight, .radius = radius});
    const std::vector<Trip> trips = walkable_trips(map, solver);
    if (trips.size() < 50) return "too narrow";
    const auto pass = [&](bool toggles) {
        for (std::size_t i = 0; i < trips.size() / 2 * 2; ++i) {
            if (toggles) grid.set_open(trips[(i / 2 + trips.size() / 2) % trips.size()].start, i % 2 == 1);
            const auto [start, goal] = trips[i];
            if (solver.is_usable(start) && solver.is_usable(goal)) std::ignore = solver.find_path(start, goal);
        }
    };
    const auto [still, toggled] = bench::best_seconds_in_turn(
        7, [&] { pass(false); }, [&] { pass(true); });
    return std::to_string(std::lround((toggled / still - 1) * 100)) + "%";
}

void benchmark(const bench::Arguments& arguments) {
    std::puts("| Map | Slower with a door toggled | With radius 2 |\n| --- | --- | --- |");
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        std::printf("| %s | %s | %s |\n", map.name.c_str(), slowdown(map, 0).c_str(), slowdown(map, 2).c_str());
    }
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
