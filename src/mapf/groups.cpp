#include "mapf/groups.hpp"

#include <algorithm>
#include <unordered_map>

namespace mazepath::detail::mapf {
namespace {

// The nodes that a step joins to this one, in either direction.
std::vector<Node> joined_to(const Roadmap& roadmap, Node node) {
    std::vector<Node> joined(roadmap.next(node).begin(), roadmap.next(node).end());
    roadmap.previous().each(node, [&](Node before) {
        if (before != node && std::ranges::count(joined, before) == 0) joined.push_back(before);
    });
    return joined;
}

}  // namespace

std::vector<std::vector<Agent>> groups_by_component(const Instance& instance) {
    const Roadmap& roadmap = instance.roadmap;
    std::vector<std::vector<Agent>> groups;
    ZeroPages<std::uint32_t> numbers(roadmap.size());
    std::vector<Node> stack;
    const auto reach = [&](Node node) {
        if (numbers[node] == 0) stack.push_back(node);
        numbers[node] = static_cast<std::uint32_t>(groups.size());
    };
    for (Agent agent = 0; agent < instance.size(); ++agent) {
        if (numbers[instance.starts[agent]] == 0) {
            groups.emplace_back();
            reach(instance.starts[agent]);
        }
        while (!stack.empty()) {
            const Node node = stack.back();
            stack.pop_back();
            std::ranges::for_each(roadmap.next(node), reach);
            roadmap.previous().each(node, reach);
        }
        groups[numbers[instance.starts[agent]] - 1].push_back(agent);
    }
    std::ranges::stable_sort(groups, {}, &std::vector<Agent>::size);
    return groups;
}

bool must_pass_in_corridor(const Instance& instance, std::span<const Agent> group) {
    const Node origin = instance.starts[group.front()];
    std::unordered_map<Node, std::int64_t> positions{{origin, 0}};
    bool is_ring = true;
    for (const int direction : {1, -1}) {
        for (Node node = origin; node != no_node;) {
            const std::vector<Node> joined = joined_to(instance.roadmap, node);
            if (joined.size() > 2) return false;
            is_ring = is_ring && joined.size() == 2;
            const auto onward = std::ranges::find_if_not(joined, [&](Node other) { return positions.contains(other); });
            if (onward != joined.end()) positions.emplace(*onward, positions[node] + direction);
            node = onward != joined.end() ? *onward : no_node;
        }
    }
    std::vector<Agent> in_order(group.begin(), group.end());
    std::ranges::sort(in_order, {}, [&](Agent agent) { return positions[instance.starts[agent]]; });
    const auto goal_position = [&](Agent agent) { return positions[instance.goals[agent]]; };
    if (is_ring) std::rotate(in_order.begin(), std::ranges::min_element(in_order, {}, goal_position), in_order.end());
    return !std::ranges::is_sorted(in_order, {}, goal_position);
}

}  // namespace mazepath::detail::mapf
