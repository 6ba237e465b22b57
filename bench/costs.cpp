// Fields, paths and the index on costs, against Dijkstra with a binary heap. Eight moves pay the mean of two cells.
// A folder has .npy arrays in 2048/costs/ for the fields, and in 1024/costs/ for the paths.
#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "mazepath/index.hpp"
#include "mazepath/solver.hpp"
#include "support/awkward_maps.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

const Rules rules{.moves = Moves::eight, .step_cost = StepCost::average};

Point middle_of(const Grid& grid) { return {grid.width() / 2, grid.height() / 2}; }

void compare_fields(const bench::NamedGrid& map) {
    bench::Textbook textbook(map.grid);
    std::vector<double> expected;
    std::array<double, 3> best{1e9, 1e9, 1e9};
    for (int run = 0; run < 3; ++run) {
        best[0] = std::min(best[0], bench::best_seconds(1, [&] { expected = textbook.dijkstra(middle_of(map.grid)); }));
        for (const unsigned threads : {1U, 2U}) {
            Field field;
            best[threads] = std::min(best[threads], bench::best_seconds(1, [&] {
                                         field =
                                             Solver(map.grid, rules, threads).field({.starts = {middle_of(map.grid)}});
                                     }));
            if (field.costs != expected) throw Error(map.name + ": the field differs from the baseline's");
        }
    }
    std::printf("| %s | %.0f | %.0f | %.1f× | %.2f× |\n", map.name.c_str(), best[0] * 1e3, best[1] * 1e3,
                best[0] / best[1], best[1] / best[2]);
}

void compare_paths(const bench::NamedGrid& map) {
    std::unique_ptr<Index> index;
    const double build =
        bench::best_seconds(1, [&] { index = std::make_unique<Index>(Index::build(map.grid, rules)); });
    bench::Textbook textbook(map.grid);
    const std::vector<Trip> trips = bench::random_trips(map.grid, 20);
    std::array<double, 3> sums{};
    for (const Trip trip : trips) {
        std::array<double, 3> costs{};
        sums[0] += bench::best_seconds(1, [&] {
            costs[0] = textbook.dijkstra(trip.start, trip.goal)[trip.goal.y * map.grid.width() + trip.goal.x];
        });
        sums[1] +=
            bench::best_seconds(1, [&] { costs[1] = Solver(map.grid, rules).find_path(trip.start, trip.goal).cost; });
        sums[2] += bench::best_seconds(1, [&] { costs[2] = index->find_path(trip.start, trip.goal).cost; });
        for (const double cost : costs) bench::require_same(cost, costs[0], map.name);
    }
    const double to_ms = 1e3 / static_cast<double>(trips.size());
    std::printf("| %s | %.0f | %.1f | %.1f× | %.2f | %.0f× | %.1f | %.0f |\n", map.name.c_str(), sums[0] * to_ms,
                sums[1] * to_ms, sums[0] / sums[1], sums[2] * to_ms, sums[0] / sums[2], build,
                static_cast<double>(index->bytes()) / 1e6);
}

// The same ground, once and many times over.
void compare_ranges(const Grid& ground) {
    for (const int side : {64, 2048}) {
        Grid grid(side, side);
        for (int i = 0; i < side * side; ++i) grid.set_cost({i % side, i / side}, ground.cost({i % 64, i / side % 64}));
        Solver solver(grid, rules);
        const Query query{.starts = {{32, 32}}, .max_cost = 30};
        std::size_t cells = 0;
        const double seconds = bench::best_seconds(200, [&] { cells = solver.reach(query).size(); });
        std::printf("A range of %zu cells on %d×%d: %.1f µs\n", cells, side, side, seconds * 1e6);
    }
}

void benchmark(const bench::Arguments& arguments) {
    const auto maps = [&](int side) { return bench::cost_maps(arguments.folder, side); };
    std::puts(
        "| Field | Binary heap, ms | mazepath, ms | Ratio | Two threads over one |\n| --- | --- | --- | --- | --- |");
    for (const bench::NamedGrid& map : maps(2048)) compare_fields(map);
    std::puts(
        "\n| Path | Binary heap, ms | mazepath, ms | Ratio | Indexed, ms | Ratio | Build, s | MB |\n| --- | --- | --- "
        "| --- | --- | --- | --- | --- |");
    for (const bench::NamedGrid& map : maps(1024)) compare_paths(map);
    std::puts("");
    compare_ranges(bench::cost_maps(64).front().grid);
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
