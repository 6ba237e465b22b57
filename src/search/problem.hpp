// A query as the engines get it.
#pragma once

#include <optional>

#include "map/terrain.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::search {

/// Its cells are points of the grid, and its `max_cost` is in the grid's unit. Its options are valid together. Its ends
/// are all listed and usable, except that under `nearest` a goal may be a wall, and there may be no goal. A field has
/// starts or goals, and a corridor both. Engines ignore the edges, the centre, the avoided cells and the snapping.
/// Its `start_costs` are empty, or have a cost of 0 or more for each of its starts.
/// Its areas are listed among its ends, except that the graph engine takes `via_areas` in place of `via`.
struct Problem : Query {
    /// If set, the search records up to this many events.
    std::optional<std::size_t> max_events{};
    /// The threads that a field may use.
    unsigned threads = 1;
    /// The last so many starts are the cells of the user's start costs.
    std::size_t listed_start_costs = 0;

    [[nodiscard]] bool is_toward_goals() const { return starts.empty(); }
    [[nodiscard]] Travel travel() const { return is_toward_goals() ? Travel::backward : Travel::forward; }
    /// Where a field spreads from.
    [[nodiscard]] const std::vector<Point>& origins() const { return is_toward_goals() ? goals : starts; }
};

/// The query's limit on expansions, or else that of its algorithm. It is 0 if there is none.
[[nodiscard]] std::uint64_t expansion_limit(const Query& query);

}  // namespace mazepath::detail::search
