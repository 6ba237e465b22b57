// A full eight-move field on 2048×2048 real costs, against Dijkstra with a binary heap.
#include <cmath>
#include <cstdio>
#include <random>

#include "mazepath/solver.hpp"
#include "support/report.hpp"
#include "support/textbook.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

// `cost_of` maps a share between 0 and 1 to a cost.
void compare(const char* name, double (*cost_of)(double)) {
    constexpr int side = 2048;
    Grid grid(side, side);
    std::mt19937_64 random(1);
    for (int i = 0; i < side * side; ++i)
        grid.set_cost({i % side, i / side}, cost_of(std::generate_canonical<double, 53>(random)));
    const Point start{side / 2, side / 2};
    bench::Textbook textbook(grid);
    std::vector<double> expected;
    Field field;
    const double baseline = bench::best_seconds(3, [&] { expected = textbook.dijkstra(start); });
    const double ours = bench::best_seconds(3, [&] {
        field = Solver(grid, {.moves = Moves::eight}).field({&start, 1});
    });
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (field.costs[i] != expected[i]) bench::require_same(field.costs[i], expected[i], name);
    }
    std::printf("| %s | %.0f | %.0f | %.1f× |\n", name, baseline * 1e3, ours * 1e3, baseline / ours);
}

void benchmark(const bench::Arguments& /*arguments*/) {
    std::puts("| Costs | Binary heap, ms | mazepath, ms | Ratio |\n| --- | --- | --- | --- |");
    compare("Uniform in 1 to 10", [](double share) { return 1 + 9 * share; });
    compare("Uniform in 0 to 1", [](double share) { return share; });
    compare("Spread over 12 powers of ten", [](double share) { return std::pow(10, 12 * share - 6); });
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
