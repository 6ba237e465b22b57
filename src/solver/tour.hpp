// A path through stops.
#pragma once

#include "solver/pipeline.hpp"

namespace mazepath::detail::solver {

/// Answers a query for a path, with or without stops. The trace has events only if the problem asks for them.
[[nodiscard]] Trace find_tour(Pipeline& pipeline, Ready& query, const Caller& caller);

}  // namespace mazepath::detail::solver
