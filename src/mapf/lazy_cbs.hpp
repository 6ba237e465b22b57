// Finds the cheapest plan, by conflict-based search that learns from its failures (Lazy CBS; Gange, Harabor and
// Stuckey, 2019).
//
// Each agent has a path of its own. Where two collide, each gets a variable for its permit to be there, and a clause
// allows only one of them. An agent that loses a permit looks for another path. If all such paths are later, a clause
// says which lost permits are to blame. The SAT solver learns from these clauses, and so never tries the same hopeless
// combination twice. The first plan without collisions is the cheapest, because the delays are assumed to be the least
// that is not yet refuted.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "mapf/delay_sums.hpp"
#include "mapf/mutexes.hpp"

namespace mazepath::detail::mapf {

class LazyCbs {
public:
    /// The instance must have a plan, and whole tables.
    LazyCbs(const Instance& instance, std::uint64_t bytes);

    /// Raises the lower bound until the effort is spent or the bound is the cost of `best`, which it replaces if it
    /// finds a cheaper plan. A later call goes on from there. Throws `OverBudget` past its bytes.
    void run(std::vector<Path>& best, std::int64_t& lower_bound, Effort& effort);

private:
    // What at most one agent may do: be on a node at a tick, or cross an edge. A lasting claim is to be on an agent's
    // goal at this tick or later.
    using Claim = std::tuple<Node, Tick, Node, bool>;
    struct Holder {
        Agent agent;
        Node node;
        Literal literal;
    };
    struct PairCollision {
        Agent one;
        Agent other;
        Collision collision;
        // The permits that it is about, the broadest first, once they are made.
        std::vector<Literal> permits{};
    };
    // Two agents that have collided.
    struct Rivals {
        Mutexes mutexes;
        std::size_t collisions = 0;
        // The two permits of each pair of barriers.
        std::vector<std::array<Literal, 2>> barriers{};
    };

    [[nodiscard]] bool repair_path(Agent agent, Effort& effort);
    void set_path(Agent agent, Path path, Effort& effort);
    void branch(Effort& effort);
    void make_permits(PairCollision& found, Effort& effort);
    void add_barriers(PairCollision& found, Effort& effort);
    [[nodiscard]] Literal permit(Agent agent, const Permit& wanted);
    [[nodiscard]] std::uint64_t bytes_left() const;

    const Instance& instance_;
    std::uint64_t bytes_;
    SatSolver solver_;
    DelaySums delays_;
    std::vector<Mdd> mdds_;
    std::vector<Path> paths_;
    std::vector<PairCollision> collisions_;
    std::map<Claim, std::vector<Holder>> holders_;
    std::map<std::pair<Agent, Agent>, Rivals> rivals_;
    // Each agent's permits, and the literals of those that its path needs.
    std::vector<std::vector<Permit>> permits_;
    std::vector<std::vector<Literal>> needed_;
    std::uint64_t next_restart_ = 0;
};

}  // namespace mazepath::detail::mapf
