// Of the shortest paths, one with the fewest turns.
#pragma once

#include "search/state/cell_labels.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::options {

/// `cost` is that of a shortest path of the search. Both sets of labels are scratch.
[[nodiscard]] Polyline fewest_turns(const Search& search, double cost, CellLabels& distances, CellLabels& segments);

}  // namespace mazepath::detail::search::options
