// The parts of the search for a maze's ends that are not public. `find_ends` itself is in map.hpp.
#pragma once

#include <string>
#include <vector>

#include "mazepath/map.hpp"

namespace mazepath::detail::read {

/// Like `find_ends`, but fills in only the starts, for work that needs no goal.
std::string find_starts(const Map& map, Query& query);

/// The open cells that are nearest to the middle of the maze. Throws `InputError` if no cell is open.
[[nodiscard]] std::vector<Point> find_centre(const Map& map);

}  // namespace mazepath::detail::read
