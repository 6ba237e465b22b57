// The table of algorithms, and the choice of `auto`. base/capabilities.cpp says which rules each one supports.
#include <algorithm>
#include <array>
#include <string>

#include "base/option_table.hpp"
#include "mazepath/error.hpp"
#include "search/costs/path_costs.hpp"
#include "search/planner.hpp"

namespace mazepath {
namespace {

constexpr std::uint64_t depth_first_limit = 100'000'000;

constexpr AlgorithmInfo describe(Algorithm algorithm, std::string_view summary, std::uint64_t max_expansions = 0) {
    return {algorithm, detail::algorithm_names.at(static_cast<std::size_t>(algorithm)), summary, max_expansions};
}

constexpr std::array table{
    describe(Algorithm::automatic, "the fastest exact one for the rules"),
    describe(Algorithm::flood, "search on bits, many cells at a time"),
    describe(Algorithm::jps, "jump point search"),
    describe(Algorithm::astar, "A*, cheapest estimate first"),
    describe(Algorithm::dijkstra, "Dijkstra's, cheapest cell first"),
    describe(Algorithm::bfs, "breadth-first search"),
    describe(Algorithm::dfs, "depth-first, a stack with relaxation", depth_first_limit),
    describe(Algorithm::backtrack, "depth-first, path stack and best path", depth_first_limit),
};

const AlgorithmInfo& info_of(Algorithm algorithm) {
    const auto found = std::ranges::find(table, algorithm, &AlgorithmInfo::algorithm);
    if (found == table.end())
        throw UnsupportedError("the index is not an algorithm that a query can name; call use_index");
    return *found;
}

}  // namespace

std::span<const AlgorithmInfo> algorithms() { return table; }

std::string_view to_string(Algorithm algorithm) {
    return algorithm == Algorithm::index ? "index" : info_of(algorithm).name;
}

Algorithm parse_algorithm(std::string_view name) {
    const auto found = std::ranges::find(table, name, &AlgorithmInfo::name);
    if (found != table.end()) return found->algorithm;
    std::string names;
    for (const AlgorithmInfo& info : table) names.append(names.empty() ? "" : ", ").append(info.name);
    throw InputError("there is no algorithm '" + std::string(name) + "'; choose from " + names);
}

const AlgorithmInfo& detail::search::choose_algorithm(Algorithm wanted, const GridRules& rules, const Grid& grid) {
    if (wanted != Algorithm::automatic) return info_of(wanted);
    if (!is_weighted(grid, rules)) return info_of(rules.moves == Moves::four ? Algorithm::flood : Algorithm::jps);
    // A* estimates the rest of the path as if every cell cost the least. Where most cells cost more, that skips too few
    // cells to make up for a heap, which is slower than Dijkstra's buckets.
    const CostPlane::Range range = grid.costs().range();
    const bool has_weak_estimates = range.is_varied() && costs::sample_costs(grid).median > 1.1 * range.low;
    return info_of(has_weak_estimates ? Algorithm::dijkstra : Algorithm::astar);
}

}  // namespace mazepath
