// A*'s heuristic. It allows for paths that go directly to a goal, and for paths that go through links first.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "search/graph/distance_bound.hpp"
#include "search/graph/edge_costs.hpp"

namespace mazepath::detail::search::graph {

/// The least cost of a unit of length.
[[nodiscard]] double least_rate(const GridGraph& graph);

class Heuristic {
public:
    /// More links than this become one target, which makes the heuristic weak.
    static constexpr std::size_t few_links = 16;

    /// With no goals every estimate is 0.
    Heuristic(const GridGraph& graph, const DistanceBound& distance_bound, std::span<const Place> goals);

    /// Never above the true cost, and never falls by more than a step costs.
    [[nodiscard]] double operator()(Place place) const {
        const double at_best_pace = targets_.empty() ? 0 : from(distance_bound_.extent(place));
        if (!hike_goal_) return at_best_pace;
        return std::max(at_best_pace, slopes_.least_time(at_best_pace, rate_, place, *hike_goal_));
    }

    /// The `least_rate` when the heuristic was made.
    [[nodiscard]] double rate() const { return rate_; }
    [[nodiscard]] bool uses_heights() const { return hike_goal_.has_value(); }

private:
    struct Target {
        Extent extent;
        /// A lower bound on the cost from this target to a goal.
        double rest;
    };

    [[nodiscard]] double from(const Extent& here) const {
        double least = std::numeric_limits<double>::infinity();
        for (const Target& target : targets_)
            least = std::min(least, distance_bound_.least_length(here, target.extent) * rate_ + target.rest);
        return least;
    }

    const DistanceBound& distance_bound_;
    Slopes slopes_;
    double rate_;
    std::optional<Place> hike_goal_;
    std::vector<Target> targets_;
};

}  // namespace mazepath::detail::search::graph
