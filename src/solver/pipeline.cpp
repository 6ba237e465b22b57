#include "solver/pipeline.hpp"

#include <cmath>

#include "base/threads.hpp"
#include "map/cost_limit.hpp"
#include "solver/resolver.hpp"

namespace mazepath::detail::solver {
namespace {

std::size_t count_stops(const Query& query) { return query.via.size() + query.via_areas.size(); }

Features features_of(const Query& query, Features::Member use) {
    const Algorithm algorithm = query.algorithm;
    Features features{use};
    features.add(Option::nearest, query.nearest);
    features.add(Option::fewest_turns, query.fewest_turns);
    features.add(Option::smooth, query.smooth);
    features.add(Option::letters, query.letters);
    features.add(Option::via, count_stops(query) > 0);
    features.add(Option::any_order, query.any_order && count_stops(query) > 0);
    features.add(Feature::stop_areas, std::ranges::any_of(query.via_areas, [](auto& area) { return area.size() > 1; }));
    features.add(Option::sources, query.sources);
    features.add(Option::corridor, query.corridor);
    features.add(Option::start_costs, !query.start_costs.empty());
    features.add(Option::path_form, query.path_form != PathForm::cells);
    features.add(Option::max_expansions, query.max_expansions != 0);
    features.add(Option::algorithm, algorithm != Algorithm::automatic);
    features.add(Feature::flood, algorithm == Algorithm::flood);
    features.add(Feature::jps, algorithm == Algorithm::jps);
    features.add(Feature::dijkstra, algorithm == Algorithm::dijkstra);
    features.add(Feature::textbook, is_textbook(algorithm));
    features.add(Feature::plain_dfs, algorithm == Algorithm::plain_dfs);
    features.add(Option::direction_order, !query.directions.empty());
    features.add(Option::max_cost, std::isfinite(query.max_cost));
    features.add(Feature::goal_edge, !query.goal_edges.empty());
    features.add(Feature::goal_centre, query.goal_centre);
    features.add(Feature::goal_keys, query.goal_keys);
    return features;
}

void validate_for(const Features& features, const Query& query) {
    base::validate(features, query.algorithm == Algorithm::automatic ? "" : to_string(query.algorithm));
}

void check_directions(const Query& query) {
    const auto is_same_letter = [](char one, char other) { return (one | ' ') == (other | ' '); };
    if (!std::ranges::is_permutation(query.directions, std::string_view("UDLR"), is_same_letter))
        throw InputError(Message{Option::direction_order, " takes each of U, D, L and R once, as in RDLU"});
    if (is_textbook(query.algorithm)) return;
    throw UnsupportedError(Message{Option::direction_order, " needs ", name_of(Feature::textbook).parts().front()});
}

void check_values(const Query& query, const Map& map) {
    constexpr std::size_t most_in_any_order = 20;
    std::ignore = CostLimit(query.max_cost);
    if (!(query.snap_within.value_or(0) >= 0))
        throw InputError(Message{Option::snap_within, " must be a number of 0 or more"});
    if (query.algorithm == Algorithm::index)
        throw UnsupportedError("the index is not an algorithm that a query can name; call use_index");
    if (!query.directions.empty()) check_directions(query);
    if (query.goal_keys && map.keys.empty()) throw InputError(Message{"the goal 'keys' needs ", Option::keys});
    const std::size_t most = query.any_order ? most_in_any_order : search::graph::Agent::max_stops;
    if (count_stops(query) <= most) return;
    Message message{std::to_string(count_stops(query)) + " stops are past the limit of " + std::to_string(most)};
    message +=
        query.any_order ? Message{" in any order; give fewer, or remove ", Option::any_order} : Message{"; give fewer"};
    throw InputError(message, ErrorCode::too_large);
}

// An index knows only the usual cells, and only paths and their costs.
bool may_use_index(const Prepared& query) {
    return query.problem.avoid.empty() && !query.has_other_tiles &&
           query.features.has_any({Feature::path, Feature::batch, Feature::table, Feature::replay});
}

}  // namespace

Prepared Pipeline::validate(Problem&& problem, Features::Member use) const {
    check_values(problem, map.rest);
    const Features features = rules.features_on(map) | features_of(problem, use);
    validate_for(features, problem);
    return {std::move(problem), features};
}

Ready Pipeline::prepare(Problem problem, Feature use, const Caller& caller) {
    Prepared query = validate(std::move(problem), use);
    query.problem.threads = caller.is_one_of_many ? 1 : threads;
    Resolver resolver(map, rules, query);
    resolver.find_ends();
    Searcher searcher = searcher_for(query, caller);
    resolver.check_ends(searcher, caller.control);
    return {std::move(query), std::move(searcher)};
}

Searcher Pipeline::searcher_for(const Prepared& query, const Caller& caller) {
    const bool is_usual = !query.has_other_tiles && query.problem.avoid.empty();
    const std::string_view tile_costs =
        query.has_other_tiles ? map.rest.report.other_tile_costs : rules.given.tile_costs;
    Pool<Engines>& pool = pools_.at(query.has_other_tiles ? 2 : static_cast<std::size_t>(!is_usual));
    Lease workspace = pool.lease(caller.worker, map, rules, tile_costs, !is_usual);
    workspace->cells.catch_up(query.problem.avoid, caller.control);

    // Only now is it known what the tiles cost, and whether the index answers.
    Features features = query.features | rules.features_on(workspace->cells.map());
    const bool is_indexed = index && may_use_index(query);
    features.add(Option::index, is_indexed);
    if (features != query.features) validate_for(features, query.problem);
    search::Engine* engine = &workspace->grid;
    if (features.has_any(graph_features | Features{Feature::sliced, Option::start_costs})) engine = &workspace->graph();
    if (features.has(Feature::any_angle)) {
        const bool is_eikonal = features.has_any(eikonal_features | Features{Feature::field, Feature::reach});
        engine = is_eikonal ? static_cast<search::Engine*>(&workspace->eikonal()) : &workspace->angles();
    }
    if (is_indexed) engine = &workspace->on_index(index);
    return {std::move(workspace), *engine};
}

Searcher Pipeline::searcher_along(std::span<const Point> cells, const Control& control) {
    return searcher_for(
        {.problem = {}, .features = rules.features_on(map), .has_other_tiles = are_on_other_tiles(map, rules, cells)},
        {control});
}

std::optional<double> Pipeline::look_up(Point start, Point goal) {
    if (!index || !map.rest.report.other_tile_costs.empty()) return std::nullopt;
    static const Prepared plain{.problem = {}, .features = {Feature::path, Option::index}};
    // This throws if the map has been edited in a way that makes the index invalid.
    std::ignore = searcher_for(plain, {{}});
    if (!index->terrain.is_usable(start) || !index->terrain.is_usable(goal)) return std::nullopt;
    const std::optional<Result> result = index->backend->look_up(start, goal, PathForm::none);
    return result ? std::optional(result->cost) : std::nullopt;
}

void Pipeline::share(std::size_t jobs, const Caller& caller, const Job& job) const {
    if (caller.is_one_of_many || jobs == 1) {
        for (std::size_t number = 0; number < jobs; ++number) {
            if (const Delivery delivery = job(number, caller)) delivery();
        }
        return;
    }
    const auto work = [&](unsigned worker, std::size_t number, const Control& control) {
        return job(number, {control, worker, true});
    };
    run_in_order(jobs, thread_count(threads), work, caller.control);
}

}  // namespace mazepath::detail::solver
