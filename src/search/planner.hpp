// Answers one query: picks the algorithm, runs it, and applies the options to what it finds.
#pragma once

#include "map/grid_rules.hpp"
#include "mazepath/algorithm.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "search/workspace.hpp"

namespace mazepath::detail::search {

/// The algorithm that will run: `wanted`, which must suit the rules, or the best one for `automatic`.
[[nodiscard]] const AlgorithmInfo& choose_algorithm(Algorithm wanted, const GridRules& rules, const Grid& grid);

/// The query must be resolved, as a `Problem` is. `recorder` may be null.
[[nodiscard]] Result plan(Workspace& workspace, const Query& query, const Control& control, const Recorder* recorder);

/// A path between two stops. Each set holds the direction of one step, and is empty if there is no step.
struct Leg {
    Result result;
    std::int64_t segments = 0;
    DirectionSet first = 0;
    DirectionSet last = 0;
};

/// The shortest paths with the fewest turns, one for each direction in which such a path can begin. A path saves a turn
/// by ending in one of the `next_directions`.
[[nodiscard]] std::vector<Leg> plan_legs(Workspace& workspace, const Query& query, DirectionSet next_directions,
                                         const Control& control);

}  // namespace mazepath::detail::search
