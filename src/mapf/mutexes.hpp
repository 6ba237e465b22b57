// Finds the states of two agents that cannot both be reached without a collision, which are called mutex (Zhang and
// others, "Multi-agent path finding with mutex propagation", 2020).
//
// Two agents whose ways cross on open ground can collide in countless places. To refute those one by one takes
// exponential time. But all of them lead to the same mutex states, which a few clauses rule out.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "mapf/mdd.hpp"

namespace mazepath::detail::mapf {

/// At this tick, the two agents cannot each be on one of their nodes.
struct Barriers {
    Tick tick;
    std::array<std::vector<Node>, 2> nodes;
};

class Mutexes {
public:
    /// The diagrams must outlive it.
    Mutexes(const Mdd& one, const Mdd& other) : one_(one), other_(other) {}

    /// Barriers that two paths of the diagrams cross after a collision, as late as possible. There may be none. Each
    /// call looks at about so many more pairs of states at most.
    [[nodiscard]] std::optional<Barriers> find_barriers(const Path& one, const Path& other, Tick collision,
                                                        std::size_t most_pairs, Effort& effort);
    [[nodiscard]] std::uint64_t bytes() const { return 48 * known_.size(); }

private:
    [[nodiscard]] bool are_mutex(std::uint32_t one, std::uint32_t other);

    const Mdd& one_;
    const Mdd& other_;
    // Whether a pair of states is mutex.
    std::unordered_map<std::uint64_t, bool> known_;
    std::size_t steps_left_ = 0;
};

}  // namespace mazepath::detail::mapf
