// How a map's arrows and heights restrict a step and change its cost.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/exponentials.hpp"
#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::search::graph {

/// Whether an arrow allows a step. Travelling backward, the arrow is on the cell that the step enters.
inline bool follows_arrow(const GridGraph& graph, char arrow, Place offset) {
    if (arrow == ' ') return true;
    const std::size_t direction = std::string_view("^<v>").find(arrow);
    const std::int32_t length = std::abs(offset.x + offset.y) * (graph.is_backward() ? -1 : 1);
    return direction == std::string::npos || offset == to_place(directions[direction] * length);
}

/// The steps that arrows allow.
inline StepSet steps_along_arrows(const GridGraph& graph, Place from, const Around& around) {
    const std::string& arrows = graph.map().rest.arrows;
    StepSet allowed = around.on_map;
    for (StepSet left = arrows.empty() ? 0 : allowed; left != 0; left &= left - 1) {
        const Place offset = around.table.steps[std::countr_zero(left)].offset;
        const char arrow = arrows[index_of(graph.is_backward() ? graph.moved(from, offset) : from, graph.size())];
        if (!follows_arrow(graph, arrow, offset)) allowed ^= StepSet{1} << std::countr_zero(left);
    }
    return allowed;
}

/// Tobler's hiking function (1993) peaks at 6 km/h, on a slope that falls by 5%.
inline constexpr double seconds_a_metre = 0.6;
/// The pace on level ground, relative to that best pace: exp(3.5 * 0.05).
inline constexpr double level_pace = 1.191246216612358;

/// A hiker's seconds for each metre of some steps of one length, and of their reverses. They are NaN for a rise of NaN.
template <std::size_t count>
class Paces {
public:
    /// No pace is much above exp(highest_power).
    Paces(std::array<double, count> rises, double length, double highest_power = 700)
        : exponentials_([&] {
              for (double& rise : rises)
                  rise = std::max(std::min(rise * (3.5 / length), highest_power), -highest_power);
              return rises;
          }()) {}

    [[nodiscard]] double there(std::size_t i) const {
        return pace(exponentials_.of_positive[i], exponentials_.of_negative[i]);
    }
    [[nodiscard]] double back(std::size_t i) const {
        return pace(exponentials_.of_negative[i], exponentials_.of_positive[i]);
    }

private:
    static double pace(double uphill, double downhill) {
        return std::max(uphill * (seconds_a_metre * level_pace), downhill * (seconds_a_metre / level_pace));
    }

    Exponentials<count> exponentials_;
};

class Slopes {
public:
    explicit Slopes(const GridGraph& graph)
        : graph_(graph),
          heights_(graph.rules().uses_heights() ? graph.map().rest.heights.data() : nullptr),
          size_(graph.size()),
          max_climb_(graph.rules().given.max_climb),
          max_drop_(graph.rules().given.max_drop),
          is_hiking_(graph.rules().given.hiking),
          sign_(graph.is_backward() ? -1 : 1) {}

    [[nodiscard]] bool matter() const { return heights_ != nullptr; }
    [[nodiscard]] bool has_limits() const { return std::min(max_climb_, max_drop_) < HUGE_VAL; }
    /// The lowest value of `pace`.
    [[nodiscard]] double best_pace() const { return is_hiking_ ? seconds_a_metre : 1; }

    void prefetch_around(Place place) const {
        for (const std::int32_t y : {std::max(place.y - 1, 0), place.y, std::min(place.y + 1, size_.y - 1)})
            prefetch(&heights_[index_of({place.x, y, place.z}, size_)]);
    }

    void prefetch_row(Place first, std::int32_t count) const {
        for (std::int32_t x = 0; x < count + 7; x += 8)
            prefetch(&heights_[index_of(first, size_) + std::min(x, count - 1)]);
    }
    /// Copies the heights of some cells in a row, as `allow` and `Paces` take them.
    void copy_row(Place first, std::int32_t count, double* to) const {
        std::ranges::transform(std::span(&heights_[index_of(first, size_)], count), to,
                               [sign = sign_](double height) { return height * sign; });
    }

    /// Whether the limits allow a step between two heights. They never do if a height is missing.
    [[nodiscard]] bool allow(double before, double after) const {
        // From 1.0 to 1.1 comes out a little above 0.1.
        const double slack = (std::abs(before) + std::abs(after)) * 0x1p-44;
        return std::max(after - before - max_climb_, before - after - max_drop_) <= slack;
    }

    /// The factor on the cost of a step, or infinity if the step is too steep or a height is missing.
    [[nodiscard]] double pace(Place from, const StepTable& table, const Step& step) const {
        const double first = height(from);
        const double last = height(graph_.moved(from, step.offset));
        if (!allow(first, last)) return HUGE_VAL;
        if (step.crosses == 0) return pace_over(last - first, step.length);
        // A knight's step also goes over each cell that it crosses, and in two halves through their mean height.
        double middle = 0;
        for (StepSet left = step.crosses; left != 0; left &= left - 1) {
            const double crossed = height(graph_.moved(from, table.steps[std::countr_zero(left)].offset));
            if (!allow(first, crossed) || !allow(crossed, last)) return HUGE_VAL;
            middle += crossed / 2;
        }
        return (pace_over(middle - first, step.length / 2) + pace_over(last - middle, step.length / 2)) / 2;
    }

    /// A lower bound on a hike's time, from its least time at the best pace and the `rate` for each metre. The pace is
    /// convex in the slope, so it is never below its tangent at slope 0. Under that tangent, a path's time depends only
    /// on its length and its rise.
    [[nodiscard]] double least_time(double at_best_pace, double rate, Place from, Place to) const {
        return level_pace * (1 - 1e-7) * (at_best_pace + 3.5 * rate * (height(to) - height(from)));
    }

private:
    // Travelling backward, every rise is a fall.
    [[nodiscard]] double height(Place place) const { return heights_[index_of(place, size_)] * sign_; }

    [[nodiscard]] double pace_over(double rise, double length) const {
        return is_hiking_ ? Paces<1>({rise}, length).there(0) : 1;
    }

    const GridGraph& graph_;
    const double* heights_;
    Place size_;
    double max_climb_;
    double max_drop_;
    bool is_hiking_;
    double sign_;
};

}  // namespace mazepath::detail::search::graph
