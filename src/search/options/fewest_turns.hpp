// Of the shortest paths, those with the fewest turns.
#pragma once

#include "search/state/cell_labels.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::options {

/// Returns a path for each direction in which such a path can leave a start. A path saves a turn by ending in one of
/// the `onward` directions. `cost` is that of a shortest path of the search. Both sets of labels are scratch.
[[nodiscard]] std::vector<Polyline> fewest_turns(const Search& search, double cost, DirectionSet onward,
                                                 CellLabels& distances, CellLabels& segments);

}  // namespace mazepath::detail::search::options
