// Timing and summarising, for all the benchmarks.
#pragma once

#include <functional>
#include <span>

namespace bench {

/// The seconds of the fastest of `runs` calls.
double best_seconds(int runs, const std::function<void()>& work);

double geometric_mean(std::span<const double> ratios);

}  // namespace bench
