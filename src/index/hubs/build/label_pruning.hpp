// Spares queries the label entries that cannot matter to them.
#pragma once

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/index_tables.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index::hubs::build {

/// Sets `Link::skipped_hubs` in tables that are otherwise finished.
void prune_labels(Tables& tables, Tiles tiles, Moves moves, BuildThreads& workers);

}  // namespace mazepath::detail::index::hubs::build
