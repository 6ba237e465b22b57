// The small types of this folder: nodes, agents, ticks and paths.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace mazepath::detail::mapf {

using Node = std::uint32_t;
using Agent = std::uint32_t;
using Tick = std::int32_t;
/// An agent's node at each tick, until it arrives for good.
using Path = std::vector<Node>;

inline constexpr Node no_node = ~Node{0};
inline constexpr Agent nobody = ~Agent{0};
/// Later than any tick, and farther than any distance. The sum of two such numbers does not overflow.
inline constexpr Tick never = 1 << 29;

inline Tick arrival(const Path& path) { return static_cast<Tick>(path.size()) - 1; }
inline Node node_at(const Path& path, Tick tick) { return path[std::min(tick, arrival(path))]; }

/// Drops the waiting on the goal from the end of a list of nodes.
inline void end_at_arrival(Path& path) {
    while (path.size() > 1 && path.back() == path[path.size() - 2]) path.pop_back();
}

inline std::int64_t cost_of(std::span<const Path> paths) {
    std::int64_t cost = 0;
    for (const Path& path : paths) cost += arrival(path);
    return cost;
}

inline std::size_t hash_of(std::span<const Node> nodes) {
    std::uint64_t hash = 0;
    for (const Node node : nodes) hash = (std::rotl(hash, 23) ^ node) * 0x9e3779b97f4a7c15;
    return static_cast<std::size_t>(hash >> 16U);
}

/// The tick at which two agents are on one node, or have swapped places.
struct Collision {
    Tick tick = never;
    bool is_swap = false;
};

inline Collision first_collision(const Path& one, const Path& other) {
    for (Tick tick = 1; tick <= std::max(arrival(one), arrival(other)); ++tick) {
        const Node here = node_at(one, tick);
        const Node there = node_at(other, tick);
        if (here == there) return {tick, false};
        if (here == node_at(other, tick - 1) && there == node_at(one, tick - 1)) return {tick, true};
    }
    return {};
}

}  // namespace mazepath::detail::mapf
