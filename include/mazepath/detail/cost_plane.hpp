// A grid's costs. Nothing in `detail` is covered by the compatibility promise.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail {

/// A cost for each cell of a layout, in four bytes while floats hold them all exactly, and else in eight.
class CostPlane {
public:
    /// Of the open cells' costs. `low` is above `high` if there are none.
    struct Range {
        double low = std::numeric_limits<double>::infinity();
        double high = 0;

        /// False if all cost the same, and more than 0. The searches then count as if that were 1.
        [[nodiscard]] bool is_varied() const { return low < high || low == 0; }
        /// What 1 in a search's costs is to the user.
        [[nodiscard]] double scale() const { return low == high && low > 0 ? low : 1; }

        friend bool operator==(const Range&, const Range&) = default;
    };

    /// For cells that are never reviewed.
    [[nodiscard]] static CostPlane of_ones(const Layout& layout);

    [[nodiscard]] bool empty() const { return ranges_.empty(); }
    /// One of these two is null.
    [[nodiscard]] const float* floats() const { return floats_.empty() ? nullptr : floats_.data(); }
    [[nodiscard]] const double* doubles() const { return doubles_.empty() ? nullptr : doubles_.data(); }
    double operator[](Cell cell) const { return doubles_.empty() ? floats_[cell] : doubles_[cell]; }
    [[nodiscard]] Range range() const { return empty() ? Range{1, 1} : ranges_.back().front(); }

    /// The first call gives every other cell a cost of 1. `review` must follow.
    void set(const Bits& open, Cell first, std::span<const double> costs);
    /// Call after these cells' costs or walls have changed.
    void review(const Bits& open, Cell first, std::size_t count);

private:
    std::vector<float> floats_;
    std::vector<double> doubles_;
    // The range of each 64 cells, then of each 64 of those, and so on up to one.
    std::vector<std::vector<Range>> ranges_;
};

}  // namespace mazepath::detail
