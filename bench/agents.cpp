// What a game pays: the ticks of examples/army.hpp, cells to avoid, and large units.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>

#include "../examples/army.hpp"
#include "mazepath/files.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

// The game is the same each time, so a tick's least time over five games leaves out the machine's hiccups.
void time_ticks() {
    std::vector<double> ticks(600, HUGE_VAL);
    for (int game = 0; game < 5; ++game) {
        Map level = read_map(MAZEPATH_SOURCE_DIR "/examples/fort.tmx", {.layer = "ground"});
        army::Army army(level);
        for (double& tick : ticks) tick = std::min(tick, 1e3 * bench::best_seconds(1, [&] { army.play_tick(); }));
    }
    std::printf(
        "The first tick of 1,000 units takes %.1f ms. The others take %.2f ms on average, and at most %.2f ms.\n\n",
        ticks[0], std::reduce(ticks.begin() + 1, ticks.end()) / static_cast<double>(ticks.size() - 1),
        *std::max_element(ticks.begin() + 1, ticks.end()));
}

// Each trip with its crowd, of which so many cells differ from the last trip's.
std::vector<MapQuery> crowded_queries(const Map& map, const std::vector<Trip>& trips, std::size_t moving) {
    std::mt19937 random(1);
    const MapSolver solver(map);
    std::vector<Place> crowd(1000);
    std::vector<MapQuery> queries;
    for (const Trip& trip : trips) {
        for (std::size_t i = 0; i < (queries.empty() ? crowd.size() : moving); ++i) {
            do {
                crowd[i] = {static_cast<int>(random() % map.size().x), static_cast<int>(random() % map.size().y)};
            } while (!solver.is_usable(crowd[i]));
        }
        queries.push_back({.starts = {to_place(trip.start)},
                           .goals = {to_place(trip.goal)},
                           .path_form = PathForm::turns,
                           .avoid = crowd});
        std::erase(queries.back().avoid, to_place(trip.goal));
    }
    return queries;
}

// The microseconds that `avoid` adds to a query, over one on a map that has a crowd for walls.
double added_by_crowd(const Map& map, const std::vector<Trip>& trips, std::size_t moving) {
    const std::vector<MapQuery> queries = crowded_queries(map, trips, moving);
    Map walled = map;
    for (const Place cell : queries[0].avoid) walled.set_open(cell, false);
    std::vector<MapQuery> plain;
    for (const MapQuery& query : queries) {
        plain.push_back({.starts = query.starts, .goals = query.goals, .path_form = PathForm::turns});
        for (const Place end : {query.starts[0], query.goals[0]}) walled.set_open(end, true);
    }
    MapSolver avoiding(map);
    MapSolver baseline(walled);
    const auto pass = [](MapSolver& solver, const std::vector<MapQuery>& asked) {
        for (const MapQuery& query : asked) std::ignore = solver.find_path(query);
    };
    const auto [with, without] = bench::best_seconds_in_turn(
        5, [&] { pass(avoiding, queries); }, [&] { pass(baseline, plain); });
    return 1e6 * (with - without) / static_cast<double>(queries.size());
}

// Of queries with a cell blocked or opened before each, for a unit of 3×3 over a radius of 1.5, which covers the same.
double unit_over_radius(const bench::GameMap& game) {
    Map map{.grid = game.grid, .moves = Moves::eight};
    MapSolver square(map, {.unit = 3});
    MapSolver disc(map, {.radius = 1.5});
    const auto pass = [&](MapSolver& solver, Place shift) {
        double total = 0;
        for (std::size_t i = 0; i < game.trips.size() / 2 * 2; ++i) {
            map.set_open(to_place(game.trips[i / 2].goal), i % 2 == 1);
            const MapTrip trip{to_place(game.trips[i].start) - shift, to_place(game.trips[i].goal) - shift};
            if (solver.is_usable(trip.start) && solver.is_usable(trip.goal))
                total += std::min(solver.distance(trip.start, trip.goal), 1e6);
        }
        return total;
    };
    bench::require_same(pass(square, {1, 1}), pass(disc, {}), game.name);
    const auto [unit, radius] = bench::best_seconds_in_turn(
        7,
        [&] {
            pass(square, {1, 1});
        },
        [&] { pass(disc, {}); });
    return unit / radius;
}

void benchmark(const bench::Arguments& arguments) {
    time_ticks();
    std::puts(
        "| Map | µs for 1,000 avoided cells, of which none move | 10 move | All move | All move, and the goal is the "
        "start | Unit over radius |\n"
        "| --- | --- | --- | --- | --- | --- |");
    for (const bench::GameMap& game : bench::game_maps(arguments.folder)) {
        const Map map{.grid = game.grid, .moves = Moves::eight};
        const std::vector<Trip> trips(game.trips.begin(),
                                      game.trips.begin() + std::min<std::ptrdiff_t>(std::ssize(game.trips), 200));
        std::vector<Trip> stays = trips;
        for (Trip& trip : stays) trip.goal = trip.start;
        std::printf("| %s | %.0f | %.0f | %.0f | %.0f | %.2f |\n", game.name.c_str(), added_by_crowd(map, trips, 0),
                    added_by_crowd(map, trips, 10), added_by_crowd(map, trips, 1000), added_by_crowd(map, stays, 1000),
                    unit_over_radius(game));
    }
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
