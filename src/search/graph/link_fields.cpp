#include "search/graph/link_fields.hpp"

#include <algorithm>
#include <cmath>

#include "search/fields/whole_field.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {

void LinkFields::note_search(End end, const Result& search, const Control& control) {
    constexpr std::size_t most_bytes = std::size_t{1} << 28U;
    constexpr std::size_t most_ends = 64;
    if (ends_.size() > most_ends) forget();
    Known& known = ends_[end];
    // In quarters of the time that a field takes for a cell, roughly.
    const std::uint64_t an_expansion = search.algorithm == Algorithm::flood ? 1 : 4;
    known.work += search.expanded * an_expansion * (search.algorithm == Algorithm::jps ? 2 : 1);
    const auto cells = static_cast<std::size_t>(grid_.width()) * grid_.height();
    const auto fields = std::ranges::count_if(ends_, [](const auto& other) { return !other.second.costs.empty(); });
    // Within these costs, every sum fits a float at any cell size.
    const bool fits = (fields + 3) * cells * sizeof(float) <= most_bytes && grid_.costs().range().high < 1e15 &&
                      grid_.costs().range().low > 1e-15;
    if (known.work < 4 * cells || !known.costs.empty() || !fits) return;
    Workspace workspace(grid_, rules_, best_processor(), end.second);
    const Field field = fields::whole_field(workspace, {.starts = {end.first}}, 1, control);
    note_fast_path(FastPath::link_field);
    known.costs.resize(cells);
    std::ranges::transform(field.costs, known.costs.begin(), [](double cost) { return static_cast<float>(cost); });
}

// By the triangle inequality, which is tight where the field is that of `from` or `to` itself.
double LinkFields::least_cost(Point from, Point to) const {
    double least = 0;
    for (const auto& [end, known] : ends_) {
        if (known.costs.empty()) continue;
        const auto cost_at = [&costs = known.costs, this](Point cell) {
            return costs[static_cast<std::size_t>(cell.y) * grid_.width() + cell.x];
        };
        const double nearer = cost_at(end.second == Travel::forward ? from : to);
        const double farther = cost_at(end.second == Travel::forward ? to : from);
        // Each is rounded to a float. Where both are infinite the difference is no number, and is passed over.
        least = std::max(least, farther * (1 - 0x1p-22) - nearer * (1 + 0x1p-22));
    }
    return least;
}

}  // namespace mazepath::detail::search::graph
