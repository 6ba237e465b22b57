// Dynamic programming over sets of stops (Held and Karp, 1962), from the goal backward.
#include "solver/stop_orders.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "map/cost_limit.hpp"

namespace mazepath::detail::solver {

StopOrders::StopOrders(std::vector<std::vector<double>> costs, const Control& control)
    : costs_(std::move(costs)), stops_(costs_.size() - 1), rest_(stops_ << (stops_ - 1)) {
    // No sum of such small shares overflows, so an infinite sum always means that there is no path.
    for (std::vector<double>& row : costs_) {
        for (double& cost : row) cost /= 32;
    }
    std::vector<std::array<double, 32>> into(stops_);
    for (std::size_t to = 0; to < stops_; ++to) {
        for (std::size_t from = 0; from < stops_; ++from) into[to][from] = costs_[from][to];
        rest_[index(to, 0)] = costs_[to][stops_];
    }
    // The cost from every stop through one set.
    std::array<double, 32> best{};
    for (std::uint32_t left = 1; left < all(); ++left) {
        if (left % 65536 == 0) control.poll(left, all());
        best.fill(HUGE_VAL);
        for (std::uint32_t firsts = left; firsts != 0; firsts &= firsts - 1) {
            const std::size_t next = std::countr_zero(firsts);
            const double onward = rest_[index(next, left ^ 1U << next)];
            for (std::size_t from = 0; from < stops_; ++from)
                best[from] = std::min(best[from], into[next][from] + onward);
        }
        for (std::uint32_t others = all() ^ left; others != 0; others &= others - 1)
            rest_[index(std::countr_zero(others), left)] = best[std::countr_zero(others)];
    }
}

std::vector<std::size_t> StopOrders::cheapest() const {
    std::vector<std::size_t> order;
    for (std::uint32_t left = all(); left != 0; left ^= 1U << order.back()) {
        const std::vector<std::size_t> next = best_next(order.empty() ? stops_ : order.back(), left);
        if (next.empty()) return {};
        order.push_back(next.front());
    }
    return order;
}

std::vector<std::size_t> StopOrders::best_next(std::size_t at, std::uint32_t left) const {
    std::vector<double> costs(stops_, HUGE_VAL);
    for (std::size_t next = 0; next < stops_; ++next) {
        if ((left >> next & 1U) != 0) costs[next] = costs_[at][next] + rest_[index(next, left ^ 1U << next)];
    }
    const double least = std::ranges::min(costs);
    std::vector<std::size_t> best;
    for (std::size_t next = 0; next < stops_ && std::isfinite(least); ++next) {
        if (costs[next] <= with_tolerance(least)) best.push_back(next);
    }
    return best;
}

}  // namespace mazepath::detail::solver
