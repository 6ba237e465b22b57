#include "support/plan_oracle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <unordered_map>
#include <utility>

namespace mazepath::test {
namespace {

// Dijkstra's algorithm on the cells of all the agents together. An agent on its goal may retire for good, and each tick
// costs one for every agent that has not.
class JointSearch {
public:
    JointSearch(const StepRule& is_step, std::span<const Place> cells, std::span<const MapTrip> trips)
        : agents_(trips.size()), moves_(cells.size()) {
        for (std::size_t from = 0; from < cells.size(); ++from) {
            for (std::size_t to = 0; to < cells.size(); ++to) {
                if (from == to || is_step(cells[from], cells[to])) moves_[from].push_back(to);
            }
        }
        State first;
        std::size_t states = 1U << agents_;
        for (std::size_t agent = 0; agent < agents_; ++agent) {
            first.cells.at(agent) = std::ranges::find(cells, trips[agent].start) - cells.begin();
            goals_.push_back(std::ranges::find(cells, trips[agent].goal) - cells.begin());
            states *= cells.size();
        }
        costs_.assign(states, INT32_MAX);
        offer(first);
    }

    std::optional<std::int64_t> run() {
        while (!queue_.empty()) {
            const State state = queue_.top();
            queue_.pop();
            if (state.retired + 1 == 1U << agents_) return state.cost;
            if (state.cost > cost_of(state)) continue;
            for (std::size_t agent = 0; agent < agents_; ++agent) {
                if (state.cells[agent] == goals_[agent]) offer({state.cost, state.cells, state.retired | 1U << agent});
            }
            move_from(0, state, state);
        }
        return std::nullopt;
    }

private:
    struct State {
        std::int32_t cost = 0;
        std::array<std::size_t, 5> cells{};
        unsigned retired = 0;

        friend bool operator<(const State& a, const State& b) { return a.cost > b.cost; }
    };

    std::int32_t& cost_of(const State& state) {
        std::size_t number = state.retired;
        for (std::size_t agent = 0; agent < agents_; ++agent) number = number * moves_.size() + state.cells[agent];
        return costs_[number];
    }

    void offer(const State& state) {
        if (state.cost >= cost_of(state)) return;
        cost_of(state) = state.cost;
        queue_.push(state);
    }

    // NOLINTNEXTLINE(misc-no-recursion): it is as deep as the agents are many
    void move_from(std::size_t agent, const State& before, State after) {
        if (agent >= std::min(agents_, after.cells.size())) return offer(after);
        const bool is_retired = (before.retired >> agent) % 2 == 1;
        after.cost += is_retired ? 0 : 1;
        for (const std::size_t to : moves_[before.cells[agent]]) {
            bool is_free = !is_retired || to == before.cells[agent];
            for (std::size_t other = 0; other < agent; ++other) {
                const bool is_swap = before.cells[other] == to && after.cells[other] == before.cells[agent];
                is_free = is_free && after.cells[other] != to && !is_swap;
            }
            after.cells[agent] = to;
            if (is_free) move_from(agent + 1, before, after);
        }
    }

    std::size_t agents_;
    std::vector<std::vector<std::size_t>> moves_;
    std::vector<std::size_t> goals_;
    std::vector<std::int32_t> costs_;
    std::priority_queue<State> queue_;
};

}  // namespace

StepRule four_moves_on(const Map& map) {
    return [&map](Place from, Place to) {
        return std::abs(from.x - to.x) + std::abs(from.y - to.y) == 1 && from.z == to.z && map.contains(to) &&
               map.cost(to) < HUGE_VAL;
    };
}

std::string fault_in_tick(const StepRule& is_step, std::span<const Place> before, std::span<const Place> after) {
    if (before.size() != after.size()) return "the number of agents changes";
    std::unordered_map<Place, Place> came_from;
    for (std::size_t agent = 0; agent < before.size(); ++agent) {
        const auto fault = [&](const char* what) { return "agent " + std::to_string(agent) + what; };
        if (before[agent] != after[agent] && !is_step(before[agent], after[agent]))
            return fault(" makes no legal step");
        if (const auto other = came_from.find(before[agent]); other != came_from.end() && other->second == after[agent])
            return fault(" swaps with another");
        if (!came_from.emplace(after[agent], before[agent]).second) return fault(" meets another");
    }
    return "";
}

std::string fault_in_plan(const StepRule& is_step, std::span<const MapTrip> trips, const MapfPlan& plan) {
    if (plan.paths.size() != trips.size()) return "there is not one path for each agent: " + plan.reason.text();
    std::int64_t cost = 0;
    std::int64_t makespan = 0;
    std::vector<Place> before;
    for (std::size_t agent = 0; agent < trips.size(); ++agent) {
        const std::vector<Place>& path = plan.paths[agent];
        if (path.empty() || path.front() != trips[agent].start || path.back() != trips[agent].goal) return "other ends";
        if (path.size() > 1 && path[path.size() - 2] == path.back()) return "a path goes on after its last arrival";
        cost += std::ssize(path) - 1;
        makespan = std::max<std::int64_t>(makespan, std::ssize(path) - 1);
        before.push_back(path.front());
    }
    if (cost != plan.cost || makespan != plan.makespan) return "the figures are not those of the paths";
    if (plan.lower_bound > cost || plan.exact != (plan.lower_bound == cost)) return "the bound does not fit the cost";
    for (std::size_t tick = 1; std::cmp_less_equal(tick, makespan); ++tick) {
        std::vector<Place> after;
        after.reserve(trips.size());
        for (const std::vector<Place>& path : plan.paths) after.push_back(path[std::min(tick, path.size() - 1)]);
        if (const std::string fault = fault_in_tick(is_step, before, after); !fault.empty())
            return fault + " at tick " + std::to_string(tick);
        before = std::move(after);
    }
    return "";
}

std::optional<std::int64_t> least_cost(const StepRule& is_step, std::span<const Place> cells,
                                       std::span<const MapTrip> trips) {
    return JointSearch(is_step, cells, trips).run();
}

}  // namespace mazepath::test
