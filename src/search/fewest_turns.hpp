// Of the shortest paths, one with the fewest turns.
#pragma once

#include "search/labels.hpp"
#include "search/search.hpp"

namespace mazepath::detail {

/// `cost` is that of a shortest path of the search. Both sets of labels are scratch.
[[nodiscard]] Polyline fewest_turns(const Search& search, double cost, Labels& distances, Labels& segments);

}  // namespace mazepath::detail
