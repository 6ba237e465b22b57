// The costs between many points.
#pragma once

#include "solver/crew.hpp"

namespace mazepath::detail::solver {

/// From the starts of a settled query that has no goal, to each of `goals`; infinity where there is no path.
[[nodiscard]] std::vector<double> cost_row(const Guide& guide, MapQuery from, std::span<const Place> goals,
                                           const Control& control);

/// As `MapSolver::distances`.
[[nodiscard]] std::vector<double> cost_table(Crew& crew, std::span<const Place> starts, std::span<const Place> goals,
                                             const MapQuery& options, const Control& control);

/// Throws if the search ended at a limit, since a table has no status to give.
[[nodiscard]] double certain_cost(const MapResult& result);

}  // namespace mazepath::detail::solver
