// Spares queries the label entries that cannot matter to them.
#pragma once

#include "index/tables.hpp"
#include "index/workers.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail {

/// Sets `Link::needless` in tables that are otherwise finished.
void mark_needless_hubs(Tables& tables, Tiles tiles, Moves moves, Workers& workers);

}  // namespace mazepath::detail
