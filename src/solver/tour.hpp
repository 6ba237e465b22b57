// A path that makes stops on its way.
#pragma once

#include "solver/crew.hpp"

namespace mazepath::detail::solver {

/// Answers a settled query, with or without stops. Its events are recorded if `max_events` is given.
[[nodiscard]] MapTrace find_tour(const Guide& guide, const MapQuery& query, std::optional<std::size_t> max_events,
                                 const Share& share, const Control& control);

}  // namespace mazepath::detail::solver
