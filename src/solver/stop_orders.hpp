// The cheapest orders in which to visit some stops.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/control.hpp"

namespace mazepath::detail::solver {

/// Of n stops, the number n stands for the start. A set of stops has a bit for each.
class StopOrders {
public:
    /// `costs[i][j]` leads from stop i to stop j. Its last row leads from the start, and its last column to the goal.
    /// It takes 2ⁿ·n²/4 steps and 2ⁿ·n/2 numbers.
    StopOrders(std::vector<std::vector<double>> costs, const Control& control);

    /// Empty if no order has a finite cost.
    [[nodiscard]] std::vector<std::size_t> cheapest() const;
    /// The stops with which a cheapest order of those that are `left` can begin, coming from `at`.
    [[nodiscard]] std::vector<std::size_t> best_next(std::size_t at, std::uint32_t left) const;
    [[nodiscard]] std::uint32_t all() const { return (1U << stops_) - 1; }

private:
    // The stop's own bit is squeezed out of the set.
    [[nodiscard]] std::size_t index(std::size_t stop, std::uint32_t left) const {
        const std::uint32_t below = (1U << stop) - 1;
        return (stop << (stops_ - 1)) + ((left & below) | (left >> 1U & ~below));
    }

    std::vector<std::vector<double>> costs_;
    std::size_t stops_;
    // The cost from a stop through a set of the others to the goal.
    std::vector<double> rest_;
};

}  // namespace mazepath::detail::solver
