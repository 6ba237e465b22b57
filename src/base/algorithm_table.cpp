// The table of algorithms. capabilities.cpp says which rules each one supports.
#include <algorithm>
#include <array>
#include <string>

#include "base/option_table.hpp"
#include "mazepath/algorithm.hpp"
#include "mazepath/error.hpp"

namespace mazepath {
namespace {

constexpr std::uint64_t depth_first_limit = 100'000'000;

constexpr AlgorithmInfo describe(Algorithm algorithm, std::string_view title, std::string_view summary,
                                 std::uint64_t max_expansions = 0) {
    return {algorithm, detail::algorithm_names.at(static_cast<std::size_t>(algorithm)), summary, max_expansions, title};
}

constexpr std::array table{
    describe(Algorithm::automatic, "Automatic", "the fastest exact one for the rules"),
    describe(Algorithm::flood, "Flood", "search on bits, many cells at a time"),
    describe(Algorithm::jps, "Jump points", "jump point search, for eight moves"),
    describe(Algorithm::astar, "A*", "A*, cheapest estimate first"),
    describe(Algorithm::dijkstra, "Dijkstra", "Dijkstra's, cheapest cell first"),
    describe(Algorithm::bfs, "Breadth-first", "breadth-first, nearest cell first"),
    describe(Algorithm::dfs, "Relaxing depth-first", "depth-first, a stack with relaxation", depth_first_limit),
    describe(Algorithm::backtrack, "Backtracking", "depth-first, path stack and best path", depth_first_limit),
    describe(Algorithm::plain_dfs, "Plain depth-first", "depth-first to the first goal; its path may be too long"),
};

}  // namespace

const AlgorithmInfo& detail::info_of(Algorithm algorithm) {
    const auto found = std::ranges::find(table, algorithm, &AlgorithmInfo::algorithm);
    if (found == table.end())
        throw UnsupportedError("the index is not an algorithm that a query can name; call use_index");
    return *found;
}

std::span<const AlgorithmInfo> algorithms() { return table; }

std::string_view to_string(Algorithm algorithm) {
    return algorithm == Algorithm::index ? "index" : detail::info_of(algorithm).name;
}

Algorithm parse_algorithm(std::string_view name) {
    const auto found = std::ranges::find(table, name, &AlgorithmInfo::name);
    if (found != table.end()) return found->algorithm;
    std::string names;
    for (const AlgorithmInfo& info : table) names.append(names.empty() ? "" : ", ").append(info.name);
    throw InputError("there is no algorithm '" + std::string(name) + "'; choose from " + names);
}

}  // namespace mazepath
