// The search algorithms.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace mazepath {

/// `automatic` picks the fastest exact algorithm for the rules. A query cannot ask for `index`: it marks the results
/// that came from an `Index`. Only `plain_dfs` may find a path that is not the shortest.
enum class Algorithm : std::uint8_t { automatic, flood, bfs, dijkstra, astar, jps, dfs, backtrack, plain_dfs, index };

struct AlgorithmInfo {
    Algorithm algorithm;
    std::string_view name;
    std::string_view summary;
    /// The limit on expansions if the query sets none. 0 means no limit.
    std::uint64_t default_max_expansions;
    /// Its name in words, as in "Breadth-first".
    std::string_view title;
};

/// Every algorithm that a query may name, `automatic` first.
[[nodiscard]] std::span<const AlgorithmInfo> algorithms();

[[nodiscard]] std::string_view to_string(Algorithm algorithm);

/// The algorithm with this name. For an unknown name, throws an `InputError` that lists the valid names.
[[nodiscard]] Algorithm parse_algorithm(std::string_view name);

namespace detail {

/// Throws `UnsupportedError` for `Algorithm::index`.
[[nodiscard]] const AlgorithmInfo& info_of(Algorithm algorithm);

/// Whether the algorithm counts steps, and tries the directions in a fixed order.
[[nodiscard]] constexpr bool is_textbook(Algorithm algorithm) {
    return algorithm == Algorithm::bfs || (algorithm >= Algorithm::dfs && algorithm <= Algorithm::plain_dfs);
}

}  // namespace detail
}  // namespace mazepath
