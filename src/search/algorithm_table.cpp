// The one table of which algorithm serves which rules. It drives `auto`, refusals, help and tests.
#include "search/algorithm_table.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "mazepath/error.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath {
namespace {

constexpr std::uint64_t depth_first_limit = 100'000'000;

// clang-format off
constexpr std::array<AlgorithmInfo, 8> table{{
    //                                                                            four   eight  cut    costs
    {Algorithm::automatic, "auto",      "the fastest exact one for the rules",    true,  true,  true,  true,  0},
    {Algorithm::flood,     "flood",     "search on bits, many cells at a time",   true,  false, false, false, 0},
    {Algorithm::jps,       "jps",       "jump point search",                      false, true,  true,  false, 0},
    {Algorithm::astar,     "astar",     "A*, cheapest estimate first",            true,  true,  true,  true,  0},
    {Algorithm::dijkstra,  "dijkstra",  "Dijkstra's, cheapest cell first",        true,  true,  true,  true,  0},
    {Algorithm::bfs,       "bfs",       "breadth-first search",                   true,  false, false, false, 0},
    {Algorithm::dfs,       "dfs",       "depth-first, a stack with relaxation",   true,  false, false, false, depth_first_limit},
    {Algorithm::backtrack, "backtrack", "depth-first, path stack and best path",  true,  false, false, false, depth_first_limit},
}};
// clang-format on

const AlgorithmInfo& info_of(Algorithm algorithm) {
    const auto found = std::ranges::find(table, algorithm, &AlgorithmInfo::algorithm);
    if (found == table.end()) throw UnsupportedError("a solver cannot run the index; query an Index instead");
    return *found;
}

// The option that the algorithm cannot serve, if there is one.
std::optional<Message::Setting> obstacle(const AlgorithmInfo& info, const Rules& rules, bool costs) {
    if (costs && !info.costs) return Option::costs;
    if (!rules.cell_size.is_square() && !info.costs) return Option::cell_size;
    if (rules.moves == Moves::four)
        return info.four_moves ? std::nullopt : std::optional(Message::Setting(Option::moves, "4"));
    if (!info.eight_moves) return Message::Setting(Option::moves, "8");
    if (rules.cut_corners != CutCorners::never && !info.cut_corners) return Option::cut_corners;
    return std::nullopt;
}

// A* estimates the rest of the way as if every cell cost the least. Where most cost more, that spares it too few
// cells to make up for a heap, which is slower than Dijkstra's buckets.
bool has_weak_estimates(const Grid& grid) {
    return detail::search::costs::sample_costs(grid).median > 1.1 * grid.costs().range().low;
}

template <class Keep>
std::string names_where(Keep keep) {
    std::string names;
    for (const AlgorithmInfo& info : table) {
        if (keep(info)) names.append(names.empty() ? "" : ", ").append(info.name);
    }
    return names;
}

}  // namespace

std::span<const AlgorithmInfo> algorithms() { return table; }

std::string_view to_string(Algorithm algorithm) {
    return algorithm == Algorithm::index ? "index" : info_of(algorithm).name;
}

Algorithm parse_algorithm(std::string_view name) {
    const auto found = std::ranges::find(table, name, &AlgorithmInfo::name);
    if (found != table.end()) return found->algorithm;
    throw InputError("there is no algorithm '" + std::string(name) + "'; choose from " +
                     names_where([](const AlgorithmInfo&) { return true; }));
}

bool supports(Algorithm algorithm, const Rules& rules, bool costs) {
    return algorithm != Algorithm::index && !obstacle(info_of(algorithm), rules, costs);
}

const AlgorithmInfo& detail::search::choose_algorithm(Algorithm wanted, const Rules& rules, const Grid& grid) {
    const bool costs = grid.costs().range().is_varied();
    const auto serves = [&](const AlgorithmInfo& info) { return !obstacle(info, rules, costs); };
    if (wanted == Algorithm::automatic) {
        if (costs && has_weak_estimates(grid)) return info_of(Algorithm::dijkstra);
        return *std::find_if(table.begin() + 1, table.end(), serves);
    }
    const AlgorithmInfo& info = info_of(wanted);
    if (const std::optional<Message::Setting> unserved = obstacle(info, rules, costs)) {
        throw UnsupportedError(Message{std::string(info.name) + " cannot serve ", *unserved, "; set ",
                                       Option::algorithm, " to one of " + names_where(serves)});
    }
    return info;
}

std::optional<Option> detail::search::search_option(const Query& query) {
    if (query.nearest) return Option::nearest;
    if (query.fewest_turns) return Option::fewest_turns;
    if (query.smooth) return Option::smooth;
    if (query.algorithm != Algorithm::automatic && query.algorithm != Algorithm::index) return Option::algorithm;
    return std::nullopt;
}

}  // namespace mazepath
