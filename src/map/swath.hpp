// The cells that a body with a radius sweeps over on a straight line.
#pragma once

#include <array>
#include <utility>

#include "map/clearance.hpp"

namespace mazepath::detail::inline map {

/// The rectangle between the discs at a line's two ends.
class Swath {
public:
    /// The ends must differ, and the radius must be within the size of a grid.
    Swath(Body body, Vertex from, Vertex to);

    [[nodiscard]] std::int32_t first_row() const { return first_row_; }
    [[nodiscard]] std::int32_t last_row() const { return last_row_; }
    /// The first and the last column of the cells that the body overlaps in a row. If there are none, the first is
    /// greater than the last.
    [[nodiscard]] std::pair<std::int32_t, std::int32_t> columns(std::int32_t row) const;

private:
    std::int32_t extra_;
    std::int32_t first_row_ = 0;
    std::int32_t last_row_ = 0;
    std::array<std::array<double, 2>, 4> corners_{};
};

/// Whether a body of one cell overlaps no wall at this point, and stays on the grid.
[[nodiscard]] bool is_spot_clear(const Bits& open, Body body, Vertex at);

/// Whether the body overlaps no wall on a straight line, given that it overlaps none at the line's ends.
[[nodiscard]] bool is_line_clear(const Bits& open, Body body, Vertex from, Vertex to);

}  // namespace mazepath::detail::inline map
