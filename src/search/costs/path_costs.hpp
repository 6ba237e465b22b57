// The arithmetic of costs, defined once: exact lengths on plain grids, doubles where cells have costs.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <numbers>

#include "core/simd.hpp"
#include "grid/cost_limit.hpp"
#include "grid/length.hpp"
#include "grid/terrain.hpp"
#include "search/state/cell_labels.hpp"

namespace mazepath::detail::search::costs {

/// `cost` as a `Length`, rounded up generously: a search may drop any path that is longer, and must still check the
/// cost of the one that it finds. Past 2.9e9 a length would overflow, and nothing is dropped.
inline Length length_limit(double cost) {
    return cost < 2.9e9 ? static_cast<Length>((cost + 1e-5) * static_cast<double>(straight_length)) : unreached - 1;
}

/// What a grid's costs are like, judged from 64 cells that are always the same. It steers only the speed.
struct TypicalCosts {
    /// Of the costs above 0: one of the cheapest, and the median.
    double low = 1;
    double median = 1;
    /// Few cells are free, or far cheaper than the median.
    bool are_even = true;
};
[[nodiscard]] TypicalCosts sample_costs(const Grid& grid);

// A search adds up and compares `Key`s. `UniformCosts` and `CellCosts` say what a key is, with the same functions:
//   after_step    the key after one more step
//   after_steps   the same for steps to three cells side by side, from `first` on; the fourth lane is unused. They are
//                 the row above `from`, the row below it, or with `same_row` its own.
//   at_least      the lowest that the key can be after any way of `length` more, which is A*'s estimate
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
    static Key at_least(Key key, Length length) { return key + length; }
    static double cost(Key key) { return to_cost(key); }
    static Key limit(double cost) { return length_limit(cost); }
    static Key tie_limit(Key key) { return key; }
};

/// Each cell has its cost. A key is the bits of a double, which order as the double does.
template <StepCost rule>
struct CellCosts {
    static constexpr std::array lengths{1.0, std::numbers::sqrt2};

    /// One of these is null.
    const float* floats;
    const double* doubles;
    /// No open cell costs less.
    double floor;

    [[nodiscard]] double of(Cell cell) const { return floats != nullptr ? floats[cell] : doubles[cell]; }
    [[nodiscard]] Key after_step(Key key, Cell from, Cell to, Direction direction) const {
        const double rate = rule == StepCost::enter ? of(to) : of(from) / 2 + of(to) / 2;
        return std::bit_cast<Key>(cost(key) + rate * lengths[direction / 4]);
    }
    void after_steps(Key key, Cell from, Cell first, bool same_row, FourKeys& keys) const {
        using FourCosts = Four<double>;
        FourCosts steps;
        if (floats != nullptr) {
            const float* const four = floats + first;
            steps = FourCosts{four[0], four[1], four[2], four[3]};
        } else {
            std::memcpy(static_cast<void*>(&steps), doubles + first, sizeof steps);
        }
        if (rule == StepCost::average) steps = of(from) / 2 + steps / 2.0;
        if (!same_row) steps = steps * FourCosts{lengths[1], 1, lengths[1], 1};
        steps = steps + cost(key);
        std::memcpy(static_cast<void*>(&keys), &steps, sizeof keys);
    }
    [[nodiscard]] Key at_least(Key key, Length length) const {
        return std::bit_cast<Key>(cost(key) + floor * (static_cast<double>(length) / straight_length));
    }
    static double cost(Key key) { return std::bit_cast<double>(key); }
    static Key limit(double cost) { return std::bit_cast<Key>(cost + 0.0); }  // -0.0 would order last
    static Key tie_limit(Key key) { return limit(with_tolerance(cost(key))); }
};

/// Calls `run` with the costs that the terrain has.
template <class Run>
auto with_costs(const Terrain& terrain, Run run) {
    if (!terrain.has_varied_costs()) return run(UniformCosts{});
    const CostPlane& costs = terrain.grid().costs();
    if (terrain.rules().step_cost == StepCost::enter) {
        return run(CellCosts<StepCost::enter>{costs.floats(), costs.doubles(), costs.range().low});
    }
    return run(CellCosts<StepCost::average>{costs.floats(), costs.doubles(), costs.range().low});
}

/// The user's cost of a polyline, added up from its start as the searches do.
[[nodiscard]] double cost_along(const Terrain& terrain, std::span<const Point> polyline);

/// The user's cost in a cell's label; infinity if it has none.
[[nodiscard]] double cost_in(const Terrain& terrain, const CellLabels& labels, Cell cell);

/// Throws if a cost that was reached has outgrown a double.
inline void require_finite(double cost) {
    if (cost <= std::numeric_limits<double>::max()) return;
    throw InputError(
        "a path costs more than 1.8e308, the largest number; scale the costs down, or make the "
        "dearest cells walls");
}

}  // namespace mazepath::detail::search::costs
