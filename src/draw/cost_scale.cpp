#include "draw/cost_scale.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace mazepath::detail::draw {

void Range::include(double cost) {
    if (!std::isfinite(cost)) return;
    low = std::min(low, cost);
    high = std::max(high, cost);
}

Range cost_range(const Grid& grid) {
    const CostPlane::Range range = grid.costs().range();
    return grid.has_costs() && range.low <= range.high ? Range{range.low, range.high} : Range{};
}

std::string short_number(double cost) {
    std::array<char, 32> text{};
    const auto written = [&](std::chars_format format, int precision) {
        return std::string(text.data(),
                           std::to_chars(text.data(), text.data() + text.size(), cost, format, precision).ptr);
    };
    if (std::abs(cost) < 1 || std::abs(cost) >= 1e9) return written(std::chars_format::general, 2);
    return written(std::chars_format::fixed, cost == std::floor(cost) || std::abs(cost) >= 1000 ? 0 : 1);
}

std::int32_t longest_number(const Field& field) {
    std::size_t longest = 1;
    for (const double cost : field.costs) {
        if (std::isfinite(cost)) longest = std::max(longest, short_number(cost).size());
    }
    return static_cast<std::int32_t>(longest);
}

}  // namespace mazepath::detail::draw
