// Fields: the cost from some starts to every cell.
#pragma once

#include <span>
#include <vector>

#include "map/terrain.hpp"
#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/query.hpp"
#include "search/workspace.hpp"

namespace mazepath::detail::search::fields {

/// These functions use the query's starts and `max_cost`.
[[nodiscard]] Field whole_field(Workspace& workspace, const Query& query, unsigned threads, const Control& control);
[[nodiscard]] std::vector<ReachedCell> reached_cells(Workspace& workspace, const Query& query, const Control& control);

/// The field of labels whose keys are step counts.
[[nodiscard]] Field step_numbers(const CellLabels& labels);

}  // namespace mazepath::detail::search::fields
