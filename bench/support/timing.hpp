// Timing and summarising, for all the benchmarks.
#pragma once

#include <array>
#include <functional>
#include <span>

namespace bench {

/// The seconds of the fastest of `runs` calls.
double best_seconds(int runs, const std::function<void()>& work);

/// The same of two works, which take turns so that a slow spell of the machine falls on both.
std::array<double, 2> best_seconds_in_turn(int runs, const std::function<void()>& first,
                                           const std::function<void()>& second);

double geometric_mean(std::span<const double> ratios);

}  // namespace bench
