// How a map's arrows and heights restrict a step and change its cost.
#pragma once

#include <bit>
#include <cmath>

#include "base/portable_exp.hpp"
#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::search::graph {

/// The steps that arrows allow.
inline StepSet steps_along_arrows(const GridGraph& graph, Place from, const Around& around) {
    const std::string& arrows = graph.map().rest.arrows;
    StepSet allowed = around.on_map;
    for (StepSet left = arrows.empty() ? 0 : allowed; left != 0; left &= left - 1) {
        const Place offset = around.table.steps[std::countr_zero(left)].offset;
        const char arrow = arrows[index_of(graph.is_backward() ? graph.moved(from, offset) : from, graph.size())];
        if (arrow == ' ') continue;
        const std::size_t direction = std::string_view("^<v>").find(arrow);
        const std::int32_t length = std::abs(offset.x + offset.y) * (graph.is_backward() ? -1 : 1);
        if (direction != std::string::npos && offset != to_place(directions[direction] * length))
            allowed ^= StepSet{1} << std::countr_zero(left);
    }
    return allowed;
}

class Slopes {
public:
    explicit Slopes(const GridGraph& graph)
        : graph_(graph),
          heights_(graph.rules().uses_heights() ? graph.map().rest.heights.data() : nullptr),
          size_(graph.size()),
          given_(graph.rules().given),
          sign_(graph.is_backward() ? -1 : 1) {}

    [[nodiscard]] bool matter() const { return heights_ != nullptr; }
    /// The lowest value of `pace`.
    [[nodiscard]] double best_pace() const { return given_.hiking ? seconds_a_metre : 1; }

    void prefetch_around(Place place) const {
        for (const std::int32_t y : {std::max(place.y - 1, 0), place.y, std::min(place.y + 1, size_.y - 1)})
            prefetch(&heights_[index_of({place.x, y, place.z}, size_)]);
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
        constexpr double level_pace = 1.191246;  // relative to the best pace: just below exp(3.5 * 0.05)
        return level_pace * (at_best_pace + 3.5 * rate * (height(to) - height(from)));
    }

private:
    // Tobler's hiking function (1993) peaks at 6 km/h, on a slope that falls by 5%.
    static constexpr double seconds_a_metre = 0.6;

    // Travelling backward, every rise is a fall.
    [[nodiscard]] double height(Place place) const { return heights_[index_of(place, size_)] * sign_; }

    [[nodiscard]] bool allow(double before, double after) const {
        // From 1.0 to 1.1 comes out a little above 0.1.
        const double slack = (std::abs(before) + std::abs(after)) * 0x1p-44;
        return std::max(after - before - given_.max_climb, before - after - given_.max_drop) <= slack;
    }

    [[nodiscard]] double pace_over(double rise, double length) const {
        if (!given_.hiking) return 1;
        return seconds_a_metre * portable_exp(std::min(700.0, 3.5 * std::abs(rise / length + 0.05)));
    }

    const GridGraph& graph_;
    const double* heights_;
    Place size_;
    const Rules& given_;
    double sign_;
};

}  // namespace mazepath::detail::search::graph
