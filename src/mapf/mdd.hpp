// All the paths of one agent up to some delay, as a multi-valued decision diagram (MDD; Sharon and others, 2013).
//
// A state is a node at a tick, and its delay is the least that a path through it can have. The states are sorted by
// delay and then by tick, so every step leads to a later state, and each search is one pass over an array.
#pragma once

#include <queue>
#include <span>
#include <vector>

#include "mapf/effort.hpp"
#include "mapf/instance.hpp"
#include "mapf/sat_solver.hpp"

namespace mazepath::detail::mapf {

/// While its literal is false, an agent may not be on a node at a tick.
struct Permit {
    Literal literal;
    Node node;
    Tick tick;
    /// If this is a node, the permit is only for the step from it.
    Node from = no_node;
    /// Whether it is for all the later ticks too.
    bool is_lasting = false;
};

class Mdd {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// A step from an earlier state. During a search, `denied` may be a number in the list of denied permits.
    struct Step {
        std::uint32_t from;
        std::uint32_t denied = none;
    };

    /// The agent's table must be whole.
    Mdd(const Instance& instance, Agent agent);

    /// Of the paths with at most this delay that need none of the `denied` permits, finds one that collides with few of
    /// the other `paths`. If there is none, it is empty, and `cut` lists the literals of enough of those permits to
    /// explain that.
    [[nodiscard]] Path find_path(Tick delay, std::span<const Permit> denied, std::span<const Path> paths,
                                 std::vector<Literal>& cut, Effort& effort);

    /// The states are numbered from the start's, which is 0. These know the states up to the highest delay so far.
    [[nodiscard]] std::uint32_t find(Node node, Tick tick) const;
    [[nodiscard]] std::vector<std::uint32_t> states_at(Tick tick) const;
    [[nodiscard]] Node node(std::uint32_t state) const { return states_[state].node; }
    [[nodiscard]] std::span<const Step> steps_to(std::uint32_t state) const {
        return {steps_.data() + step_begins_[state], steps_.data() + step_begins_[state + 1]};
    }

    /// The most memory that the states may take from now on. Past that, `find_path` throws `OverBudget`.
    void allow(std::uint64_t more_bytes) { most_states_ = states_.size() + more_bytes / bytes_a_state; }
    [[nodiscard]] std::uint64_t bytes() const { return states_.size() * bytes_a_state; }

private:
    static constexpr std::uint64_t bytes_a_state = 128;

    struct State {
        Tick delay;
        Tick tick;
        Node node;

        friend auto operator<=>(const State&, const State&) = default;
    };
    struct Label {
        std::uint32_t collisions = 0;
        bool leads_to_goal = false;
        bool is_reached = false;
    };
    using Arrival = std::pair<State, std::uint32_t>;

    [[nodiscard]] State state_at(Node node, Tick tick) const { return {tick + distances_[node] - alone_, tick, node}; }
    void grow_to(Tick delay, Effort& effort);
    template <class Visit>
    void each_state_of(Node node, Tick first, Tick last, const Visit& visit);
    void mark(std::span<const Permit> denied, bool is_denied);
    void count_collisions(std::span<const Path> paths);
    void add_up_collisions();
    [[nodiscard]] Path best_path();
    void find_cut(std::span<const Permit> denied, std::vector<Literal>& cut);

    const Roadmap& roadmap_;
    const DistanceTable& distances_;
    Agent agent_;
    Tick alone_;

    std::vector<State> states_;
    std::vector<std::uint32_t> step_begins_{0};
    std::vector<Step> steps_;
    // The states that come next, each with the state that it is reached from.
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier_;
    std::uint64_t most_states_ = 0;

    // A search looks at the states up to that of the goal at its delay.
    Tick delay_ = 0;
    std::uint32_t goal_ = 0;
    std::vector<Label> labels_;
};

}  // namespace mazepath::detail::mapf
