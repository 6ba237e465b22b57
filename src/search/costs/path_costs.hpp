// The arithmetic of costs, defined once: exact lengths on plain grids, doubles where cells have costs.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "base/simd.hpp"
#include "map/cost_limit.hpp"
#include "map/length.hpp"
#include "map/terrain.hpp"
#include "search/state/cell_labels.hpp"

namespace mazepath::detail::search::costs {

/// `cost` as a `Length`, rounded up generously: a search may drop any path that is longer, and must still check the
/// cost of the one that it finds. Past 2.9e9 a length would overflow, and nothing is dropped.
inline Length length_limit(double cost) {
    return cost < 2.9e9 ? static_cast<Length>((cost + 1e-5) * static_cast<double>(straight_length)) : unreached - 1;
}

/// A summary of a grid's costs, from a fixed sample of 64 cells. It affects only speed.
struct TypicalCosts {
    /// Among the costs above 0: one of the lowest, and the median.
    double low = 1;
    double median = 1;
    /// True if few cells cost nothing, or are far cheaper than the median.
    bool are_even = true;
};
[[nodiscard]] TypicalCosts sample_costs(const Grid& grid);

// A search adds up and compares `Key`s. `UniformCosts` and `CellCosts` say what a key is, with the same functions:
//   after_step    the key after one more step
//   after_steps   the same for steps to three cells side by side, from `first` on; the fourth lane is unused. They are
//                 the row above `from`, the row below it, or with `same_row` its own.
//   cost          a key as the number that users see
//   limit         a key that no path within this cost exceeds
//   tie_limit     the highest key that counts as equal to this one

/// Every cell costs the same, which counts as 1. A key is an exact `Length`.
struct UniformCosts {
    static Key after_step(Key key, Cell /*from*/, Cell /*to*/, Direction direction) {
        return key + (is_diagonal(direction) ? diagonal_length : straight_length);
    }
    static void after_steps(Key key, Cell /*from*/, Cell /*first*/, bool same_row, FourKeys& keys) {
        const auto outer = static_cast<std::int64_t>(same_row ? straight_length : diagonal_length);
        keys = FourKeys{outer, straight_length, outer, 0} + static_cast<std::int64_t>(key);
    }
    static double cost(Key key) { return to_cost(key); }
    static Key limit(double cost) { return length_limit(cost); }
    static Key tie_limit(Key key) { return key; }
};

/// Each cell has its cost, and each step its length. A key is the bits of a double, which order as the double does.
class CellCosts {
public:
    explicit CellCosts(const Terrain& terrain)
        : floats_(terrain.costs().floats()),
          doubles_(terrain.costs().doubles()),
          shares_(terrain.shares()),
          terrain_(&terrain),
          every_row_(terrain.lengths().vary_by_row() ? nullptr : &terrain.lengths().row(0)) {}

    [[nodiscard]] Key after_step(Key key, Cell from, Cell to, Direction direction) const {
        const double rate = of(from) * shares_.from + of(to) * shares_.to;
        return std::bit_cast<Key>(cost(key) + rate * lengths_between(from, to)[direction]);
    }
    void after_steps(Key key, Cell from, Cell first, bool same_row, FourKeys& keys) const {
        using FourCosts = Four<double>;
        FourCosts steps;
        if (floats_ != nullptr) {
            const float* const four = floats_ + first;
            steps = FourCosts{four[0], four[1], four[2], four[3]};
        } else {
            std::memcpy(static_cast<void*>(&steps), doubles_ + first, sizeof steps);
        }
        const StepLengths::Row& lengths = lengths_between(from, first + 1);
        const double outer = lengths[same_row ? right : StepLengths::any_diagonal];
        steps = (of(from) * shares_.from + steps * shares_.to) * FourCosts{outer, lengths[down], outer, 0} + cost(key);
        std::memcpy(static_cast<void*>(&keys), &steps, sizeof keys);
    }
    static double cost(Key key) { return std::bit_cast<double>(key); }
    static Key limit(double cost) { return std::bit_cast<Key>(cost + 0.0); }  // -0.0 would order last
    static Key tie_limit(Key key) { return limit(with_tolerance(cost(key))); }

private:
    [[nodiscard]] double of(Cell cell) const { return floats_ != nullptr ? floats_[cell] : doubles_[cell]; }
    [[nodiscard]] const StepLengths::Row& lengths_between(Cell from, Cell to) const {
        return every_row_ != nullptr ? *every_row_
                                     : terrain_->lengths().row(terrain_->usable().point(std::min(from, to)).y);
    }

    // One of these is null.
    const float* floats_;
    const double* doubles_;
    Shares shares_;
    const Terrain* terrain_;
    const StepLengths::Row* every_row_;
};

/// Calls `run` with the costs that the terrain has.
template <class Run>
auto with_costs(const Terrain& terrain, Run run) {
    return terrain.is_weighted() ? run(CellCosts(terrain)) : run(UniformCosts{});
}

/// The user's cost of a polyline, added up from its start as the searches do.
[[nodiscard]] double cost_along(const Terrain& terrain, std::span<const Point> polyline);

/// The user's cost in a cell's label; infinity if it has none.
[[nodiscard]] double cost_in(const Terrain& terrain, const CellLabels& labels, Cell cell);

/// The graph engine keeps a sum that overflows at this number, and refuses it if it is ever an answer.
inline constexpr double overflowed = std::numeric_limits<double>::max();

/// Returns `cost`, or throws if it is too large for a double.
inline double require_finite(double cost) {
    if (cost <= overflowed) return cost;
    throw InputError(
        "a path costs more than 1.8e308, the largest number; scale the costs down, or make the "
        "most expensive cells walls");
}

}  // namespace mazepath::detail::search::costs
