// Finds some plan, or proves that there is none.
#pragma once

#include <vector>

#include "mapf/effort.hpp"
#include "mapf/instance.hpp"

namespace mazepath::detail::mapf {

struct FirstPlan {
    /// `found`, `no_path`, or `limit` if the effort is spent.
    Status status = Status::found;
    std::vector<Path> paths{};
    /// Otherwise, the agents that have no plan. They share one connected component of the map.
    std::vector<Agent> stuck{};
};

/// Throws `OverBudget` if the search would take more than these bytes. It replaces the table of an agent that is
/// pushed out of its band. If there are `guides`, the agents follow those tables for as long as they make progress.
[[nodiscard]] FirstPlan find_first_plan(Instance& instance, std::uint64_t bytes, Effort& effort,
                                        std::span<const DistanceTable> guides = {});

}  // namespace mazepath::detail::mapf
