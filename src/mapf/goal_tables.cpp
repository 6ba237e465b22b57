#include "mapf/goal_tables.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {
namespace {

constexpr std::uint64_t bytes_for_goals = 1'000'000'000;
constexpr std::size_t bytes_renewed_in_a_tick = 1U << 20U;

}  // namespace

void GoalTables::update(std::span<Traveller> travellers, std::uint64_t version) {
    for (auto& [goal, target] : targets_) target.agents.clear();
    for (Agent agent = 0; agent < travellers.size(); ++agent) targets_[travellers[agent].goal].agents.push_back(agent);
    std::erase_if(targets_, [](const auto& entry) { return entry.second.agents.empty(); });

    // A table that leads an agent into a new wall comes first, and then the oldest.
    std::vector<std::pair<std::uint64_t, Target*>> outdated;
    for (auto& entry : targets_) {
        Target& target = entry.second;
        const DistanceTable& table = target.table;
        const auto has_strayed = [&](Agent agent) {
            const Traveller& one = travellers[agent];
            return table[one.node] == never && roadmap_.is_usable(one.node) && one.stranded_at != target.version;
        };
        const auto is_misled = [&](Agent agent) {
            const Node node = travellers[agent].node;
            const auto is_nearer = [&](Node to) { return table[to] < table[node]; };
            return table[node] > 0 && table[node] != never && std::ranges::none_of(roadmap_.next(node), is_nearer);
        };
        if (target.version == 0 || (!table.is_whole() && std::ranges::any_of(target.agents, has_strayed)))
            renew(target, travellers, version);
        if (target.version != version)
            outdated.emplace_back(std::ranges::any_of(target.agents, is_misled) ? 0 : target.version, &target);
    }
    std::ranges::stable_sort(outdated, {}, &decltype(outdated)::value_type::first);
    for (std::size_t i = 0, bytes = 0; i < outdated.size() && bytes < bytes_renewed_in_a_tick; ++i)
        bytes += renew(*outdated[i].second, travellers, version);
}

// Returns the bytes of the new table.
std::size_t GoalTables::renew(Target& target, std::span<Traveller> travellers, std::uint64_t version) {
    std::vector<Node> starts(target.agents.size());
    std::ranges::transform(target.agents, starts.begin(), [&](Agent agent) { return travellers[agent].node; });
    const std::size_t most = blocks_within(roadmap_, bytes_for_goals, travellers.size());
    target.table = maker_.make(travellers[target.agents[0]].goal, starts,
                               {Coverage::narrow * starts.size(), most * starts.size()});
    target.version = version;
    for (const Agent agent : target.agents) {
        Traveller& one = travellers[agent];
        one.stranded_at = target.table[one.node] == never && roadmap_.is_usable(one.node) ? version : 0;
    }
    return target.table.bytes();
}

}  // namespace mazepath::detail::mapf
