// Tells a maze's walls from the other ink of its picture: captions, arrows, frames, the table under the paper.
#pragma once

#include <cstdint>
#include <optional>

#include "picture/mask.hpp"

namespace mazepath::detail::picture {

/// What to do with stray pieces of ink, beyond the pieces that hold most of the walls. A stray may be a drawing, a
/// letter or an arrow, or a part of the outer wall.
enum class Strays : std::uint8_t { drop, keep_long, keep };

struct Walls {
    /// The mask's rim is wide enough for `ball_radius`.
    Mask mask;
    Box box{};
    /// The usual width of a corridor, in pixels.
    std::int32_t corridor = 1;
    /// Whether `Strays::keep` would give more walls.
    bool dropped_strays = false;
};

/// A ball of this radius is too large for a maze's gaps and corridors.
inline std::int32_t ball_radius(std::int32_t corridor) { return corridor * 3 / 2 + 1; }

/// The typical thickness of the walls within `box`, in pixels.
[[nodiscard]] std::int32_t wall_thickness(const Mask& ink, const Box& box);

/// Nothing if the ink forms no corridors.
[[nodiscard]] std::optional<Walls> find_walls(const Mask& ink, Strays strays);

/// The ink without the closed, hollow pieces that surround the rest. Nothing if there are none.
[[nodiscard]] std::optional<Mask> without_frames(const Mask& ink);

}  // namespace mazepath::detail::picture
