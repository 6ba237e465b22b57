// A line at any angle over cells with costs: how it is found in a field, and how it is made cheaper.
#pragma once

#include <span>
#include <vector>

#include "search/eikonal/line_costs.hpp"
#include "search/state/expansion_budget.hpp"
#include "search/sweep/tile_store.hpp"

namespace mazepath::detail::search::eikonal {

struct FineLine {
    std::vector<FinePlace> points;
    double cost = HUGE_VAL;
};

/// Follows a field down from a cell, and returns the cells at which it turns, the lowest first. Where the field is
/// level, as on cells that cost nothing, that one may be no start.
[[nodiscard]] std::vector<Place> descend(const LineCosts& costs, const sweep::TileStore& field, Place goal,
                                         const ExpansionBudget& budget);

/// Moves, adds and drops the bends of the legal line through these cells, for as long as that makes it cheaper.
[[nodiscard]] FineLine tighten(const LineCosts& costs, std::span<const Place> cells, const ExpansionBudget& budget);

}  // namespace mazepath::detail::search::eikonal
