// Answers a whole `Query` from an index: several ends, edges, and a limit on the cost.
#include <algorithm>
#include <string>

#include "grid/edges.hpp"
#include "mazepath/index.hpp"
#include "search/costs.hpp"
#include "search/ends.hpp"

namespace mazepath {
namespace {

std::string_view unserved_option(const Query& query) {
    if (query.nearest) return "--nearest";
    if (query.fewest_turns) return "--fewest-turns";
    if (query.smooth) return "--smooth";
    return query.algorithm == Algorithm::automatic || query.algorithm == Algorithm::index ? "" : "--algorithm";
}

}  // namespace

void Index::check_options(const Query& query) {
    const std::string_view option = unserved_option(query);
    if (!option.empty()) throw UnsupportedError("an index cannot serve " + std::string(option) + "; leave out --index");
    detail::check_max_cost(query.max_cost);
}

Result Index::find_path(const Query& query, const Control& control) const {
    check_options(query);
    detail::check_has_ends(query);
    Result result{.algorithm = Algorithm::index};
    if (query.starts.size() == 1 && query.goals.size() == 1 && query.goal_edges.empty()) {
        result = find_path(query.starts.front(), query.goals.front(), query.path_form);
    } else {
        std::vector<Point> goals = query.goals;
        for (const Edge edge : query.goal_edges) {
            detail::for_each_cell_of(edge, grid().width(), grid().height(), [&](Point goal) {
                if (is_usable(goal)) goals.push_back(goal);
            });
        }
        const std::vector<double> costs = distances(query.starts, goals, control);
        if (costs.empty()) return result;
        const auto best = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
        result = find_path(query.starts[best / goals.size()], goals[best % goals.size()], query.path_form);
    }
    return result.cost <= detail::with_rounding(query.max_cost) ? std::move(result)
                                                                : Result{.algorithm = Algorithm::index};
}

}  // namespace mazepath
