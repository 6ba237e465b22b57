// The index against the best peer of each map, or else the solver; then how it grows with the map.
// Queries are timed as peers time theirs: just after loading, each once, in order, and each by its own clock.
#include "mazepath/index.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <memory>
#include <optional>
#include <sstream>

#include "base/option_table.hpp"
#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/gppc.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

const Rules eight{.moves = Moves::eight};
constexpr int runs = 3;

template <class Ask>
double mean_microseconds(const std::vector<Trip>& trips, Ask ask) {
    std::chrono::duration<double, std::micro> total{};
    for (const Trip trip : trips) {
        const auto began = std::chrono::steady_clock::now();
        ask(trip);
        total += std::chrono::steady_clock::now() - began;
    }
    return total.count() / static_cast<double>(trips.size());
}

struct Ours {
    double build_seconds = 0;
    double load_seconds = INFINITY;
    double megabytes = 0;
    // By `PathForm`.
    std::array<double, 3> microseconds{INFINITY, INFINITY, INFINITY};
    double solver_microseconds = 0;

    [[nodiscard]] double of(PathForm form) const { return microseconds.at(static_cast<std::size_t>(form)); }
};

Ours measure(const std::string& name, const Grid& grid, const Rules& rules, const std::vector<Trip>& trips) {
    Ours ours;
    std::unique_ptr<Index> index;
    ours.build_seconds = bench::best_seconds(1, [&] { index = std::make_unique<Index>(Index::build(grid, rules)); });
    ours.megabytes = static_cast<double>(index->bytes()) / 1e6;
    std::stringstream file;
    index->write(file);
    for (std::size_t run = 0; run < runs * ours.microseconds.size(); ++run) {
        index.reset();
        file.seekg(0);
        const double seconds =
            bench::best_seconds(1, [&] { index = std::make_unique<Index>(Index::read(file, grid, rules)); });
        ours.load_seconds = std::min(ours.load_seconds, seconds);
        const auto form = static_cast<PathForm>(run / runs);
        const auto ask = [&](Trip trip) { std::ignore = index->find_path(trip.start, trip.goal, form); };
        ours.microseconds.at(run / runs) = std::min(ours.of(form), mean_microseconds(trips, ask));
    }

    Solver solver(grid, rules);
    std::vector<double> costs;
    ours.solver_microseconds =
        mean_microseconds(trips, [&](Trip trip) { costs.push_back(solver.find_path(trip.start, trip.goal).cost); });
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const Result result = index->find_path(trips[i].start, trips[i].goal);
        bench::require_same(result.cost, costs[i], name);
        if (!solver.is_walkable(result.path)) throw Error(name + ": a path is not legal");
    }
    return ours;
}

void print_ours(const Ours& ours) {
    std::printf(" %.2f | %.2f | %.2f | %.2f | %.1f | %.1f |\n", ours.of(PathForm::none), ours.of(PathForm::turns),
                ours.of(PathForm::cells), ours.build_seconds, ours.load_seconds * 1e3, ours.megabytes);
    std::fflush(stdout);
}

void print_heading(const std::string& first_columns) {
    const std::string columns = first_columns + " Distance, µs | Turns, µs | Cells, µs | Build, s | Load, ms | MB |";
    std::printf("|%s\n|", columns.c_str());
    for (auto left = std::ranges::count(columns, '|'); left > 0; --left) std::printf(" --- |");
    std::printf("\n");
}

struct Rival {
    std::string name;
    bench::PeerRun run;
    double build_seconds = 0;
    double megabytes = 0;
};

std::optional<Rival> best_peer(const bench::GameMap& map, const bench::Arguments& arguments) {
    std::optional<Rival> best;
    for (const std::filesystem::path& program : arguments.peers) {
        const bench::Peer peer(program, map.map_file, arguments.cache);
        for (int attempt = 0; attempt < runs; ++attempt) {
            const bench::PeerRun run = peer.run(map.scenario_file);
            if (!best || run.microseconds < best->run.microseconds) {
                best = {peer.name(), run, peer.preprocessing_seconds(), static_cast<double>(peer.stored_bytes()) / 1e6};
            }
            if (run.microseconds > 2 * best->run.microseconds) break;
        }
    }
    return best;
}

void compare(const bench::Arguments& arguments) {
    print_heading(" Map | Against | Its µs | Its build, s | Its MB | Ratio |");
    std::vector<double> ratios;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        const std::optional<Rival> peer = best_peer(map, arguments);
        const Ours ours = measure(map.name, map.grid, eight, map.trips);
        const Rival rival = peer.value_or(Rival{.name = "Solver", .run = {.microseconds = ours.solver_microseconds}});
        ratios.push_back(rival.run.microseconds / ours.of(rival.run.form));
        std::printf("| %s | %s (%s) | %.1f | %.1f | %.1f | %.1f× |", map.name.c_str(), rival.name.c_str(),
                    rival.run.form == PathForm::cells ? "cells" : "turns", rival.run.microseconds, rival.build_seconds,
                    rival.megabytes, ratios.back());
        print_ours(ours);
    }
    if (ratios.empty()) return;
    std::printf("| Geometric mean | | | | | **%.1f×** | | | | | | |\n\n", bench::geometric_mean(ratios));
}

void print_growth_row(const std::string& name, const Grid& grid, const Rules& rules, std::size_t trips) {
    const Ours ours = measure(name, grid, rules, bench::random_trips(grid, trips));
    std::printf("| %s | %d×%d | %.0f× |", name.c_str(), grid.width(), grid.height(),
                ours.solver_microseconds / ours.of(PathForm::cells));
    print_ours(ours);
}

void show_growth(const std::filesystem::path& folder) {
    print_heading(" Map | Size | Ratio to the solver |");
    for (const Style style : {Style::rooms, Style::rubble}) {
        for (const int side : {511, 1617}) {
            const Grid grid = generate({.width = side, .height = side, .style = style, .density = 0.2});
            print_growth_row(detail::choice_name(Option::style, style), grid, eight, 200);
        }
    }
    if (!folder.empty()) {
        for (const std::filesystem::path& file : bench::files_in(folder, ".png")) {
            if (file.stem() == "perfect4k") return print_growth_row("perfect4k", read_map(file).grid, {}, 50);
        }
    }
    print_growth_row("perfect maze", generate({.width = 4001, .height = 4001}), {}, 50);
}

}  // namespace

int main(int argc, char** argv) {
    return bench::run(argc, argv, [](const bench::Arguments& arguments) {
        compare(arguments);
        show_growth(arguments.folder);
    });
}
