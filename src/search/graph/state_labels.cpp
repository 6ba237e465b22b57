#include "search/graph/state_labels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mazepath::detail::search::graph {

void StateLabels::restart(const Layout& layout, std::uint32_t headings, bool is_stateful) {
    const std::size_t needed = layout.size() * headings / block + 1;
    if (layers_.empty() || needed != blocks_a_layer_) {
        layers_.clear();
        blocks_.clear();
        layers_.push_back({{}, ZeroPages<Slot>(needed)});
    }
    layers_.resize(1);
    layers_by_state_.clear();
    for (const Block& used : blocks_) layers_[0].first_slots[used.number] = 0;
    blocks_.assign(1, {});
    blocks_a_layer_ = needed;
    headings_ = headings;
    is_stateful_ = is_stateful;
    link_parents.clear();
    sources.clear();
    resize(0);
    resize(block);
}

void StateLabels::hold_all() {
    reserve_for_full_use(costs, (blocks_a_layer_ + 1) * block);
    reserve_for_full_use(step_ids, costs.capacity());
    for (std::size_t number = 0; number < blocks_a_layer_; ++number) std::ignore = add(0, number * block);
}

std::uint32_t StateLabels::layer_of(const AgentState& agent_state) {
    if (agent_state == AgentState()) return 0;
    const auto [known, is_new] = layers_by_state_.try_emplace(agent_state, layers_.size());
    if (is_new) layers_.push_back({agent_state, ZeroPages<Slot>(blocks_a_layer_)});
    return known->second;
}

Slot StateLabels::add(std::uint32_t layer, std::uint64_t state) {
    const auto first = static_cast<Slot>(costs.size());
    resize(first + block);
    blocks_.push_back({layer, static_cast<std::uint32_t>(state / block)});
    layers_[layer].first_slots[state / block] = first;
    return find(layer, state);
}

bool StateLabels::has_reached(Cell cell) const {
    bool is_reached = false;
    each_state_at(cell, [&](Slot /*slot*/) { is_reached = true; });
    return is_reached;
}

std::size_t StateLabels::bytes() const {
    constexpr std::size_t a_layer = 128;
    return costs.size() * (sizeof(double) + 1 + sizeof(Slot)) + sources.size() * sizeof(std::int32_t) +
           layers_.size() * (a_layer + blocks_a_layer_ * sizeof(Slot));
}

void StateLabels::resize(std::size_t slots) {
    if (slots > costs.capacity()) {
        // While a vector grows it is held twice, so it goes from at most half of the largest size straight to that.
        const std::size_t most = is_stateful_ ? max_state_bytes / 12 : (blocks_a_layer_ + 1) * block;
        const std::size_t room = 8 * slots < most ? 4 * slots : std::max(most, slots);
        costs.reserve(room);
        step_ids.reserve(room);
        if (is_stateful_) parents.reserve(room);
    }
    costs.resize(slots, std::numeric_limits<double>::infinity());
    step_ids.resize(slots);
    parents.resize(is_stateful_ ? slots : 0);
}

}  // namespace mazepath::detail::search::graph
