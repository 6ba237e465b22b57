// Dynamic programming over sets of stops (Held and Karp, 1962), from the goal backward.
#include "map/cheapest_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace mazepath::detail::map {

std::vector<std::size_t> cheapest_order(std::vector<std::vector<double>> costs, const Control& control) {
    const std::size_t stops = costs.size() - 1;
    // No sum of so small shares overflows, and so an infinite one always means that there is no path.
    for (std::vector<double>& row : costs) {
        for (double& cost : row) cost /= 32;
    }
    const std::uint32_t all = (1U << stops) - 1;
    // The cost from a stop through a set of the others to the goal. The stop's own bit is squeezed out of the set.
    std::vector<double> rest(stops << (stops - 1));
    const auto rest_of = [&](std::size_t stop, std::uint32_t left) -> double& {
        const std::uint32_t below = (1U << stop) - 1;
        return rest[(stop << (stops - 1)) + ((left & below) | (left >> 1U & ~below))];
    };
    // The same from every stop, for one set.
    std::array<double, 32> best{};
    std::vector<std::array<double, 32>> into(stops);
    for (std::size_t to = 0; to < stops; ++to) {
        for (std::size_t from = 0; from < stops; ++from) into[to][from] = costs[from][to];
        rest_of(to, 0) = costs[to][stops];
    }
    for (std::uint32_t left = 1; left < all; ++left) {
        if (left % 65536 == 0) control.poll(left, all);
        best.fill(HUGE_VAL);
        for (std::uint32_t firsts = left; firsts != 0; firsts &= firsts - 1) {
            const std::size_t next = std::countr_zero(firsts);
            const double onward = rest_of(next, left ^ 1U << next);
            for (std::size_t from = 0; from < stops; ++from)
                best[from] = std::min(best[from], into[next][from] + onward);
        }
        for (std::uint32_t others = all ^ left; others != 0; others &= others - 1)
            rest_of(std::countr_zero(others), left) = best[std::countr_zero(others)];
    }

    std::vector<std::size_t> order;
    for (std::uint32_t left = all; left != 0; left ^= 1U << order.back()) {
        const std::vector<double>& from = costs[order.empty() ? stops : order.back()];
        std::vector<double> ways(stops, HUGE_VAL);
        for (std::size_t next = 0; next < stops; ++next) {
            if ((left >> next & 1U) != 0) ways[next] = from[next] + rest_of(next, left ^ 1U << next);
        }
        order.push_back(std::ranges::min_element(ways) - ways.begin());
        if (std::isinf(ways[order.back()])) return {};
    }
    return order;
}

}  // namespace mazepath::detail::map
