// Answers one query: picks the algorithm, runs it, and applies the options to what it finds.
#pragma once

#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "search/workspace.hpp"

namespace mazepath::detail::search {

/// `recorder` may be null.
[[nodiscard]] Result plan(Workspace& workspace, const Query& query, const Control& control, const Recorder* recorder);

}  // namespace mazepath::detail::search
