// A*'s heuristic. It allows for paths that go directly to a goal, and for paths that go through links first.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "search/graph/distance_bound.hpp"

namespace mazepath::detail::search::graph {

class Heuristic {
public:
    /// More links than this become one target, which makes the heuristic weak.
    static constexpr std::size_t few_links = 16;

    /// `rate` is the least cost of a unit of length. With no goals every estimate is 0.
    Heuristic(const DistanceBound& distance_bound, double rate, std::span<const Place> goals,
              std::span<const Link> links);

    /// Never above the true cost, and never falls by more than a step costs.
    [[nodiscard]] double operator()(Place place) const {
        return targets_.empty() ? 0 : from(distance_bound_.extent(place));
    }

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
    double rate_;
    std::vector<Target> targets_;
};

}  // namespace mazepath::detail::search::graph
