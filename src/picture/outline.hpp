// Finds the outside of a maze, whatever its shape, and the gaps that lead in.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "picture/mask.hpp"

namespace mazepath::detail::picture {

struct Outline {
    Mask outside;
    /// A pixel just inside each gap that leads to a fair part of the maze, in reading order.
    std::vector<Point> gaps{};
    /// The box around the walls, and the usual width of a corridor.
    Box box{};
    std::int32_t corridor = 1;
    /// A pixel of each piece of wall that is more than a speck.
    std::vector<Point> pieces{};
    /// The openings that lead to more than a notch, those of `gaps` included.
    std::int64_t openings = 0;
    /// The share of the floor inside that its largest connected part holds.
    double connected_share = 0;

    [[nodiscard]] bool is_connected() const { return connected_share > 0.9; }
    /// It is at least this many corridors wide and high.
    [[nodiscard]] bool spans(std::int32_t corridors) const {
        return std::min(box.width(), box.height()) >= std::int64_t{corridors} * corridor;
    }
    /// Ink fills the picture's whole border.
    [[nodiscard]] bool is_sealed() const { return openings == 0 && outside.count() == 0; }
};

/// Of two gaps in reading order, puts the left one first if they differ far more that way.
void order_gaps(std::vector<Point>& gaps);

/// Nothing if the walls enclose no maze, as when they are scattered obstacles. `ink` has a rim of 1, and so
/// has the outline's mask.
[[nodiscard]] std::optional<Outline> trace_outline(const Mask& ink);

}  // namespace mazepath::detail::picture
