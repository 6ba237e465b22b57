// The search algorithms.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace mazepath {

/// `automatic` picks the fastest exact one. `index` only names the source of an `Index`'s results.
enum class Algorithm : std::uint8_t { automatic, flood, bfs, dijkstra, astar, jps, dfs, backtrack, index };

struct AlgorithmInfo {
    Algorithm algorithm;
    std::string_view name;
    std::string_view summary;
    /// The limit on expansions where a query sets none; 0 for no limit.
    std::uint64_t default_max_expansions;
};

/// Every algorithm that a query may name, `automatic` first.
[[nodiscard]] std::span<const AlgorithmInfo> algorithms();

[[nodiscard]] std::string_view to_string(Algorithm algorithm);

/// The algorithm of this name. Throws an `InputError` that lists the names.
[[nodiscard]] Algorithm parse_algorithm(std::string_view name);

}  // namespace mazepath
