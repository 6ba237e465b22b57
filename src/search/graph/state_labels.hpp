// The best cost so far of each state that a search has reached, and how it got there.
//
// A state is a cell, a heading and an `AgentState`. The states with one `AgentState` form a layer. They are stored in
// blocks, each of which is added when one of its states is first reached, so memory and the time to clear it are
// proportional to the search.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "base/pages.hpp"
#include "base/simd.hpp"
#include "search/graph/agent.hpp"

namespace mazepath::detail::search::graph {

/// Where a state is stored. The slots of the first block stand for all states that have none, and stay unreached.
using Slot = std::uint32_t;

class StateLabels {
public:
    static constexpr Slot block = 64;
    /// A slot's step id is the number of the step that entered it, or one of these. Its highest bit is `settled`.
    enum StepId : std::uint8_t { by_link = max_steps, as_start = max_steps + 1, settled = 128 };

    /// Forgets all states. Layer 0 has the default `AgentState`. Only a stateful agent has `parents`.
    void restart(const Layout& layout, std::uint32_t headings, bool is_stateful);
    /// Gives every cell of layer 0 the slot `block + cell`.
    void hold_all();

    [[nodiscard]] MAZEPATH_NOINLINE std::uint32_t layer_of(const AgentState& agent_state);
    [[nodiscard]] std::uint32_t layer_of(Slot slot) const { return blocks_[slot / block].layer; }
    [[nodiscard]] const AgentState& agent_state(std::uint32_t layer) const { return layers_[layer].agent_state; }

    [[nodiscard]] std::uint64_t state(Cell cell, std::uint32_t heading) const {
        return std::uint64_t{cell} * headings_ + heading;
    }
    [[nodiscard]] Slot find(std::uint32_t layer, std::uint64_t state) const {
        return slot_in(first_slots(layer), state);
    }
    /// `find` in two parts, for a loop over the states of one layer.
    [[nodiscard]] const Slot* first_slots(std::uint32_t layer) const { return layers_[layer].first_slots.data(); }
    [[nodiscard]] static Slot slot_in(const Slot* first_slots, std::uint64_t state) {
        return first_slots[state / block] + static_cast<Slot>(state % block);
    }
    /// Adds a slot for a state that has none. This may reallocate the vectors below.
    [[nodiscard]] MAZEPATH_NOINLINE Slot add(std::uint32_t layer, std::uint64_t state);
    [[nodiscard]] Cell cell(Slot slot) const {
        return static_cast<Cell>((std::uint64_t{blocks_[slot / block].number} * block + slot % block) / headings_);
    }

    void set_source(Slot slot, std::int32_t source) {
        sources.resize(costs.size());
        sources[slot] = source;
    }

    /// Calls `visit(slot)` for each state of a cell that has a label.
    template <class Visit>
    void each_state_at(Cell cell, Visit visit) const {
        for (std::uint32_t layer = 0; layer < layers_.size(); ++layer) {
            for (std::uint32_t heading = 0; heading < headings_; ++heading) {
                if (const Slot slot = find(layer, state(cell, heading)); costs[slot] < HUGE_VAL) visit(slot);
            }
        }
    }
    /// Whether any state of this cell has a label.
    [[nodiscard]] bool has_reached(Cell cell) const;
    [[nodiscard]] std::uint8_t step_id(Slot slot) const { return step_ids[slot] % settled; }

    [[nodiscard]] std::size_t bytes() const;

    std::vector<double> costs;
    std::vector<std::uint8_t> step_ids;
    std::vector<Slot> parents;
    /// The number of each state's start, if the search finds those.
    std::vector<std::int32_t> sources;
    /// The parents of the states that were entered by a link. The other parents follow from the step ids.
    std::unordered_map<Slot, Slot> link_parents;

private:
    struct Layer {
        AgentState agent_state;
        /// The first slot of each block of states.
        ZeroPages<Slot> first_slots;
    };
    struct Block {
        std::uint32_t layer = 0;
        std::uint32_t number = 0;
    };

    void resize(std::size_t slots);

    std::vector<Layer> layers_;
    std::unordered_map<AgentState, std::uint32_t, AgentState::Hash> layers_by_state_;
    std::vector<Block> blocks_;
    std::size_t blocks_a_layer_ = 0;
    std::uint32_t headings_ = 1;
    bool is_stateful_ = false;
};

/// A search with a stateful agent ends at this many bytes of labels and frontier.
inline constexpr std::size_t max_state_bytes = std::size_t{1} << 30U;

}  // namespace mazepath::detail::search::graph
