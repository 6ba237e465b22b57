// The agents of each connected component of the map. Agents in different components never meet.
#pragma once

#include <span>
#include <vector>

#include "mapf/instance.hpp"

namespace mazepath::detail::mapf {

/// The small groups come first, because a search can prove only those stuck.
[[nodiscard]] std::vector<std::vector<Agent>> groups_by_component(const Instance& instance);

/// Whether the group's component is one corridor or ring with no junction, and its goals are in another order than its
/// starts. That proves it stuck, however large it is.
[[nodiscard]] bool must_pass_in_corridor(const Instance& instance, std::span<const Agent> group);

}  // namespace mazepath::detail::mapf
