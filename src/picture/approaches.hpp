// Lets ends that lie outside a maze reach their gaps, without opening a way around it.
#pragma once

#include <span>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// The part of the outside to leave open, so that each of `ends` that lies there reaches its nearest gap and
/// no other. A piece of ink under such an end, as of an arrow, is its mark, and all other ink is in the way.
/// Throws `InputError` where that leaves no maze to solve.
[[nodiscard]] Mask find_approaches(const Outline& outline, Mask ink, std::span<const Point> ends);

}  // namespace mazepath::detail::picture
