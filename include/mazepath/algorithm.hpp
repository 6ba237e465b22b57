// The search algorithms, and the rules that each can serve.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mazepath/rules.hpp"

namespace mazepath {

/// `automatic` picks the fastest exact one. `index` only names the source of an `Index`'s results.
enum class Algorithm : std::uint8_t { automatic, flood, bfs, dijkstra, astar, jps, dfs, backtrack, index };

struct AlgorithmInfo {
    Algorithm algorithm;
    std::string_view name;
    std::string_view summary;
    bool four_moves;
    bool eight_moves;
    bool cut_corners;
    bool costs;
    /// The limit on expansions where a query sets none; 0 for no limit.
    std::uint64_t default_max_expansions;
};

/// Every algorithm that a query may name, `automatic` first, then in the order that it prefers them.
[[nodiscard]] std::span<const AlgorithmInfo> algorithms();

[[nodiscard]] std::string_view to_string(Algorithm algorithm);

/// The algorithm of this name. Throws an `InputError` that lists the names.
[[nodiscard]] Algorithm parse_algorithm(std::string_view name);

/// Whether `algorithm` gives exact answers under `rules`, on a grid with or without costs.
[[nodiscard]] bool supports(Algorithm algorithm, const Rules& rules, bool costs);

}  // namespace mazepath
