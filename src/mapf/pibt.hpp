// One step for every agent, by priority inheritance with backtracking (PIBT; Okumura and others, 2022).
//
// In order of priority, each agent claims the neighbouring node that is nearest to its goal. An agent that stands there
// must then move first, and if it cannot, the claim is withdrawn. A step takes time in proportion to the agents.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "mapf/distance_table.hpp"

namespace mazepath::detail::mapf {

class Pibt {
public:
    explicit Pibt(const Roadmap& roadmap) : roadmap_(roadmap), users_(roadmap.size()) {}

    /// Begins a step. An agent whose table is null stays where it is unless it is pushed. The arguments must last until
    /// the step is finished.
    void begin(std::span<const Node> from, std::span<const DistanceTable* const> tables);
    /// Fixes where an agent goes. Returns false if that collides with a move that was fixed before.
    [[nodiscard]] bool fix(Agent agent, Node to);
    /// Moves the other agents, by this order of priority. Returns false if one has no room, which only `fix` can cause.
    [[nodiscard]] bool finish(std::span<const Agent> order);
    /// Each agent's node after the step.
    [[nodiscard]] const std::vector<Node>& to() const { return to_; }

private:
    struct Users {
        Agent now = nobody;
        Agent next = nobody;
    };
    struct Move {
        // The lower, the better: the distance that is left, then the hindrance to neighbours, then chance.
        std::uint64_t rank;
        Node to;
    };
    // An agent that is looking for its move. Its untried moves are those of `moves_` from `first` on, the best last.
    struct Turn {
        Agent agent;
        std::size_t first;
        // The agent that it pulls along if it makes its best move.
        Agent follower;
    };
    // The ways on for an agent that is pushed along a corridor, and one of them.
    struct Exits {
        int count = 0;
        Node one = no_node;
    };

    [[nodiscard]] Tick distance(Agent agent, Node node) const;
    [[nodiscard]] bool is_free(Agent agent, Node to) const;
    void claim(Agent agent, Node to);
    [[nodiscard]] bool move(Agent agent);
    void begin_turn(Agent agent);
    void list_moves(Agent agent);
    [[nodiscard]] bool rank_by_hindrance(Agent agent, std::span<Move> moves) const;
    void pull_followers();

    [[nodiscard]] Agent partner_to_pass(Agent agent, Node wanted) const;
    [[nodiscard]] Exits exits(Node node, Node behind) const;
    [[nodiscard]] bool must_pass(Agent pusher, Agent pushed, Node behind, Node ahead) const;
    [[nodiscard]] bool has_room_to_pass(Node node, Node behind) const;

    const Roadmap& roadmap_;
    std::vector<Users> users_;
    Random random_{1};
    std::span<const DistanceTable* const> tables_;
    std::vector<Node> from_;
    std::vector<Node> to_;
    std::vector<Move> moves_;
    std::vector<Turn> turns_;
};

}  // namespace mazepath::detail::mapf
