// The problem that every search of this folder solves: a roadmap, and each agent's start and distances to its goal.
#pragma once

#include <span>
#include <vector>

#include "mapf/distance_table.hpp"

namespace mazepath::detail::mapf {

struct Instance {
    /// Checks the ends as `mapf` describes. It has no tables until `make_tables`.
    Instance(const Roadmap& given_roadmap, std::span<const MapTrip> trips);

    /// Throws `OverBudget` if they do not fit in these bytes, and `InputError` for a goal out of reach.
    void make_tables(std::uint64_t bytes, std::size_t wanted_blocks, unsigned threads, const Control& control);

    [[nodiscard]] Agent size() const { return static_cast<Agent>(starts.size()); }
    /// An agent's arrival time if it were alone, and the sum of these.
    [[nodiscard]] Tick alone(Agent agent) const { return tables[agent][starts[agent]]; }
    [[nodiscard]] std::int64_t cost_alone() const;

    const Roadmap& roadmap;
    std::vector<Node> starts;
    std::vector<Node> goals;
    std::vector<DistanceTable> tables;
    Coverage coverage;
    std::uint64_t table_bytes = 0;
};

}  // namespace mazepath::detail::mapf
