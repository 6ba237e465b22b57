// Finds the outside of a maze, whatever its shape, and the gaps that lead in.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "picture/mask.hpp"

namespace mazepath::detail::picture {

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

}  // namespace mazepath::detail::picture
