// The search state of an agent: its heading, its keys, its straight run, and how many walls it has broken and stops it
// has made. In a backward search, its keys are those that it still has to find.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "search/graph/straight_runs.hpp"

namespace mazepath::detail::search::graph {

/// The state without the heading, which changes too often to be looked up in a table of layers.
struct AgentState {
    std::uint32_t keys = 0;
    std::uint32_t broken = 0;
    std::uint32_t stops = 0;
    /// As in `StraightRuns`.
    std::uint32_t run = 0;
    /// True at a start with no heading, and after a link.
    bool turns_freely = false;

    struct Hash {
        std::size_t operator()(const AgentState& state) const {
            return ((state.keys * std::size_t{1009} + state.broken) * 1013 + state.stops) * 1019 + state.run;
        }
    };
    friend bool operator==(const AgentState&, const AgentState&) = default;
};

class Agent {
public:
    static constexpr std::size_t max_stops = 65'535;

    /// The stops must outlive the agent.
    explicit Agent(const GridGraph& graph, std::span<const std::vector<Place>> stops = {})
        : keys_(graph.map().rest.keys),
          stops_(stops),
          runs_(graph),
          size_(graph.size()),
          most_broken_(graph.rules().given.break_walls),
          is_backward_(graph.is_backward()) {
        const Rules& given = graph.rules().given;
        const std::vector<Step>& steps = graph.stencil().tables()[0].steps;
        if (given.turn_cost == 0 && !runs_.matter()) return;
        headings_ = static_cast<std::uint32_t>(steps.size());
        start_.turns_freely = !given.heading || is_backward_;
        ends_with_turn_ = given.heading && is_backward_;
        for (std::uint32_t from = 0; from < headings_; ++from) {
            if (given.heading && steps[from].offset.flat() == directions[static_cast<std::size_t>(*given.heading)])
                first_heading_ = from;
            for (std::uint32_t to = 0; to < headings_; ++to) {
                turns_[from][to] = eighths_between(steps[from].offset, steps[to].offset) * given.turn_cost *
                                   steps_a_cell(graph.map().frame) / 2;
            }
        }
    }

    /// Whether entering a cell can change the agent's state, or be forbidden by that state.
    [[nodiscard]] bool changes_on_entry() const {
        return !keys_.empty() || breaks_walls() || !stops_.empty() || runs_.matter();
    }
    [[nodiscard]] bool breaks_walls() const { return most_broken_ > 0; }
    [[nodiscard]] const StraightRuns& runs() const { return runs_; }
    /// A heading is the number of the last step. There is only heading 0 where turns do not matter.
    [[nodiscard]] std::uint32_t headings() const { return headings_; }
    [[nodiscard]] std::uint32_t heading_after(std::uint32_t step) const { return step & (headings_ - 1); }
    [[nodiscard]] double turn_cost(std::uint32_t from, std::uint32_t to) const { return turns_[from][to]; }
    [[nodiscard]] double costliest_turn() const { return std::ranges::max(turns_[0]); }

    [[nodiscard]] std::uint32_t first_heading() const { return first_heading_; }
    [[nodiscard]] AgentState first_state(Place start) const {
        AgentState agent_state = start_;
        arrive(start, agent_state);
        return agent_state;
    }

    /// Updates the state. Returns false if the agent may not enter the cell.
    [[nodiscard]] bool enter(Place from, Place place, bool is_wall, AgentState& agent_state) const {
        if (is_backward_) agent_state.keys |= key_bit(letter_at(from), 'A');
        arrive(place, agent_state);
        agent_state.broken += is_wall ? 1 : 0;
        return (is_backward_ || (key_bit(letter_at(place), 'A') & ~agent_state.keys) == 0) &&
               agent_state.broken <= most_broken_;
    }

    /// The extra cost of ending a path in this state, or infinity if a path may not end in it.
    [[nodiscard]] double cost_to_end(Place place, const AgentState& agent_state, std::uint32_t heading) const {
        if (!runs_.may_end(place, heading, agent_state.run)) return HUGE_VAL;
        if (agent_state.stops < stops_.size() || (is_backward_ && agent_state.keys != 0)) return HUGE_VAL;
        // Of n steps, the reverse of step i is step n - 1 - i.
        return ends_with_turn_ && !agent_state.turns_freely ? turn_cost(first_heading_, headings_ - 1 - heading) : 0;
    }

    /// The extra cost of joining a forward state to a backward one on the same cell, or infinity if no path has both.
    [[nodiscard]] double cost_to_join(Place place, const AgentState& before, std::uint32_t heading,
                                      const AgentState& after, std::uint32_t backward_heading) const {
        const std::uint32_t next = headings_ - 1 - backward_heading;
        if ((after.keys & ~before.keys) != 0 || std::uint64_t{before.broken} + after.broken > most_broken_ ||
            !runs_.may_join(place, heading, before.run, next, after.run))
            return HUGE_VAL;
        return before.turns_freely || after.turns_freely ? 0 : turn_cost(heading, next);
    }

    [[nodiscard]] std::uint32_t all_keys() const {
        std::uint32_t keys = 0;
        for (const char letter : keys_) keys |= key_bit(letter, 'a');
        return keys;
    }

private:
    static std::uint32_t key_bit(char letter, char first) {
        return letter >= first && letter < first + 26 ? 1U << (letter - first) : 0;
    }

    static int eighths_between(Place one, Place other) {
        // Clockwise from the top left, by the offset's place in a square of three by three.
        constexpr std::array<int, 9> bearings{0, 1, 2, 7, 0, 3, 6, 5, 4};
        const int turn = std::abs(bearings.at(4 + 3 * one.y + one.x) - bearings.at(4 + 3 * other.y + other.x));
        return std::min(turn, 8 - turn);
    }

    [[nodiscard]] char letter_at(Place place) const { return keys_.empty() ? ' ' : keys_[index_of(place, size_)]; }

    void arrive(Place place, AgentState& agent_state) const {
        const std::uint32_t key = key_bit(letter_at(place), 'a');
        agent_state.keys = is_backward_ ? agent_state.keys & ~key : agent_state.keys | key;
        while (agent_state.stops < stops_.size() && std::ranges::binary_search(stops_[agent_state.stops], place))
            ++agent_state.stops;
    }

    std::string_view keys_;
    std::span<const std::vector<Place>> stops_;
    StraightRuns runs_;
    Place size_;
    std::uint64_t most_broken_;
    bool is_backward_;
    bool ends_with_turn_ = false;
    std::uint32_t headings_ = 1;
    std::uint32_t first_heading_ = 0;
    AgentState start_;
    std::array<std::array<double, 8>, 8> turns_{};
};

}  // namespace mazepath::detail::search::graph
