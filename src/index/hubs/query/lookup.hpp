// Answers queries from an index's tables.
#pragma once

#include <span>
#include <vector>

#include "index/hubs/index_tables.hpp"
#include "mazepath/control.hpp"
#include "mazepath/detail/bits.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail::index::hubs::query {

/// What a query reads. The tables are not empty.
struct Lookup {
    const Tables& tables;
    const Bits& usable;
    Moves moves;
};

/// The ends are usable cells.
[[nodiscard]] Result look_up_path(const Lookup& lookup, Point start, Point goal, PathForm form);

/// A row of costs for each start.
[[nodiscard]] std::vector<double> look_up_distances(const Lookup& lookup, std::span<const Point> starts,
                                                    std::span<const Point> goals, const Control& control);

}  // namespace mazepath::detail::index::hubs::query
