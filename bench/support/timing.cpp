#include "support/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

namespace bench {

double best_seconds(int runs, const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

std::array<double, 2> best_seconds_in_turn(int runs, const std::function<void()>& first,
                                           const std::function<void()>& second) {
    std::array best{best_seconds(1, first), best_seconds(1, second)};
    for (int run = 1; run < runs; ++run) {
        best = {std::min(best[0], best_seconds(1, first)), std::min(best[1], best_seconds(1, second))};
    }
    return best;
}

double geometric_mean(std::span<const double> ratios) {
    double logs = 0;
    for (const double ratio : ratios) logs += std::log(ratio);
    return std::exp(logs / static_cast<double>(ratios.size()));
}

}  // namespace bench
