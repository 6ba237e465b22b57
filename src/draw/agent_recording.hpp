// The paths of many agents, as the replay page holds them.
#pragma once

#include "base/json_writer.hpp"
#include "draw/plan.hpp"

namespace mazepath::detail::draw {

/// Writes the `Agents` that web/viewer/data.js describes. With four moves, an agent's tick takes three bits.
void write_agents(JsonWriter& json, const Plan& plan);

}  // namespace mazepath::detail::draw
