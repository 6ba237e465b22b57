// Which grids and rules an index can serve, once it is built.
#pragma once

#include "mazepath/grid.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index {

/// The part of `rules` that makes a difference, with or without weights.
[[nodiscard]] Rules indexable_rules(const Rules& rules, bool is_weighted);

/// The edits that an index survives.
enum class Edits : std::uint8_t { none, blocked_or_costlier };

/// Each throws an `InputError` that says how what is `given` differs from what was `indexed`.
void require_same_grid(const Grid& indexed, const Grid& given, Edits allowed);
/// The rules may measure the same cells and the same radius in another unit.
void require_same_rules(const Rules& indexed, const Rules& given);

}  // namespace mazepath::detail::index
