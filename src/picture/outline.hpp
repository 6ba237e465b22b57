// Finds the walls of a maze, its outside, whatever its shape, and the gaps that lead in.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "map/box.hpp"
#include "mazepath/detail/bits.hpp"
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

/// The sorted lengths of the runs of ink, or of background, that a sample of rows and columns cross completely.
[[nodiscard]] std::vector<std::int32_t> stretches_of(bool is_ink, const Mask& ink, const Box& box);

/// The typical thickness of the walls within `box`, in pixels.
[[nodiscard]] std::int32_t wall_thickness(const Mask& ink, const Box& box);

/// Nothing if the ink forms no corridors.
[[nodiscard]] std::optional<Walls> find_walls(const Mask& ink, Strays strays);

/// The ink without the closed, hollow pieces that surround the rest. Nothing if there are none.
[[nodiscard]] std::optional<Mask> without_frames(const Mask& ink);

struct Outline {
    Mask outside;
    /// One pixel just inside each gap that leads to a sizeable part of the maze, in reading order.
    std::vector<Point> gaps{};
    /// The box around the walls, and the usual width of a corridor.
    Box box{};
    std::int32_t corridor = 1;
    /// A pixel of each piece of wall that is more than a speck.
    std::vector<Point> pieces{};
    /// The number of openings that lead to more than a notch, including `gaps`.
    std::int64_t openings = 0;
    /// The fraction of the free space inside the maze that is in its largest connected component.
    double connected_share = 0;

    [[nodiscard]] bool is_connected() const { return connected_share > 0.9; }
    /// Whether the maze is at least this many corridors wide and high.
    [[nodiscard]] bool spans(std::int32_t corridors) const {
        return std::min(box.width(), box.height()) >= std::int64_t{corridors} * corridor;
    }
    /// Whether ink fills the picture's whole border.
    [[nodiscard]] bool is_sealed() const { return openings == 0 && outside.count() == 0; }
};

/// Given two gaps in reading order, puts the left gap first if they are much further apart across than down.
void order_gaps(std::vector<Point>& gaps);

/// Returns nothing if the walls enclose no maze, for example if they are scattered obstacles. `ink` must have a rim of
/// 1, and the outline's mask has the same.
[[nodiscard]] std::optional<Outline> trace_outline(const Mask& ink);

struct Border {
    Box box{};
    /// The middle of each run of open pixels along a side, with the most likely start first.
    std::vector<Point> gaps{};
    std::int32_t widest_gap = 0;

    [[nodiscard]] bool has_narrow_gaps() const {
        return widest_gap <= std::max(1, std::min(box.width(), box.height()) / 8);
    }
};

[[nodiscard]] Border follow_border(const Bits& open, const Box& box);

/// Turns the margin around a rectangular outer wall into walls, and returns the gaps. If there is no such outer wall,
/// or one of `ends` is in the margin, it changes nothing and returns nothing.
[[nodiscard]] std::optional<std::vector<Point>> block_margin(Bits& open, std::span<const Point> ends);

}  // namespace mazepath::detail::picture
