// What the open spaces of a picture say about its maze.
#pragma once

#include <optional>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// Whether the picture's edge is the outer wall, so that what seems to be outside is corridors along it.
[[nodiscard]] bool is_edge_the_outer_wall(const Mask& ink, const Outline& outline, bool has_both_ends);

/// The middle, if the maze is built around it: it is round, or has its only room there.
[[nodiscard]] std::optional<Point> find_heart(const Mask& ink, const Outline& outline);

}  // namespace mazepath::detail::picture
