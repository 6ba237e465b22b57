// `PROGRAM -pre MAP none` fills index_data/, and `PROGRAM -run MAP SCENARIO` writes result.csv, a line a query.
#include "support/gppc.hpp"

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <numbers>
#include <random>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "support/timing.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

std::string shell_word(const fs::path& path) {
    std::string word = "'";
    for (const char c : path.string()) word += c == '\'' ? "'\\''" : std::string(1, c);
    return word + "'";
}

std::size_t hash_of_contents(const fs::path& program, const fs::path& map) {
    std::ostringstream both;
    both << std::ifstream(program, std::ios::binary).rdbuf() << std::ifstream(map, std::ios::binary).rdbuf();
    return std::hash<std::string>{}(both.str());
}

}  // namespace

Peer::Peer(const fs::path& program, const fs::path& map, const fs::path& cache)
    : program_(fs::absolute(program)), map_(fs::absolute(map)), cached_(!cache.empty()) {
    const std::size_t key = cached_ ? hash_of_contents(program, map) : std::random_device{}();
    folder_ = (cached_ ? cache : fs::temp_directory_path()) /
              (name() + "-" + map.stem().string() + "-" + std::to_string(key));
    if (std::ifstream(folder_ / "seconds") >> seconds_) return;
    fs::create_directories(folder_ / "index_data");
    seconds_ = best_seconds(1, [&] { call("-pre", "none"); });
    std::ofstream(folder_ / "seconds") << seconds_ << '\n';
}

Peer::~Peer() {
    std::error_code ignored;
    if (!cached_) fs::remove_all(folder_, ignored);
}

void Peer::call(const std::string& mode, const fs::path& scenario) const {
    const std::string line = "cd " + shell_word(folder_) + " && " + shell_word(program_) + " " + mode + " " +
                             shell_word(map_) + " " + shell_word(scenario);
    if (std::system(line.c_str()) != 0) throw std::runtime_error("the peer failed: " + line);
}

std::uint64_t Peer::stored_bytes() const {
    std::uint64_t bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_ / "index_data")) {
        if (entry.is_regular_file()) bytes += entry.file_size();
    }
    return bytes;
}

PeerRun Peer::run(const fs::path& scenario) const {
    fs::remove(folder_ / "result.csv");
    call("-run", fs::absolute(scenario));

    std::ifstream results(folder_ / "result.csv");
    PeerRun run;
    int queries = 0;
    std::string line;
    std::getline(results, line);
    while (std::getline(results, line)) {
        // A line ends: path_size, path_length, ref_length, time_cost (in nanoseconds), 20steps_cost, max_step_time.
        std::vector<std::string> fields;
        std::istringstream in(line);
        for (std::string field; std::getline(in, field, ',');) fields.push_back(field);
        const auto from_end = [&](std::size_t i) { return std::stod(fields.at(fields.size() - i)); };
        // As in `game_maps`, a query that has no path is left out.
        if (from_end(4) == 0 && from_end(6) == 0) continue;
        // Scenarios give two decimals or six digits, and some were added up in single precision.
        if (std::abs(from_end(5) - from_end(4)) > 0.01 + 1e-5 * from_end(4)) {
            throw std::runtime_error(name() + " gave a wrong length: " + line);
        }
        if (from_end(5) > from_end(6) * std::numbers::sqrt2) run.form = mazepath::PathForm::turns;
        run.microseconds += from_end(3) / 1000;
        ++queries;
    }
    if (queries == 0) throw std::runtime_error(name() + " answered no query of " + scenario.string());
    run.microseconds /= queries;
    return run;
}

}  // namespace bench
