// Hub labels: any two corners of the core that a path joins share a hub on a shortest one.
#pragma once

#include <optional>
#include <vector>

#include "index/tables.hpp"
#include "index/workers.hpp"

namespace mazepath::detail {

struct Labelling {
    Lists<LabelEntry> labels;
    /// One for each label entry.
    std::vector<TreeStep> steps;
};

/// Labels the core, whose corners are the first of `points`. Nothing if that takes over `max_entries`.
[[nodiscard]] std::optional<Labelling> label_core(const Lists<Arc>& core, std::span<const Point> points,
                                                  std::uint64_t max_entries, Workers& workers);

}  // namespace mazepath::detail
