#include "mazepath/detail/cost_plane.hpp"

#include <algorithm>
#include <array>

#include "base/pages.hpp"

namespace mazepath::detail {
namespace {

using Range = CostPlane::Range;

constexpr std::size_t fan_out = 64;

bool fits_float(double cost) { return cost <= std::numeric_limits<float>::max() && static_cast<float>(cost) == cost; }

Range united(Range a, Range b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

template <class Number>
Range range_of_cells(const Number* costs, std::uint64_t open) {
    Range range;
    if (open == ~std::uint64_t{0}) {
        // Eight independent lanes, so that no comparison waits for the one before.
        std::array<Number, 8> low{};
        std::copy_n(costs, low.size(), low.begin());
        std::array<Number, 8> high = low;
        for (std::size_t first = 0; first < fan_out; first += low.size()) {
            for (std::size_t i = 0; i < low.size(); ++i) {
                low[i] = std::min(low[i], costs[first + i]);
                high[i] = std::max(high[i], costs[first + i]);
            }
        }
        return {std::ranges::min(low), std::ranges::max(high)};
    }
    for (; open != 0; open &= open - 1)
        range = united(range, {costs[std::countr_zero(open)], costs[std::countr_zero(open)]});
    return range;
}

Range range_of_group(std::span<const Range> level, std::size_t group) {
    Range range;
    for (std::size_t i = group * fan_out; i < std::min((group + 1) * fan_out, level.size()); ++i) {
        range = united(range, level[i]);
    }
    return range;
}

// The ranges where every cell costs 1.
std::vector<std::vector<Range>> plain_ranges(const Bits& open) {
    std::vector<std::vector<Range>> levels{std::vector<Range>(open.size() / fan_out)};
    for (std::size_t i = 0; i < levels[0].size(); ++i) {
        if (open.window(static_cast<Cell>(i * fan_out)) != 0) levels[0][i] = {1, 1};
    }
    while (levels.back().size() > 1) {
        std::vector<Range> above((levels.back().size() - 1) / fan_out + 1);
        for (std::size_t i = 0; i < above.size(); ++i) above[i] = range_of_group(levels.back(), i);
        levels.push_back(std::move(above));
    }
    return levels;
}

template <class Number>
void fill_with_ones(std::vector<Number>& costs, std::size_t size) {
    reserve_for_full_use(costs, size);
    costs.assign(size, 1);
}

}  // namespace

CostPlane CostPlane::of_ones(const Layout& layout) {
    CostPlane plane;
    fill_with_ones(plane.floats_, layout.size());
    return plane;
}

void CostPlane::set(const Bits& open, Cell first, std::span<const double> costs) {
    const bool are_floats = doubles_.empty() && std::ranges::all_of(costs, fits_float);
    if (are_floats && floats_.empty()) fill_with_ones(floats_, open.size());
    if (!are_floats && doubles_.empty()) {
        fill_with_ones(doubles_, open.size());
        std::ranges::copy(floats_, doubles_.begin());
        floats_ = std::vector<float>();
    }
    if (empty()) ranges_ = plain_ranges(open);
    if (are_floats) {
        std::ranges::transform(costs, &floats_[first], [](double cost) { return static_cast<float>(cost); });
    } else {
        std::ranges::copy(costs, &doubles_[first]);
    }
}

void CostPlane::review(const Bits& open, Cell first, std::size_t count) {
    std::size_t low = first / fan_out;
    std::size_t high = (first + count - 1) / fan_out;
    bool has_changed = true;
    for (std::size_t level = 0; level < ranges_.size() && has_changed; ++level, low /= fan_out, high /= fan_out) {
        has_changed = false;
        for (std::size_t i = low; i <= high; ++i) {
            const auto of_cells = [&](const auto& costs) {
                return range_of_cells(&costs[i * fan_out], open.window(static_cast<Cell>(i * fan_out)));
            };
            const Range before = ranges_[level][i];
            if (level > 0) {
                ranges_[level][i] = range_of_group(ranges_[level - 1], i);
            } else {
                ranges_[level][i] = doubles_.empty() ? of_cells(floats_) : of_cells(doubles_);
            }
            has_changed = has_changed || ranges_[level][i] != before;
        }
    }
}

}  // namespace mazepath::detail
