#include "support/report.hpp"

#include <cmath>
#include <iostream>
#include <stdexcept>

namespace bench {

int run(int argc, char** argv, const std::function<void(const Arguments&)>& benchmark) {
    try {
        Arguments arguments;
        for (int i = 1; i < argc; ++i) {
            const std::string word = argv[i];
            if (word == "--peer" && i + 1 < argc) {
                arguments.peers.push_back(std::filesystem::absolute(argv[++i]));
            } else if (word == "--cache" && i + 1 < argc) {
                arguments.cache = argv[++i];
            } else if (std::filesystem::is_directory(word)) {
                arguments.folder = word;
            } else {
                throw std::runtime_error(
                    "'" + word + "' is no folder; the arguments are [FOLDER] [--peer PROGRAM]... [--cache FOLDER]");
            }
        }
        benchmark(arguments);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

void require_same(double ours, double theirs, const std::string& what) {
    if (ours == theirs || std::abs(ours - theirs) <= 1e-9 * std::abs(ours)) return;
    throw std::runtime_error(what + ": mazepath has " + std::to_string(ours) + ", the baseline " +
                             std::to_string(theirs));
}

}  // namespace bench
