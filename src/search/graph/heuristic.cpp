#include "search/graph/heuristic.hpp"

#include <algorithm>

#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {

double least_rate(const GridGraph& graph) {
    const double low = graph.map().grid.costs().range().low;
    return (graph.rules().given.break_walls > 0 ? std::min(low, 1.0) : low) * Slopes(graph).best_pace();
}

Heuristic::Heuristic(const GridGraph& graph, const DistanceBound& distance_bound, std::span<const Place> goals)
    : distance_bound_(distance_bound), slopes_(graph), rate_(least_rate(graph)) {
    // Every estimate goes through all the targets, so many goals are merged into one target.
    constexpr std::size_t few_goals = 4;
    if (goals.empty()) return;
    if (goals.size() > few_goals) targets_.push_back({distance_bound.extent(goals), 0});
    for (std::size_t i = 0; i < goals.size() && goals.size() <= few_goals; ++i)
        targets_.push_back({distance_bound.extent(goals[i]), 0});

    if (goals.size() == 1 && graph.rules().given.hiking && graph.map().links.empty()) {
        note_fast_path(FastPath::height_heuristic);
        hike_goal_ = goals[0];
    }
    const std::vector<Link> links = graph.links();
    const auto through = [&](const Link& link) {
        return Target{distance_bound.extent(link.from), link.cost + (*this)(link.to)};
    };
    if (links.size() > few_links) {
        Target all = through(links.front());
        for (const Link& link : links) {
            all.extent.include(through(link).extent);
            all.rest = std::min(all.rest, through(link).rest);
        }
        targets_.push_back(all);
        return;
    }
    // Dijkstra's algorithm, back from the goals. A link that shortens nothing is left out.
    for (std::vector<Link> left = links; !left.empty();) {
        const auto next = std::ranges::min_element(left, {}, [&](const Link& link) { return through(link).rest; });
        if (through(*next).rest < (*this)(next->from)) targets_.push_back(through(*next));
        left.erase(next);
    }
}

}  // namespace mazepath::detail::search::graph
