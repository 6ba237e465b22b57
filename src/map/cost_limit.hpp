// When two costs count as equal, and so when a cost is within a limit.
#pragma once

#include <cmath>

#include "mazepath/error.hpp"

namespace mazepath::detail::inline map {

/// The highest cost that counts as equal to `cost`: 6 parts in 10¹⁴ more. A tolerance is needed because sums of doubles
/// are rounded, so that 0.1 + 0.2 is a little above 0.3.
inline double with_tolerance(double cost) { return cost + cost * 0x1p-44; }

/// A query's `max_cost`, as every search, index and listing applies it.
class CostLimit {
public:
    explicit CostLimit(double max_cost) : highest_(with_tolerance(max_cost)) {
        if (!(max_cost >= 0)) throw InputError(Message{Option::max_cost, " must be a number of 0 or more"});
    }

    [[nodiscard]] bool allows(double cost) const { return cost <= highest_; }
    /// The highest allowed cost, divided by `scale`.
    [[nodiscard]] double highest(double scale = 1) const { return highest_ / scale; }
    [[nodiscard]] bool is_finite() const { return std::isfinite(highest_); }

private:
    double highest_;
};

}  // namespace mazepath::detail::inline map
