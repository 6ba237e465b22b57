// Eight-move queries that may cut corners, against our own `astar`. Each run has a new solver, and every tenth query.
#include <cstdio>

#include "mazepath/solver.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

double speed_up(const bench::GameMap& map, CutCorners rule) {
    const auto seconds = [&](Algorithm algorithm, std::vector<double>& costs) {
        return bench::best_seconds(1, [&] {
            const Solver solver(map.grid, {.moves = Moves::eight, .cut_corners = rule});
            for (std::size_t i = 0; i < map.trips.size(); i += 10) {
                const auto [start, goal] = map.trips[i];
                costs.push_back(solver.find_path({.starts = {start}, .goals = {goal}, .algorithm = algorithm}).cost);
            }
        });
    };
    std::vector<double> ours;
    std::vector<double> textbook;
    const double ratio = seconds(Algorithm::astar, textbook) / seconds(Algorithm::automatic, ours);
    for (std::size_t i = 0; i < ours.size(); ++i) bench::require_same(ours[i], textbook[i], map.name);
    return ratio;
}

void benchmark(const bench::Arguments& arguments) {
    std::puts("| Map | Past one wall | Past two |\n| --- | --- | --- |");
    std::vector<double> one_wall;
    std::vector<double> always;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        one_wall.push_back(speed_up(map, CutCorners::one_wall));
        always.push_back(speed_up(map, CutCorners::always));
        std::printf("| %s | %.1f× | %.1f× |\n", map.name.c_str(), one_wall.back(), always.back());
    }
    std::printf("| Geometric mean | **%.1f×** | **%.1f×** |\n", bench::geometric_mean(one_wall),
                bench::geometric_mean(always));
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
