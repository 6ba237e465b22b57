// When two costs count as equal, and so when a cost is within a limit.
#pragma once

#include <cmath>

#include "mazepath/error.hpp"

namespace mazepath::detail::inline map {

/// Sums of doubles are rounded: 0.1 + 0.2 comes out a little above 0.3. So every cost from `cost` up to this, which is
/// 6 parts in 10¹⁴ more, counts as equal to it.
inline double with_tolerance(double cost) { return cost + cost * 0x1p-44; }

/// A query's `max_cost`, as every search, index and listing applies it.
class CostLimit {
public:
    explicit CostLimit(double max_cost) : highest_(with_tolerance(max_cost)) {
        if (!(max_cost >= 0)) throw InputError(Message{Option::max_cost, " must be a number of 0 or more"});
    }

    [[nodiscard]] bool allows(double cost) const { return cost <= highest_; }
    /// The highest cost that it allows, in multiples of `unit`.
    [[nodiscard]] double highest(double unit = 1) const { return highest_ / unit; }
    [[nodiscard]] bool is_finite() const { return std::isfinite(highest_); }

private:
    double highest_;
};

}  // namespace mazepath::detail::inline map
