// Which grids and rules an index can serve.
#pragma once

#include "mazepath/grid.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index {

/// Throws `UnsupportedError` for a grid with costs.
void require_no_costs(const Grid& grid);

/// The part of `rules` that matters on a grid without costs. Throws `UnsupportedError` for cut corners.
[[nodiscard]] Rules indexable_rules(const Rules& rules);

/// Each throws an `InputError` that says how what is `given` differs from what was `indexed`.
void require_same_grid(const Grid& indexed, const Grid& given);
void require_same_rules(const Rules& indexed, const Rules& given);

}  // namespace mazepath::detail::index
