// What a map's arrows and heights make of a step.
#pragma once

#include <bit>
#include <cmath>
#include <limits>

#include "core/portable_exp.hpp"
#include "graph/space.hpp"

namespace mazepath::detail::graph {

/// The steps that arrows allow.
inline StepSet steps_along_arrows(const Space& space, Place from, const Around& around) {
    const std::string& arrows = space.map().arrows;
    StepSet allowed = around.on_map;
    for (StepSet left = arrows.empty() ? 0 : allowed; left != 0; left &= left - 1) {
        const Place offset = around.table.steps[std::countr_zero(left)].offset;
        const char arrow = arrows[index_of(space.is_backward() ? space.moved(from, offset) : from, space.size())];
        if (arrow == ' ') continue;
        const std::size_t way = std::string_view("^<v>").find(arrow);
        const std::int32_t length = std::abs(offset.x + offset.y) * (space.is_backward() ? -1 : 1);
        if (way != std::string::npos && offset != to_place(directions[way] * length))
            allowed ^= StepSet{1} << std::countr_zero(left);
    }
    return allowed;
}

struct Slope {
    /// Of the two heights, by which their rounding goes.
    double magnitude;
    double rise;
};

class Slopes {
public:
    explicit Slopes(const Space& space)
        : heights_(space.movement().minds_heights() ? space.map().heights.data() : nullptr),
          size_(space.size()),
          given_(space.movement().given),
          sign_(space.is_backward() ? -1 : 1) {}

    [[nodiscard]] bool matter() const { return heights_ != nullptr; }
    /// The least that `pace` gives.
    [[nodiscard]] double best_pace() const { return given_.hiking ? seconds_a_metre : 1; }

    void prefetch_around(Place place) const {
        for (const std::int32_t y : {std::max(place.y - 1, 0), place.y, std::min(place.y + 1, size_.y - 1)})
            prefetch(&heights_[index_of({place.x, y, place.z}, size_)]);
    }

    [[nodiscard]] Slope between(Place from, Place to) const {
        const double before = heights_[index_of(from, size_)];
        const double after = heights_[index_of(to, size_)];
        return {std::abs(before) + std::abs(after), (after - before) * sign_};
    }

    /// False for a missing height too.
    [[nodiscard]] bool allow(Slope slope) const {
        // From 1.0 to 1.1 comes out a little above 0.1.
        const double slack = slope.magnitude * 0x1p-44;
        return std::max(slope.rise - given_.max_climb, -slope.rise - given_.max_drop) <= slack;
    }

    /// What multiplies the cost of a step of this level length.
    [[nodiscard]] double pace(Slope slope, double length) const {
        return given_.hiking
                   ? seconds_a_metre * portable_exp(std::min(700.0, 3.5 * std::abs(slope.rise / length + 0.05)))
                   : 1;
    }

    /// No hike is quicker, given its least time at the best pace and that for each metre. The pace is convex, and so
    /// never below its tangent on the level, under which a way's time depends only on its length and its rise.
    [[nodiscard]] double least_time(double at_best_pace, double rate, Place from, Place to) const {
        constexpr double level_pace = 1.191246;  // over the best: just below exp(3.5 * 0.05)
        return level_pace * (at_best_pace + 3.5 * rate * between(from, to).rise);
    }

private:
    // Tobler's hiking function (1993) peaks at 6 km/h, on a slope that falls by 5%.
    static constexpr double seconds_a_metre = 0.6;

    const double* heights_;
    Place size_;
    const MapRules& given_;
    double sign_;
};

}  // namespace mazepath::detail::graph
