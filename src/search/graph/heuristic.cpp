#include "search/graph/heuristic.hpp"

#include <algorithm>

namespace mazepath::detail::search::graph {

Heuristic::Heuristic(const DistanceBound& distance_bound, double rate, std::span<const Place> goals,
                     std::span<const Link> links)
    : distance_bound_(distance_bound), rate_(rate) {
    // Every estimate goes through all the targets, so many goals are merged into one target.
    constexpr std::size_t few_goals = 4;
    if (goals.empty()) return;
    if (goals.size() > few_goals) targets_.push_back({distance_bound.extent(goals), 0});
    for (std::size_t i = 0; i < goals.size() && goals.size() <= few_goals; ++i)
        targets_.push_back({distance_bound.extent(goals[i]), 0});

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
    for (std::vector<Link> left(links.begin(), links.end()); !left.empty();) {
        const auto next = std::ranges::min_element(left, {}, [&](const Link& link) { return through(link).rest; });
        if (through(*next).rest < (*this)(next->from)) targets_.push_back(through(*next));
        left.erase(next);
    }
}

}  // namespace mazepath::detail::search::graph
