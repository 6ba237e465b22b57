// Choosing an algorithm from the table.
#pragma once

#include <optional>

#include "mazepath/algorithm.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"

namespace mazepath::detail::search {

/// The algorithm that will run: `wanted`, or the best one for `automatic`. Throws `UnsupportedError`.
[[nodiscard]] const AlgorithmInfo& choose_algorithm(Algorithm wanted, const Rules& rules, const Grid& grid);

/// The first option of `query` that only a search can serve, and not an index or a listing of routes.
[[nodiscard]] std::optional<Option> search_option(const Query& query);

}  // namespace mazepath::detail::search
