// Connects ends that lie outside a maze to their gaps, without opening a path around the maze.
#pragma once

#include <span>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// The part of the outside to leave open, so that each of `ends` that lies outside reaches its nearest gap and no
/// other. A piece of ink under such an end, for example an arrow, is that end's mark. All other ink is an obstacle.
/// Throws `InputError` if this leaves no maze to solve.
[[nodiscard]] Mask find_approaches(const Outline& outline, Mask ink, std::span<const Point> ends);

}  // namespace mazepath::detail::picture
