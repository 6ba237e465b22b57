// Finds the cheapest plan for a few agents, by A* on the nodes of all of them together. Where agents have so little
// room that they form a sliding puzzle, there are few such states, but countless combinations of collisions.
//
// The states are made in the order of their total delay. A state is expanded once for each delay, and then makes only
// the successors with exactly that delay (enhanced partial expansion; Goldenberg and others, 2014).
#pragma once

#include <array>
#include <unordered_set>
#include <vector>

#include "mapf/effort.hpp"
#include "mapf/instance.hpp"

namespace mazepath::detail::mapf {

class JointSearch {
public:
    static constexpr Agent most_agents = 10;

    /// The instance must have a plan, and whole tables. The search does nothing if the agents are too many.
    JointSearch(const Instance& instance, std::uint64_t bytes);

    /// As `LazyCbs::run`, except that it just gives up past its bytes.
    void run(std::vector<Path>& best, std::int64_t& lower_bound, Effort& effort);

private:
    struct State {
        std::array<Node, most_agents> nodes{};
        // A bit for each agent that has arrived for good.
        std::uint32_t retired = 0;
        Tick delay = 0;
        const State* parent = nullptr;

        friend bool operator==(const State& a, const State& b) { return a.nodes == b.nodes && a.retired == b.retired; }
    };
    struct Hash {
        std::size_t operator()(const State& state) const { return hash_of(state.nodes) + state.retired; }
    };

    [[nodiscard]] bool has_room() const { return states_.size() < most_states_; }
    void add(const State& state);
    void move_from(Agent agent, State next, Effort& effort);
    [[nodiscard]] std::vector<Path> paths_to(const State& last) const;

    const Instance& instance_;
    std::uint64_t most_states_;
    std::unordered_set<State, Hash> states_;
    // The states to expand for this delay, and those that have successors with more.
    Tick delay_ = 0;
    std::vector<const State*> open_;
    std::vector<const State*> later_;
    bool has_costlier_successor_ = false;
};

}  // namespace mazepath::detail::mapf
