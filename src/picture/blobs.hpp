// Finds marks that have no colour of their own: dots, rings, letters and sprites that touch no wall.
#pragma once

#include <span>
#include <vector>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

inline constexpr std::int32_t narrowest_corridor_for_blobs = 5;

/// The bounding box of each blob that is inside the maze or contains one of `ends`, in reading order.
[[nodiscard]] std::vector<Box> find_blobs(const Mask& ink, const Outline& outline, std::span<const Point> ends);

/// Removes a blob from `ink`, so that its pixels are open.
void erase_blob(const Box& blob, Mask& ink);

}  // namespace mazepath::detail::picture
