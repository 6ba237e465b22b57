// A* on a binary heap as textbooks give it, for any numbered states.
#pragma once

#include <cmath>
#include <cstdint>
#include <queue>
#include <tuple>
#include <vector>

namespace bench {

/// Keeps its arrays between queries, and clears only what it touched.
class TextbookGraph {
public:
    using State = std::uint32_t;

    explicit TextbookGraph(std::size_t states) : costs_(states, HUGE_VAL), parents_(states) {}

    /// `steps(state, visit)` calls `visit(next, cost)`. Of equal estimates, the state that is farther on comes first.
    template <class IsGoal, class Steps, class Estimate>
    double search(const std::vector<State>& starts, IsGoal is_goal, Steps steps, Estimate estimate) {
        for (const State state : touched_) costs_[state] = HUGE_VAL;
        touched_.clear();
        std::priority_queue<std::tuple<double, double, State>> heap;
        const auto offer = [&](State to, double cost, State from) {
            if (cost >= costs_[to] * (1 - 1e-14)) return;
            if (std::isinf(costs_[to])) touched_.push_back(to);
            costs_[to] = cost;
            parents_[to] = from;
            heap.emplace(-(cost + estimate(to)), cost, to);
        };
        for (const State start : starts) offer(start, 0, start);
        while (!heap.empty()) {
            const double cost = std::get<1>(heap.top());
            const State state = std::get<2>(heap.top());
            heap.pop();
            if (cost > costs_[state]) continue;
            if (is_goal(state)) return trace_back(state);
            steps(state, [&](State next, double step) { offer(next, cost + step, state); });
        }
        return HUGE_VAL;
    }

private:
    double trace_back(State goal) {
        path_.assign(1, goal);
        while (parents_[path_.back()] != path_.back()) path_.push_back(parents_[path_.back()]);
        return costs_[goal];
    }

    std::vector<double> costs_;
    std::vector<State> parents_;
    std::vector<State> touched_;
    std::vector<State> path_;
};

}  // namespace bench
