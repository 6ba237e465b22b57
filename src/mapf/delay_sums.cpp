#include "mapf/delay_sums.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {

DelaySums::DelaySums(SatSolver& solver, Agent agents) : solver_(solver), terms_(agents) {
    for (Agent agent = 0; agent < agents; ++agent) assumptions_.emplace_back(agent, ~at_least(agent, 1));
}

// NOLINTBEGIN(misc-no-recursion): it is as deep as the tree of sums
Literal DelaySums::at_least(std::uint32_t term, Tick delay) {
    const Tick excess = delay - terms_[term].base;
    while (std::ssize(terms_[term].above) < excess) add_literal(term);
    return excess <= 0 ? SatSolver::truth : terms_[term].above[excess - 1];
}

// A sum is at least a + b if its parts are at least a and b.
void DelaySums::add_literal(std::uint32_t term) {
    const Literal literal = solver_.add_variable();
    Term& sum = terms_[term];
    if (!sum.above.empty()) solver_.add_clause({~literal, sum.above.back()});
    sum.above.push_back(literal);
    if (sum.parts.empty()) return;
    const Tick total = sum.base + static_cast<Tick>(sum.above.size());
    for (Tick first = terms_[sum.parts[0]].lower_bound; first <= total - terms_[sum.parts[1]].lower_bound; ++first)
        solver_.add_clause({~at_least(sum.parts[0], first), ~at_least(sum.parts[1], total - first), literal});
}
// NOLINTEND(misc-no-recursion)

Tick DelaySums::least(Agent agent) const {
    const std::vector<Literal>& above = terms_[agent].above;
    return static_cast<Tick>(
        std::ranges::partition_point(above, [&](Literal literal) { return solver_.is_true(literal); }) - above.begin());
}

std::int64_t DelaySums::lower_bound() const {
    std::int64_t bound = 0;
    for (const auto& [term, literal] : assumptions_) bound += terms_[term].lower_bound;
    return bound;
}

bool DelaySums::assume_next() {
    for (const auto& [term, literal] : assumptions_) {
        if (solver_.is_true(literal)) continue;
        if (solver_.is_false(literal)) {
            std::vector<Literal> core = solver_.decisions_behind(~literal);
            core.push_back(literal);
            merge(core);
        } else {
            solver_.decide(literal);
        }
        return true;
    }
    return false;
}

// The assumptions of a core cannot all hold. Their terms become a balanced tree of sums.
void DelaySums::merge(const std::vector<Literal>& core) {
    solver_.restart();
    std::vector<std::uint32_t> queue;
    std::erase_if(assumptions_, [&](const auto& assumption) {
        const bool is_in_core = std::ranges::count(core, assumption.second) > 0;
        if (is_in_core) queue.push_back(assumption.first);
        return is_in_core;
    });
    for (std::size_t i = 0; i + 1 < queue.size(); i += 2) {
        const Tick bound = terms_[queue[i]].lower_bound + terms_[queue[i + 1]].lower_bound;
        terms_.push_back({bound, {}, bound, {queue[i], queue[i + 1]}});
        queue.push_back(static_cast<std::uint32_t>(terms_.size() - 1));
    }
    const std::uint32_t sum = queue.back();
    const Tick bound = ++terms_[sum].lower_bound;
    solver_.add_clause({at_least(sum, bound)});
    assumptions_.emplace_back(sum, ~at_least(sum, bound + 1));
}

}  // namespace mazepath::detail::mapf
