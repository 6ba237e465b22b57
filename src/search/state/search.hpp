// One search, as every algorithm receives it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/simd.hpp"
#include "map/terrain.hpp"
#include "search/state/expansion_budget.hpp"
#include "search/state/goals.hpp"
#include "search/state/landmarks.hpp"
#include "search/state/observer.hpp"

namespace mazepath::detail::search::inline state {

/// From a start to a goal, in straight or diagonal runs. Empty where there is no path.
using Polyline = std::vector<Point>;

struct Search {
    const Terrain& terrain;
    /// Starts and goals are all usable.
    std::span<const Point> starts;
    const Goals& goals;
    /// In multiples of the terrain's `cost_scale`. No path that costs more is wanted, but the planner checks the path
    /// that it gets, so a search may go a little further.
    double max_cost;
    ExpansionBudget& budget;
    Processor processor;
    /// Null unless the search is being recorded.
    const Recorder* recorder = nullptr;
    /// Null without an index.
    const Landmarks* landmarks = nullptr;
    /// As in `Query`.
    std::string_view directions{};

    [[nodiscard]] const Bits& usable() const { return terrain.usable(); }

    /// Calls `run` with the observer that this search needs.
    template <class Run>
    auto observed(Run run) const {
        return recorder != nullptr ? run(*recorder) : run(Silent{});
    }
};

}  // namespace mazepath::detail::search::inline state
