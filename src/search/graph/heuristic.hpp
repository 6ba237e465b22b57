// A*'s estimate of the rest of the way. A path ends at a goal, or first goes to a link and then on from there.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "search/graph/distance_bound.hpp"

namespace mazepath::detail::search::graph {

class Heuristic {
public:
    /// More links than this become one target, which leaves little of an estimate.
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
        /// The least that is left to pay there.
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
