// What follows from a maze's ink and its outline: approaches, blobs, cracks, seams and open spaces.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// The part of the outside to leave open, so that each of `ends` that lies outside reaches its nearest gap and no
/// other. A piece of ink under such an end, for example an arrow, is that end's mark. All other ink is an obstacle.
/// Throws `InputError` if this leaves no maze to solve.
[[nodiscard]] Mask find_approaches(const Outline& outline, Mask ink, std::span<const Point> ends);

/// The pieces of `ink` that are at most `extent` pixels long.
[[nodiscard]] Mask small_pieces(Mask ink, std::int32_t extent);

inline constexpr std::int32_t narrowest_corridor_for_blobs = 5;

/// The box of each dot, letter or sprite that touches no wall, and is inside the maze or holds one of `ends`.
[[nodiscard]] std::vector<Box> find_blobs(const Mask& ink, const Outline& outline, std::span<const Point> ends);

/// Removes a blob from `ink`, so that its pixels are open.
void erase_blob(const Box& blob, Mask& ink);

/// Counts the connected components of open pixels that are larger than specks.
[[nodiscard]] std::int64_t count_rooms(Mask ink, std::int64_t corridor);

/// Whether `more`, a superset of `ink`, joins pieces of wall that are separate in `ink`.
[[nodiscard]] bool joins_pieces(const Outline& outline, const Mask& ink, const Mask& more);

/// `ink` with the hairline cracks in its walls filled. Returns nothing if there are no cracks, or if filling them would
/// cut off some open area.
[[nodiscard]] std::optional<Mask> fill_cracks(const Outline& outline, const Mask& ink);

/// `ink` without the seams between its blocks. Returns nothing unless the walls are blocks with thin seams.
[[nodiscard]] std::optional<Mask> close_seams(const Mask& ink);

/// Whether the picture's edge is the outer wall. What seems to be the outside is then corridors along that edge.
[[nodiscard]] bool is_edge_the_outer_wall(const Mask& ink, const Outline& outline, bool has_both_ends);

/// The middle of the maze, if the maze is built around it: the maze is round, or its only room is there.
[[nodiscard]] std::optional<Point> find_heart(const Mask& ink, const Outline& outline);

}  // namespace mazepath::detail::picture
