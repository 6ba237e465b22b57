// What a map's arrows and heights make of a step.
#pragma once

#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "graph/space.hpp"

namespace mazepath::detail::graph {

/// The steps that a cell's arrow allows.
inline StepSet steps_along_arrow(const Space& space, Place from, const StepTable& table) {
    const std::string& arrows = space.map().arrows;
    const std::size_t way =
        arrows.empty() ? std::string::npos : std::string_view("^<v>").find(arrows[index_of(from, space.size())]);
    if (way == std::string::npos) return table.all;
    StepSet along = 0;
    for (std::size_t i = 0; i < table.steps.size(); ++i) {
        const Place offset = table.steps[i].offset;
        along |= StepSet{offset.z == 0 && offset.flat() == directions[way] * std::abs(offset.x + offset.y)} << i;
    }
    return along;
}

/// For 0 to 700. The system's differs in the last bit from one processor to another.
inline double series_exp(double power) {
    const auto doublings = static_cast<std::int64_t>(power * std::numbers::log2e);
    const double x = power - static_cast<double>(doublings) * std::numbers::ln2;
    const double square = x * x;
    double even = 0;
    double odd = 0;
    // 1/n!, with the odd and the even terms apart so that neither sum waits for the other.
    constexpr std::array<double, 16> terms = [] {
        std::array<double, 16> all{1};
        for (std::size_t n = 1; n < all.size(); ++n) all[n] = all[n - 1] / static_cast<double>(n);
        return all;
    }();
    MAZEPATH_UNROLL
    for (std::size_t n = terms.size(); n > 0; n -= 2) {
        even = even * square + terms[n - 2];
        odd = odd * square + terms[n - 1];
    }
    return (even + odd * x) * std::bit_cast<double>((doublings + 1023) << 52U);
}

class Slopes {
public:
    explicit Slopes(const Space& space)
        : heights_(space.movement().minds_heights() ? space.map().heights.data() : nullptr),
          size_(space.size()),
          given_(space.movement().given) {}

    [[nodiscard]] bool matter() const { return heights_ != nullptr; }
    /// The least that `pace` gives.
    [[nodiscard]] double best_pace() const { return given_.hiking ? seconds_a_metre : 1; }

    /// What multiplies the cost of a step of this level length. Not a number if the step is too steep.
    [[nodiscard]] double pace(Place from, Place to, double length) const {
        const double before = heights_[index_of(from, size_)];
        const double rise = heights_[index_of(to, size_)] - before;
        // From 1.0 to 1.1 comes out a little above 0.1.
        const double slack = (std::abs(before) + std::abs(rise)) * 0x1p-44;
        if (!(rise - slack <= given_.max_climb && -rise - slack <= given_.max_drop))
            return std::numeric_limits<double>::quiet_NaN();
        return given_.hiking ? seconds_a_metre * series_exp(std::min(3.5 * std::abs(rise / length + 0.05), 700.0)) : 1;
    }

private:
    // Tobler's hiking function (1993) peaks at 6 km/h, on a slope that falls by 5%.
    static constexpr double seconds_a_metre = 0.6;

    const double* heights_;
    Place size_;
    const MapRules& given_;
};

}  // namespace mazepath::detail::graph
