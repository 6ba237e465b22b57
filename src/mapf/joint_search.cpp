#include "mapf/joint_search.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {

JointSearch::JointSearch(const Instance& instance, std::uint64_t bytes)
    : instance_(instance), most_states_(instance.size() <= most_agents ? bytes / (sizeof(State) + 64) : 0) {
    if (!has_room()) return;
    State first;
    std::ranges::copy(instance.starts, first.nodes.begin());
    add(first);
}

void JointSearch::run(std::vector<Path>& best, std::int64_t& lower_bound, Effort& effort) {
    const std::int64_t upper_bound = cost_of(best);
    while (lower_bound < upper_bound && has_room() && !effort.is_spent()) {
        if (open_.empty()) {
            open_.swap(later_);
            lower_bound = std::max(lower_bound, instance_.cost_alone() + ++delay_);
            continue;
        }
        const State& state = *open_.back();
        if (std::equal(instance_.goals.begin(), instance_.goals.end(), state.nodes.begin())) {
            best = paths_to(state);
            return;
        }
        open_.pop_back();
        has_costlier_successor_ = false;
        move_from(0, {state.nodes, state.retired, state.delay, &state}, effort);
        if (has_costlier_successor_) later_.push_back(&state);
    }
}

void JointSearch::add(const State& state) {
    if (const auto [added, is_new] = states_.insert(state); is_new) open_.push_back(&*added);
}

// NOLINTBEGIN(misc-no-recursion): it is as deep as the agents are many
// Tries each move of this agent and of the later ones. Those before it have made theirs.
void JointSearch::move_from(Agent agent, State next, Effort& effort) {
    has_costlier_successor_ |= next.delay > delay_;
    if (next.delay > delay_ || !has_room()) return;
    effort.spend(1);
    if (agent == instance_.size()) {
        if (next.delay == delay_) add(next);
        return;
    }
    const std::array<Node, most_agents>& before = next.parent->nodes;
    const DistanceTable& distances = instance_.tables[agent];
    const Node from = before[agent];
    const auto move = [&](Node to, bool retires) {
        for (Agent other = 0; other < agent; ++other) {
            if (next.nodes[other] == to || (next.nodes[other] == from && before[other] == to)) return;
        }
        State moved = next;
        moved.nodes[agent] = to;
        moved.retired |= static_cast<std::uint32_t>(retires) << agent;
        moved.delay += retires ? 0 : 1 + distances[to] - distances[from];
        if (distances[to] != never) move_from(agent + 1, moved, effort);
    };
    if (distances[from] == 0) move(from, true);
    if ((next.retired >> agent) % 2 == 1) return;
    move(from, false);
    for (const Node to : instance_.roadmap.next(from)) move(to, false);
}
// NOLINTEND(misc-no-recursion)

std::vector<Path> JointSearch::paths_to(const State& last) const {
    std::vector<Path> paths(instance_.size());
    for (Agent agent = 0; agent < instance_.size(); ++agent) {
        for (const State* state = &last; state != nullptr; state = state->parent)
            paths[agent].push_back(state->nodes[agent]);
        std::ranges::reverse(paths[agent]);
        end_at_arrival(paths[agent]);
    }
    return paths;
}

}  // namespace mazepath::detail::mapf
