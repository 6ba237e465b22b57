// Chooses the next hubs from a sample of the paths that are still uncovered.
#pragma once

#include <vector>

#include "index/hubs/build/hub_trees.hpp"

namespace mazepath::detail::index::hubs::build {

/// The corners, best first, that between them lie on most of the paths from the roots of `sample`. It is
/// empty only if no tree has more than its root.
[[nodiscard]] std::vector<std::uint32_t> choose_hubs(const std::vector<Tree>& sample, std::size_t corners);

}  // namespace mazepath::detail::index::hubs::build
