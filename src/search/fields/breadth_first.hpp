// The field of four moves where all cells cost the same.
#pragma once

#include "mazepath/field.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::fields {

/// Each step costs 1. A cell beyond the search's limit may have its cost, or none.
[[nodiscard]] Field breadth_first_field(const Search& search);

}  // namespace mazepath::detail::search::fields
