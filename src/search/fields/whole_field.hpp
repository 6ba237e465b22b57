// Fields: the cost from some starts to every cell, in the user's unit.
#pragma once

#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "search/workspace.hpp"

namespace mazepath::detail::search::fields {

/// These use the query's starts and `max_cost`.
[[nodiscard]] Field whole_field(Workspace& workspace, const Query& query, unsigned threads, const Control& control);
[[nodiscard]] std::vector<ReachedCell> reached_cells(Workspace& workspace, const Query& query, const Control& control);
/// This uses its goals too.
[[nodiscard]] Field corridor(Workspace& workspace, const Query& query, unsigned threads, const Control& control);

/// Whether a field of so many cells is less work than so many more searches like this one. It goes by counts, so that
/// the answer is the same to the last bit on any thread.
[[nodiscard]] bool is_worth_a_field(const Result& search, std::size_t searches, std::size_t cells);

/// Of labels that count steps.
[[nodiscard]] Field step_numbers(const CellLabels& labels);

}  // namespace mazepath::detail::search::fields
