// What a `SlicedSearch` holds.
#pragma once

#include "graph/slices.hpp"
#include "map/guide.hpp"
#include "mazepath/sliced_search.hpp"

namespace mazepath {

struct SlicedSearch::Work {
    /// For a settled query.
    Work(const detail::map::Guide& guide, const MapQuery& query)
        : map(guide.base()), engines(guide.engines_for(query)), slices(engines->general(), query) {}

    const Map& map;
    detail::Journal::Mark began_at = map.grid.journal().now();
    std::uint64_t link_changes = map.links.changes();
    detail::map::Lease engines;
    detail::graph::GraphSolver::Slices slices;
};

}  // namespace mazepath
