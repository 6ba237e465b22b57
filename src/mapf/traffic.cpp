#include "mapf/traffic.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {
namespace {

// The cost of a step with no traffic, and the most that any step costs.
constexpr Tick plain_step = 8;
constexpr Tick slowest_step = 255;
// What a step costs more if, in each tick, one agent is expected to come the other way, or to enter the same node.
constexpr std::int64_t for_oncoming = 80;
constexpr std::int64_t for_entering = 16;

}  // namespace

Traffic::Traffic(const Instance& instance)
    : instance_(instance),
      roadmap_(instance.roadmap),
      span_(1 + instance.cost_alone() / instance.size()),
      guides_(instance.tables),
      routes_(instance.size()),
      entering_(roadmap_.size()),
      oncoming_(roadmap_.edge_count() + 1),
      buckets_(slowest_step + 1) {}

bool Traffic::suits(const Instance& instance) {
    return std::ranges::all_of(instance.tables, [](const DistanceTable& table) {
        return table.bytes() / sizeof(Tick) < never / slowest_step;
    });
}

void Traffic::reroute(Effort& effort) {
    for (Agent agent = 0; agent < instance_.size() && !effort.is_spent(); ++agent) {
        add_route(routes_[agent], -1);
        fill_table(guides_[agent], effort);
        routes_[agent] = route_of(agent);
        add_route(routes_[agent], 1);
    }
}

void Traffic::add_route(const Path& route, std::int32_t change) {
    for (std::size_t i = 1; i < route.size(); ++i) {
        entering_[route[i]] += change;
        oncoming_[roadmap_.edge(route[i], route[i - 1])] += change;
    }
}

Tick Traffic::cost(Node from, Node to) const {
    const std::int64_t hindrance = for_oncoming * oncoming_[roadmap_.edge(from, to)] + for_entering * entering_[to];
    return static_cast<Tick>(std::min<std::int64_t>(plain_step + hindrance / span_, slowest_step));
}

// Dijkstra's algorithm from the goal, with a ring of buckets, on the nodes that the table already has a value for.
void Traffic::fill_table(DistanceTable& table, Effort& effort) {
    table.reset(never - 1);
    table.set(table.goal(), 0);
    buckets_[0].push_back(table.goal());
    std::size_t waiting = 1;
    for (Tick reached = 0; waiting > 0; ++reached) {
        std::vector<Node>& bucket = buckets_[reached % (slowest_step + 1)];
        for (const Node node : bucket) {
            if (table[node] != reached) continue;
            roadmap_.previous().each(node, [&](Node before) {
                if (table[before] <= reached || table[before] == never) return;
                const Tick sum = reached + cost(before, node);
                if (sum >= table[before]) return;
                table.set(before, sum);
                buckets_[sum % (slowest_step + 1)].push_back(before);
                ++waiting;
            });
        }
        effort.spend(bucket.size());
        waiting -= bucket.size();
        bucket.clear();
    }
}

Path Traffic::route_of(Agent agent) const {
    const DistanceTable& table = guides_[agent];
    Path route{instance_.starts[agent]};
    while (route.back() != table.goal()) {
        const Node from = route.back();
        route.push_back(std::ranges::min(roadmap_.next(from), {}, [&](Node to) { return table[to] + cost(from, to); }));
    }
    return route;
}

}  // namespace mazepath::detail::mapf
