// The command as a whole process: its memory on a huge maze, one query against a peer, and a batch on two threads.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include "mazepath/solver.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

// Runs a program with its output thrown away, and returns its peak memory in MB.
double run_program(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {1, 2}) posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        throw std::runtime_error("failed: " + words[0] + ' ' + words[1]);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

void huge_mazes() {
    std::puts("| PNG maze | Generating, s | Solving to JSON, s | Peak memory, MB |\n| --- | --- | --- | --- |");
    const std::string file = bench::scratch_folder() / "maze.png";
    for (const char* size : {"6001x6001", "15001x15001"}) {
        double megabytes = 0;
        const double making = bench::best_seconds(1, [&] {
            run_program({MAZEPATH_PROGRAM, "generate", "--seed", "1", "-o", file, "--size", size});
        });
        const double solving = bench::best_seconds(2, [&] {
            megabytes = run_program({MAZEPATH_PROGRAM, "solve", "--json", file});
        });
        std::printf("| %s | %.2f | %.2f | %.0f |\n", size, making, solving, megabytes);
    }
}

// The query is the middle one of the map's scenario.
void single_queries(const bench::Arguments& arguments) {
    std::puts("\n| One query as a process | Peer, ms | mazepath, ms | Ratio |\n| --- | --- | --- | --- |");
    std::vector<double> ratios;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        const mazepath::Trip trip = map.trips[map.trips.size() / 2];
        const double cost =
            mazepath::Solver(map.grid, {.moves = mazepath::Moves::eight}).distance(trip.start, trip.goal);
        const std::string scenario = bench::with_files("single", map.grid, {trip}, {cost}).scenario_file;
        const std::vector<std::string> peer{arguments.peers[0], "--alg",  "jps2",  "--map",
                                            map.map_file,       "--scen", scenario};
        const std::vector<std::string> own{MAZEPATH_PROGRAM,      "solve",  map.map_file,        "--json", "--start",
                                           to_string(trip.start), "--goal", to_string(trip.goal)};
        const auto [theirs, ours] = bench::best_seconds_in_turn(
            40, [&] { run_program(peer); }, [&] { run_program(own); });
        ratios.push_back(theirs / ours);
        std::printf("| %s | %.2f | %.2f | %.2f× |\n", map.name.c_str(), theirs * 1e3, ours * 1e3, theirs / ours);
    }
    std::printf("| Geometric mean | | | **%.2f×** |\n", bench::geometric_mean(ratios));
}

void batches(const bench::Arguments& arguments) {
    std::puts("\n| Batch, with every cell printed | One thread, s | Two, s | Ratio |\n| --- | --- | --- | --- |");
    std::vector<double> ratios;
    for (const bench::GameMap& map : bench::game_maps(arguments.folder)) {
        const std::filesystem::path trips = bench::scratch_folder() / "trips.csv";
        const auto write_trips = [&](std::size_t count) {
            std::ofstream file(trips);
            for (std::size_t i = 0; i < count; ++i) {
                const auto [start, goal] = map.trips[i % map.trips.size()];
                file << to_string(start) << ',' << to_string(goal) << '\n';
            }
        };
        const auto batch_on = [&](const char* threads) {
            return [&, threads] {
                run_program({MAZEPATH_PROGRAM, "batch", map.map_file, trips, "--threads", threads});
            };
        };
        // As many queries as take about a second and a half.
        write_trips(1000);
        write_trips(static_cast<std::size_t>(1500 / bench::best_seconds(1, batch_on("1"))));
        const auto [one, two] = bench::best_seconds_in_turn(3, batch_on("1"), batch_on("2"));
        ratios.push_back(one / two);
        std::printf("| %s | %.2f | %.2f | %.2f× |\n", map.name.c_str(), one, two, one / two);
    }
    std::printf("| Geometric mean | | | **%.2f×** |\n", bench::geometric_mean(ratios));
}

}  // namespace

int main(int argc, char** argv) {
    return bench::run(argc, argv, [](const bench::Arguments& arguments) {
        huge_mazes();
        if (!arguments.peers.empty()) single_queries(arguments);
        batches(arguments);
    });
}
