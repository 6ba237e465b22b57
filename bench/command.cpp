// The command as a whole process: its memory on a huge maze, and a batch on two threads against one.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/timing.hpp"

namespace {

// Runs mazepath with its output thrown away, and returns its peak memory in MB.
double run_command(const std::string& arguments) {
    const std::string line = "exec '" MAZEPATH_PROGRAM "' " + arguments + " >/dev/null 2>&1";
    const pid_t child = fork();
    if (child == 0) _exit(execl("/bin/sh", "sh", "-c", line.c_str(), nullptr));
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error("failed: mazepath " + arguments);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

std::string in_quotes(const std::filesystem::path& path) { return "'" + path.string() + "'"; }

void huge_mazes() {
    std::puts("| PNG maze | Generating, s | Solving to JSON, s | Peak memory, MB |\n| --- | --- | --- | --- |");
    const std::string file = in_quotes(bench::scratch_folder() / "maze.png");
    for (const char* size : {"6001x6001", "15001x15001"}) {
        double megabytes = 0;
        const double making =
            bench::best_seconds(1, [&] { run_command("generate --seed 1 -o " + file + " --size " + size); });
        const double solving = bench::best_seconds(2, [&] { megabytes = run_command("solve --json " + file); });
        std::printf("| %s | %.2f | %.2f | %.0f |\n", size, making, solving, megabytes);
    }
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
        const auto seconds = [&](const char* threads) {
            return bench::best_seconds(
                1, [&] { run_command("batch " + in_quotes(map.map_file) + " " + in_quotes(trips) + threads); });
        };
        // As many queries as take about a second and a half.
        write_trips(1000);
        write_trips(static_cast<std::size_t>(1500 / seconds(" --threads 1")));
        double one = 1e9;
        double two = 1e9;
        for (int run = 0; run < 3; ++run) {
            one = std::min(one, seconds(" --threads 1"));
            two = std::min(two, seconds(" --threads 2"));
        }
        ratios.push_back(one / two);
        std::printf("| %s | %.2f | %.2f | %.2f× |\n", map.name.c_str(), one, two, one / two);
    }
    std::printf("| Geometric mean | | | **%.2f×** |\n", bench::geometric_mean(ratios));
}

}  // namespace

int main(int argc, char** argv) {
    return bench::run(argc, argv, [](const bench::Arguments& arguments) {
        huge_mazes();
        batches(arguments);
    });
}
