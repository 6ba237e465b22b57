// The data of a `Grid`, and the members that only the library uses.
#pragma once

#include <cstdint>

#include "mazepath/detail/bits.hpp"
#include "mazepath/detail/cost_plane.hpp"
#include "mazepath/detail/journal.hpp"

namespace mazepath::detail {

/// Like `Grid::check_size`, for a map that may have floors. A flat map has 0 floors.
void check_size(std::int64_t width, std::int64_t height, std::int64_t floors);

class GridStorage {
public:
    /// A set bit is an open cell. Throws `InputError` for a size that a grid may not have.
    explicit GridStorage(Bits open);

    [[nodiscard]] const Bits& bits() const { return open_; }
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] const CostPlane& costs() const { return costs_; }
    /// Whether every open cell costs 1.
    [[nodiscard]] bool is_plain() const { return costs_.range().low >= 1 && costs_.range().high <= 1; }

    /// Tells solvers that the map has changed something else about this cell, such as its tile.
    void note_edit(Point p) { journal_.record(p); }
    /// Tells solvers that any cell may have changed, so that they discard what they have cached.
    void note_new_contents() { journal_.restart(); }

protected:
    Bits open_;
    CostPlane costs_;
    Journal journal_;
};

}  // namespace mazepath::detail
