// A whole field on weighted terrain, a tile at a time and on several threads.
//
// The threads take tiles in no set order. But only one set of costs is left unchanged by every step, and the flow
// follows from the costs alone.
#pragma once

#include <cstdint>
#include <vector>

#include "search/state/search.hpp"

namespace mazepath::detail::search::sweep {

/// False where costs lie so far apart that the work would mostly be in vain.
[[nodiscard]] bool may_sweep_field(const Terrain& terrain);

/// The costs row by row, or none if the sweep gave up. A cost above the search's limit may be too high.
[[nodiscard]] std::vector<double> swept_costs(const Search& search, unsigned threads);

/// For each cell within the search's limit, the first direction in which a step accounts for its cost. Empty if some
/// step could be too cheap to show in a sum.
[[nodiscard]] std::vector<std::uint8_t> flow_of(const Search& search, std::vector<double>& costs, unsigned threads);

}  // namespace mazepath::detail::search::sweep
