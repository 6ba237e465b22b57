#include "mapf/mdd.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {

Mdd::Mdd(const Instance& instance, Agent agent)
    : roadmap_(instance.roadmap), distances_(instance.tables[agent]), agent_(agent), alone_(instance.alone(agent)) {
    frontier_.emplace(state_at(instance.starts[agent], 0), none);
}

void Mdd::grow_to(Tick delay, Effort& effort) {
    while (frontier_.top().first.delay <= delay) {
        if (states_.size() >= most_states_) throw OverBudget();
        const State state = frontier_.top().first;
        for (; !frontier_.empty() && frontier_.top().first == state; frontier_.pop()) {
            if (frontier_.top().second != none) steps_.push_back({frontier_.top().second});
        }
        const auto number = static_cast<std::uint32_t>(states_.size());
        states_.push_back(state);
        step_begins_.push_back(static_cast<std::uint32_t>(steps_.size()));
        frontier_.emplace(state_at(state.node, state.tick + 1), number);
        for (const Node to : roadmap_.next(state.node)) {
            if (distances_[to] != never) frontier_.emplace(state_at(to, state.tick + 1), number);
        }
        effort.spend(4);
    }
}

std::uint32_t Mdd::find(Node node, Tick tick) const {
    const State state = state_at(node, tick);
    const auto found = std::ranges::lower_bound(states_, state);
    return found != states_.end() && *found == state ? static_cast<std::uint32_t>(found - states_.begin()) : none;
}

std::vector<std::uint32_t> Mdd::states_at(Tick tick) const {
    std::vector<std::uint32_t> numbers;
    for (Tick delay = 0; delay <= states_.back().delay; ++delay) {
        auto state = std::ranges::lower_bound(states_, State{delay, tick, 0});
        for (; state != states_.end() && state->delay == delay && state->tick == tick; ++state)
            numbers.push_back(static_cast<std::uint32_t>(state - states_.begin()));
    }
    return numbers;
}

template <class Visit>
void Mdd::each_state_of(Node node, Tick first, Tick last, const Visit& visit) {
    const Tick on_time = alone_ - distances_[node];
    for (Tick tick = std::max(first, on_time); tick <= std::min(last, on_time + delay_); ++tick) {
        if (const std::uint32_t state = find(node, tick); state != none) visit(state);
    }
}

Path Mdd::find_path(Tick delay, std::span<const Permit> denied, std::span<const Path> paths, std::vector<Literal>& cut,
                    Effort& effort) {
    grow_to(delay, effort);
    delay_ = delay;
    goal_ = find(distances_.goal(), alone_ + delay);
    labels_.assign(goal_ + 1, {});
    mark(denied, true);
    count_collisions(paths);
    add_up_collisions();
    Path path = best_path();
    if (path.empty()) find_cut(denied, cut);
    mark(denied, false);
    effort.spend(goal_ / (path.empty() ? 3 : 8) + denied.size() + paths.size() * (alone_ + delay) / 8);
    return path;
}

void Mdd::mark(std::span<const Permit> denied, bool is_denied) {
    for (std::uint32_t number = 0; number < denied.size(); ++number) {
        const Permit& permit = denied[number];
        each_state_of(permit.node, permit.tick, permit.is_lasting ? never : permit.tick, [&](std::uint32_t state) {
            for (Step& step : std::span(steps_).subspan(step_begins_[state], steps_to(state).size())) {
                if (permit.from != no_node && permit.from != states_[step.from].node) continue;
                // The first of several permits is the one that forbids most.
                step.denied = is_denied ? std::min(step.denied, number) : none;
            }
        });
    }
}

// A swap is counted against the state that it leads to, though other steps to that state may be free.
void Mdd::count_collisions(std::span<const Path> paths) {
    const auto count = [&](std::uint32_t state) { ++labels_[state].collisions; };
    for (Agent other = 0; other < paths.size(); ++other) {
        const Path& path = paths[other];
        if (other == agent_ || path.empty()) continue;
        for (Tick tick = 0; tick < std::min(arrival(path), alone_ + delay_); ++tick) {
            const bool is_head_on = distances_[path[tick + 1]] > distances_[path[tick]];
            each_state_of(path[tick], tick, tick + static_cast<Tick>(is_head_on), count);
        }
        each_state_of(path.back(), arrival(path), never, count);
    }
}

// Each label then has the fewest collisions of a path from the start.
void Mdd::add_up_collisions() {
    for (std::uint32_t state = 1; state <= goal_; ++state) {
        std::uint32_t fewest = none;
        for (const Step step : steps_to(state))
            fewest = std::min(fewest, step.denied == none ? labels_[step.from].collisions : none);
        labels_[state].collisions = fewest == none ? none : fewest + labels_[state].collisions;
    }
}

Path Mdd::best_path() {
    if (labels_[goal_].collisions == none) return {};
    Path path(states_[goal_].tick + 1, states_[0].node);
    const auto collisions = [&](Step step) { return step.denied == none ? labels_[step.from].collisions : none; };
    for (std::uint32_t state = goal_; state != 0; state = std::ranges::min(steps_to(state), {}, collisions).from)
        path[states_[state].tick] = states_[state].node;
    end_at_arrival(path);
    return path;
}

// The search from the start ignores each denied step from which the other denied steps still bar the way to the goal.
// The steps that it does not ignore are thus a cut with little to spare.
void Mdd::find_cut(std::span<const Permit> denied, std::vector<Literal>& cut) {
    labels_[goal_].leads_to_goal = labels_[0].is_reached = true;
    for (std::uint32_t state = goal_; state > 0; --state) {
        if (!labels_[state].leads_to_goal) continue;
        for (const Step step : steps_to(state)) labels_[step.from].leads_to_goal |= step.denied == none;
    }
    for (std::uint32_t state = 1; state <= goal_; ++state) {
        for (const Step step : steps_to(state)) {
            if (!labels_[step.from].is_reached) continue;
            if (labels_[state].leads_to_goal) {
                cut.push_back(denied[step.denied].literal);
            } else {
                labels_[state].is_reached = true;
            }
        }
    }
    std::ranges::sort(cut);
    cut.erase(std::unique(cut.begin(), cut.end()), cut.end());
}

}  // namespace mazepath::detail::mapf
