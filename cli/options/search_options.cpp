#include "options/search_options.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazepath::cli::inline options {

void SearchOptions::declare_for_costs(Options& options) {
    options.group("Search");
    options.option(Option::max_cost, "C", query_.max_cost, "A path that costs more than C is no path");
    options.option(Option::index, "FILE", index_,
                   "Answer from an index that mazepath index built for this map and rules");
}

void SearchOptions::declare(Options& options) {
    declare_for_costs(options);
    options.flag(Option::nearest, query_.nearest, "If no goal can be reached, go as near to one as possible");
    options.flag(Option::fewest_turns, query_.fewest_turns, "Of the shortest paths, take one with the fewest turns");
    options.flag(Option::smooth, query_.smooth, "Add waypoints: straight segments at any angle");
    std::string listed = "One of these (default: auto); solve compares a list such as dfs,bfs";
    for (const AlgorithmInfo& info : algorithms()) listed += fmt::format("\n  {:10} {}", info.name, info.summary);
    options.option(Option::algorithm, "NAME", algorithm_, listed);
    options.option(Option::max_expansions, "N", query_.max_expansions,
                   "Stop with status limit (default: 100 million for dfs and backtrack)");
    options.group("Output");
    options.choice(
        Option::path_form, [this](std::size_t i) { query_.path_form = static_cast<PathForm>(i); },
        "Every cell of a path (default), its ends and turning points, or nothing");
    options.flag(Option::letters, query_.letters, "Add the path as U, D, L and R");
    options.flag("--no-path", no_path_, "The same as --path-form none");
}

std::optional<Index> SearchOptions::load_index() const {
    return index_.empty() ? std::nullopt : std::optional(Index::load(index_));
}

void SearchOptions::use_index(const std::optional<Index>& index, MapSolver& solver) const {
    if (index) detail::about_file(index_, [&] { solver.use_index(*index); });
}

MapQuery SearchOptions::query() const { return query_for(algorithm_); }

std::vector<MapQuery> SearchOptions::queries() const {
    std::string names = algorithm_;
    std::erase(names, ' ');
    std::vector<MapQuery> queries;
    for (std::size_t first = 0, end = 0; first <= names.size(); first = end + 1) {
        end = std::min(names.find(',', first), names.size());
        const MapQuery query = query_for(std::string_view(names).substr(first, end - first));
        if (std::ranges::find(queries, query.algorithm, &MapQuery::algorithm) == queries.end())
            queries.push_back(query);
    }
    return queries;
}

MapQuery SearchOptions::query_for(std::string_view algorithm) const {
    MapQuery query = query_;
    query.algorithm = parse_algorithm(algorithm);
    if (no_path_) query.path_form = PathForm::none;
    return query;
}

}  // namespace mazepath::cli::inline options
