// A path as poses in the world, as a robot's controller takes it.
#pragma once

#include <vector>

#include "mazepath/frame.hpp"
#include "mazepath/result.hpp"

namespace mazepath {

struct Pose {
    double x = 0;
    double y = 0;
    /// The direction of travel in radians, from the x axis toward the y axis.
    double yaw = 0;
};

/// Poses along a result's line or waypoints, or else along its path. Both ends and every turn are among them, so they
/// cut no corner. Each straight part is divided evenly into pieces of at most `spacing`, or not at all if that is 0. A
/// pose faces the next one, and the last keeps the direction of arrival. Take `world` from the solver. Throws
/// `InputError` past ten million poses.
[[nodiscard]] std::vector<Pose> poses_along(const MapResult& result, const World& world, double spacing);

}  // namespace mazepath
