// Of the states that a search reaches, the one that is nearest to a goal in a straight line.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "search/graph/distance_bound.hpp"
#include "search/graph/state_labels.hpp"

namespace mazepath::detail::search::graph {

/// Of the states that it is shown, it keeps the cheapest among the nearest.
class NearestState {
public:
    /// The gauge must outlive it.
    NearestState(const DistanceBound& distance_bound, std::span<const Place> goals);

    void show(Slot slot, Place place, double cost);
    [[nodiscard]] std::optional<Slot> best() const { return best_; }

private:
    void build(std::size_t node, std::span<Place> goals);
    [[nodiscard]] double distance_below(std::size_t node, Place place, double bound) const;

    const DistanceBound& distance_bound_;
    // A k-d tree of the goals. The children of node i are 2i and 2i + 1, and a leaf's box holds one place.
    std::vector<Extent> boxes_;
    std::optional<Slot> best_;
    double best_cost_ = HUGE_VAL;
    double least_ = HUGE_VAL;
};

}  // namespace mazepath::detail::search::graph
