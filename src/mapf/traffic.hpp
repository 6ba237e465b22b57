// Spreads the agents over the map, and sorts them into lanes, before they set out.
//
// Shortest paths all take the same corridors, in both directions. So each agent in turn is routed around the others'
// routes, and above all around those that come the other way (after Chen and others, "Traffic flow optimisation for
// lifelong multi-agent path finding", 2024). Its guide is a table of those costs in place of distances.
#pragma once

#include <vector>

#include "mapf/effort.hpp"
#include "mapf/instance.hpp"

namespace mazepath::detail::mapf {

class Traffic {
public:
    /// The instance must outlive it. The guides take as much memory as its tables.
    explicit Traffic(const Instance& instance);
    /// Whether no route is so long that its cost could overflow.
    [[nodiscard]] static bool suits(const Instance& instance);

    /// Routes each agent once more, unless the effort is spent first.
    void reroute(Effort& effort);
    [[nodiscard]] std::span<const DistanceTable> guides() const { return guides_; }

private:
    void add_route(const Path& route, std::int32_t change);
    [[nodiscard]] Tick cost(Node from, Node to) const;
    void fill_table(DistanceTable& table, Effort& effort);
    [[nodiscard]] Path route_of(Agent agent) const;

    const Instance& instance_;
    const Roadmap& roadmap_;
    // The ticks over which the routes are spread.
    std::int64_t span_;
    std::vector<DistanceTable> guides_;
    std::vector<Path> routes_;
    // How many routes enter each node, and how many go against each edge. The last number is for edges that do not
    // exist.
    std::vector<std::int32_t> entering_;
    std::vector<std::int32_t> oncoming_;
    std::vector<std::vector<Node>> buckets_;
};

}  // namespace mazepath::detail::mapf
