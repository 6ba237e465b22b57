// Hub labels: any two corners of the core that a path joins share a hub on a shortest one.
#pragma once

#include <optional>

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/build/hierarchy.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index::hubs::build {

/// Fills the labels and steps of `tables`, whose first corners are the core's. If they need more than `max_bytes`, it
/// gives up and returns an estimate of the bytes that each corner needs, which is more than was available.
[[nodiscard]] std::optional<std::uint64_t> label_core(const Hierarchy& hierarchy, Moves moves, std::uint64_t max_bytes,
                                                      BuildThreads& workers, Tables& tables);

/// Sets `Link::skipped_hubs` in otherwise finished tables, so that queries skip the entries that cannot matter.
void prune_labels(Tables& tables, Tiles tiles, Moves moves, BuildThreads& workers);

}  // namespace mazepath::detail::index::hubs::build
