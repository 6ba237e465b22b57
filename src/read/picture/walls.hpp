// Tells a maze's walls from the other ink of its picture: captions, arrows, frames, the table under the paper.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "read/picture/mask.hpp"

namespace mazepath::detail {

struct Walls {
    /// Its rim has room for `ball_radius`.
    Mask mask;
    Box box{};
    /// The usual width of a corridor, in pixels.
    std::int32_t corridor = 1;
    /// A pixel of each piece of wall that is longer than a corridor is wide.
    std::vector<Point> pieces{};
    /// A pixel of a plain line around all the rest: a frame, unless the maze has no other outer wall.
    std::optional<Point> ring{};

    /// A ball of this radius is too large for the maze's gaps and corridors.
    [[nodiscard]] std::int32_t ball_radius() const { return corridor * 3 / 2 + 1; }
};

/// Nothing if the ink forms no corridors.
[[nodiscard]] std::optional<Walls> find_walls(const Mask& ink);

/// Whether `more`, which holds all of `ink`, joins pieces of wall that `ink` leaves apart.
[[nodiscard]] bool joins_pieces(const Walls& walls, const Mask& ink, const Mask& more);

/// `ink` with the hairline cracks in its walls filled, if there are any and no part of the floor needs them.
[[nodiscard]] std::optional<Mask> mend_cracks(const Walls& walls, const Mask& ink);

}  // namespace mazepath::detail
