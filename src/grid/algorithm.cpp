// The one table of which algorithm serves which rules. It drives `auto`, refusals, help and tests.
#include "grid/algorithm.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "mazepath/error.hpp"

namespace mazepath {
namespace {

constexpr std::uint64_t patience = 100'000'000;

// clang-format off
constexpr std::array<AlgorithmInfo, 8> table{{
    //                                                                            four   eight  cut    costs
    {Algorithm::automatic, "auto",      "the fastest exact one for the rules",    true,  true,  true,  true,  0},
    {Algorithm::flood,     "flood",     "search on bits, many cells at a time",   true,  false, false, false, 0},
    {Algorithm::jps,       "jps",       "jump point search",                      false, true,  false, false, 0},
    {Algorithm::astar,     "astar",     "A*, cheapest estimate first",            true,  true,  true,  true,  0},
    {Algorithm::dijkstra,  "dijkstra",  "Dijkstra's, cheapest cell first",        true,  true,  true,  true,  0},
    {Algorithm::bfs,       "bfs",       "breadth-first search",                   true,  false, false, false, 0},
    {Algorithm::dfs,       "dfs",       "depth-first, a stack with relaxation",   true,  false, false, false, patience},
    {Algorithm::backtrack, "backtrack", "depth-first, path stack and best path",  true,  false, false, false, patience},
}};
// clang-format on

const AlgorithmInfo& info_of(Algorithm algorithm) {
    const auto* const found = std::ranges::find(table, algorithm, &AlgorithmInfo::algorithm);
    if (found == table.end()) throw UnsupportedError("a solver cannot run the index; query an Index instead");
    return *found;
}

// The option that the algorithm cannot serve; empty if it serves them all.
std::string_view obstacle(const AlgorithmInfo& info, const Rules& rules, bool costs) {
    if (costs && !info.costs) return "--costs";
    if (rules.moves == Moves::four) return info.four_moves ? "" : "--moves 4";
    if (!info.eight_moves) return "--moves 8";
    return rules.cut_corners == CutCorners::never || info.cut_corners ? "" : "--cut-corners";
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
    const auto* const found = std::ranges::find(table, name, &AlgorithmInfo::name);
    if (found != table.end()) return found->algorithm;
    throw InputError("there is no algorithm '" + std::string(name) + "'; choose from " +
                     names_where([](const AlgorithmInfo&) { return true; }));
}

bool supports(Algorithm algorithm, const Rules& rules, bool costs) {
    return algorithm != Algorithm::index && obstacle(info_of(algorithm), rules, costs).empty();
}

const AlgorithmInfo& detail::choose_algorithm(Algorithm wanted, const Rules& rules, bool costs) {
    const auto serves = [&](const AlgorithmInfo& info) { return obstacle(info, rules, costs).empty(); };
    if (wanted == Algorithm::automatic) {
        return *std::find_if(table.begin() + 1, table.end(), serves);
    }
    const AlgorithmInfo& info = info_of(wanted);
    if (serves(info)) return info;
    throw UnsupportedError(std::string(info.name) + " cannot serve " + std::string(obstacle(info, rules, costs)) +
                           "; set --algorithm to one of " + names_where(serves));
}

}  // namespace mazepath
