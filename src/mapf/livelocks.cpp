#include "mapf/livelocks.hpp"

#include <algorithm>

#include "mapf/lacam.hpp"

namespace mazepath::detail::mapf {
namespace {

constexpr Tick most_stalled_ticks = 40;
// These bound the time that a tick takes, and how often it does.
constexpr std::size_t largest_group = 32;
constexpr std::uint64_t work_for_group = 30'000;
constexpr Tick ticks_between_plans = 20;

}  // namespace

void LivelockBreaker::watch(std::span<Traveller> travellers, std::uint64_t version) {
    // A plan needs a goal of its own for each agent, and a way to it.
    std::vector<Traveller*> free;
    for (const auto& [goal, target] : tables_.by_goal()) {
        Traveller& one = travellers[target.agents[0]];
        const Tick left = target.table[one.node];
        if (target.agents.size() > 1 || target.version != version || left == never || !one.planned.empty()) continue;
        one.stalled = left < one.nearest ? 0 : one.stalled + static_cast<Tick>(left > 0);
        one.nearest = std::min(one.nearest, left);
        free.push_back(&one);
    }
    ticks_to_wait_ = std::max(ticks_to_wait_ - 1, 0);
    const auto worst = std::ranges::max_element(free, {}, &Traveller::stalled);
    if (ticks_to_wait_ > 0 || worst == free.end() || (*worst)->stalled <= most_stalled_ticks) return;
    ticks_to_wait_ = ticks_between_plans;
    std::ranges::stable_sort(free, {}, [&, centre = roadmap_.place((*worst)->node)](const Traveller* one) {
        const Place offset = roadmap_.place(one->node) - centre;
        return std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z);
    });
    plan_for(std::span(free).first(std::min(free.size(), largest_group)));
}

void LivelockBreaker::plan_for(std::span<Traveller* const> group) const {
    std::vector<MapTrip> trips;
    for (Traveller* const one : group) {
        trips.push_back({roadmap_.place(one->node), roadmap_.place(one->goal)});
        one->nearest = never;
    }
    const Control control;
    Instance instance(roadmap_, trips);
    instance.make_tables(UINT64_MAX, Coverage::narrow, 1, control);
    Effort effort({work_for_group + 4 * static_cast<std::uint64_t>(instance.cost_alone())}, control);
    const std::vector<Path> paths = find_first_plan(instance, UINT64_MAX, effort).paths;
    for (std::size_t i = 0; i < paths.size(); ++i) group[i]->planned.assign(paths[i].rbegin(), paths[i].rend() - 1);
}

}  // namespace mazepath::detail::mapf
