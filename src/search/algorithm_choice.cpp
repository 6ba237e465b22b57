// The choice of `auto` on a flat grid, and an algorithm's limit.
#include "search/costs/path_costs.hpp"
#include "search/planner.hpp"
#include "search/problem.hpp"

namespace mazepath::detail::search {

std::uint64_t expansion_limit(const Query& query) {
    return query.max_expansions != 0 ? query.max_expansions : info_of(query.algorithm).default_max_expansions;
}

const AlgorithmInfo& choose_algorithm(Algorithm wanted, const GridRules& rules, const Grid& grid) {
    if (wanted != Algorithm::automatic) return info_of(wanted);
    if (!is_weighted(grid, rules)) return info_of(rules.moves == Moves::four ? Algorithm::flood : Algorithm::jps);
    // A* estimates the rest of the path as if every cell cost the least. Where most cells cost more, that skips too few
    // cells to make up for a heap, which is slower than Dijkstra's buckets.
    const CostPlane::Range range = grid.costs().range();
    const bool has_weak_estimates = range.is_varied() && costs::sample_costs(grid).median > 1.1 * range.low;
    return info_of(has_weak_estimates ? Algorithm::dijkstra : Algorithm::astar);
}

}  // namespace mazepath::detail::search
