// A grid's costs, and their range.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail {

/// A cost for each cell of a layout. The costs are floats as long as each fits a float exactly, and then doubles.
class CostPlane {
public:
    /// The lowest and the highest cost of the open cells. `low` is above `high` if no cell is open.
    struct Range {
        double low = std::numeric_limits<double>::infinity();
        double high = 0;

        /// False if all open cells have the same positive cost. The searches then treat that cost as 1.
        [[nodiscard]] bool is_varied() const { return low < high || low == 0; }
        /// The factor that converts a search's costs to the user's costs.
        [[nodiscard]] double scale() const { return low == high && low > 0 ? low : 1; }

        friend bool operator==(const Range&, const Range&) = default;
    };

    /// A cost of 1 for every cell. It keeps no ranges, so `review` has no effect on it.
    [[nodiscard]] static CostPlane of_ones(const Layout& layout);

    [[nodiscard]] bool empty() const { return ranges_.empty(); }
    /// One of these two is null.
    [[nodiscard]] const float* floats() const { return floats_.empty() ? nullptr : floats_.data(); }
    [[nodiscard]] const double* doubles() const { return doubles_.empty() ? nullptr : doubles_.data(); }
    double operator[](Cell cell) const { return doubles_.empty() ? floats_[cell] : doubles_[cell]; }
    [[nodiscard]] Range range() const { return empty() ? Range{1, 1} : ranges_.back().front(); }

    /// Sets the costs of consecutive cells. The first call gives all other cells a cost of 1. Call `review` afterwards.
    void set(const Bits& open, Cell first, std::span<const double> costs);
    /// Updates `range` after the costs or the walls of these cells have changed.
    void review(const Bits& open, Cell first, std::size_t count);

private:
    std::vector<float> floats_;
    std::vector<double> doubles_;
    // A tree of ranges. Level 0 has a range for each 64 cells, each higher level has one for each 64 ranges below, and
    // the last level has one range.
    std::vector<std::vector<Range>> ranges_;
};

}  // namespace mazepath::detail
