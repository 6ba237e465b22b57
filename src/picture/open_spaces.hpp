// Infers the shape of a maze from the open spaces in its picture.
#pragma once

#include <optional>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// Whether the picture's edge is the outer wall. What seems to be the outside is then corridors along that edge.
[[nodiscard]] bool is_edge_the_outer_wall(const Mask& ink, const Outline& outline, bool has_both_ends);

/// The middle of the maze, if the maze is built around it: the maze is round, or its only room is there.
[[nodiscard]] std::optional<Point> find_heart(const Mask& ink, const Outline& outline);

}  // namespace mazepath::detail::picture
