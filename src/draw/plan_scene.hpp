// The picture of a plan: its sheet as a flat picture, and over that the titles, the signs, the links and the path.
#pragma once

#include "draw/plan.hpp"
#include "draw/scene.hpp"

namespace mazepath::detail::draw {

/// `field` is the plan's own form of the drawing's, or null. The scene refers to it, and to the plan.
[[nodiscard]] Scene plan_scene(const Plan& plan, const Drawing& drawing, const Field* field, std::int32_t max_side);

}  // namespace mazepath::detail::draw
