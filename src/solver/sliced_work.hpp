// What a `SlicedSearch` holds.
#pragma once

#include "mazepath/sliced_search.hpp"
#include "search/graph/slices.hpp"
#include "solver/guide.hpp"

namespace mazepath::detail::solver {

struct SlicedWork {
    /// For a settled query.
    SlicedWork(const Guide& guide, const MapQuery& query, double snapped_by)
        : map(guide.base()),
          engines(guide.engines_for(query)),
          slices(engines->general(), query),
          snap_distance(snapped_by) {}

    const Map& map;
    Journal::Mark began_at = map.grid.journal().now();
    std::uint64_t links_version = map.links.version();
    Lease engines;
    search::graph::GraphSolver::Slices slices;
    double snap_distance;
};

}  // namespace mazepath::detail::solver
