// The ends of a maze that may have none yet.
#pragma once

#include "handles.hpp"

namespace mazepath::c {

/// Returns the query with the ends that can be found, so that a maze is drawn even if it cannot be solved.
inline MapQuery with_known_ends(const Map& map, const mazepath_rules* rules, const mazepath_query* query) {
    MapQuery found = to_cpp(query, map);
    std::ignore = guarded([&] { MapSolver(map, to_cpp(rules)).find_ends(found); });
    return found;
}

}  // namespace mazepath::c
