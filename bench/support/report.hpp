// What the benchmarks of the solver share: their arguments, and their checks.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace bench {

/// [FOLDER] [--peer PROGRAM]... [--cache FOLDER]
struct Arguments {
    std::filesystem::path folder;
    std::vector<std::filesystem::path> peers;
    /// Keeps what peers preprocess, for the next run.
    std::filesystem::path cache;
};

/// The body of `main`: an exception becomes a message and exit status 1.
int run(int argc, char** argv, const std::function<void(const Arguments&)>& benchmark);

/// Throws unless two costs agree, so that no wrong answer is ever timed.
void require_same(double ours, double theirs, const std::string& what);

}  // namespace bench
