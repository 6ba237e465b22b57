// The costs from each of some starts to each of some goals.
#pragma once

#include "solver/pipeline.hpp"

namespace mazepath::detail::solver {

/// A row for each of the problem's starts. Each end must be usable where nothing is avoided. A goal that a row's start
/// must avoid, or that is on other tiles than that start, has an infinite cost.
[[nodiscard]] std::vector<double> cost_table(Pipeline& pipeline, const Problem& problem, const Caller& caller);

}  // namespace mazepath::detail::solver
