// The arithmetic of costs, defined once: exact lengths on plain grids, doubles where cells have costs.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numbers>

#include "grid/length.hpp"
#include "search/labels.hpp"
#include "search/terrain.hpp"

namespace mazepath::detail {

/// The most that `cost` may be a rounded form of. With it, 0.1 + 0.2 ties with 0.3 and fits a limit of 0.3.
inline double with_rounding(double cost) { return cost + cost * 0x1p-44; }

/// No length that costs at most `cost` is longer. Being generous, it can only prune.
inline Length length_limit(double cost) {
    return cost < 2.9e9 ? static_cast<Length>((cost + 1e-5) * static_cast<double>(straight_length)) : unreached - 1;
}

/// From a fixed sample of the grid's cells.
struct TypicalCosts {
    /// Of the costs above 0, one that most exceed and one in the middle.
    double low = 1;
    double middle = 1;
    /// Few cells are free, or far cheaper than the middle.
    bool are_even = true;
};
[[nodiscard]] TypicalCosts sample_costs(const Grid& grid);

/// Every cell costs 1. A key is a `Length`.
struct UniformCosts {
    static Key after_step(Key key, Cell /*from*/, Cell /*to*/, Direction direction) {
        return key + (is_diagonal(direction) ? diagonal_length : straight_length);
    }
    /// `after_step` to four cells in a row, of which the second is straight above, below, or `from` itself.
    static void after_steps(Key key, Cell /*from*/, Cell /*first*/, bool same_row, FourKeys& keys) {
        const auto outer = static_cast<std::int64_t>(same_row ? straight_length : diagonal_length);
        keys = FourKeys{outer, straight_length, outer, 0} + static_cast<std::int64_t>(key);
    }
    /// A bound on any path that takes `length` more.
    static Key at_least(Key key, Length length) { return key + length; }
    static double cost(Key key) { return to_cost(key); }
    static Key limit(double cost) { return length_limit(cost); }
    /// The largest key that counts as equal to this one.
    static Key tie_limit(Key key) { return key; }
};

/// Each cell has its cost. A key is the bits of a double, which order as the double does.
template <StepCost rule>
struct CellCosts {
    static constexpr std::array lengths{1.0, std::numbers::sqrt2};

    const double* costs;
    double floor;

    [[nodiscard]] Key after_step(Key key, Cell from, Cell to, Direction direction) const {
        const double rate = rule == StepCost::enter ? costs[to] : costs[from] / 2 + costs[to] / 2;
        return std::bit_cast<Key>(cost(key) + rate * lengths[direction / 4]);
    }
    void after_steps(Key key, Cell from, Cell first, bool same_row, FourKeys& keys) const {
        using FourCosts [[gnu::vector_size(32)]] = double;
        FourCosts steps;
        std::memcpy(&steps, costs + first, sizeof steps);
        if (rule == StepCost::average) steps = costs[from] / 2 + steps / 2;
        if (!same_row) steps *= FourCosts{lengths[1], 1, lengths[1], 1};
        steps += cost(key);
        std::memcpy(&keys, &steps, sizeof keys);
    }
    [[nodiscard]] Key at_least(Key key, Length length) const {
        return std::bit_cast<Key>(cost(key) + floor * (static_cast<double>(length) / straight_length));
    }
    static double cost(Key key) { return std::bit_cast<double>(key); }
    static Key limit(double cost) { return std::bit_cast<Key>(cost + 0.0); }
    static Key tie_limit(Key key) { return limit(with_rounding(cost(key))); }
};

/// Calls `run` with the costs that the terrain has.
template <class Run>
auto with_costs(const Terrain& terrain, Run run) {
    const Grid& grid = terrain.grid();
    if (!grid.has_costs()) return run(UniformCosts{});
    const double* const costs = grid.cell_costs().data();
    if (terrain.rules().step_cost == StepCost::enter) return run(CellCosts<StepCost::enter>{costs, grid.cost_floor()});
    return run(CellCosts<StepCost::average>{costs, grid.cost_floor()});
}

/// The cost of a polyline, added up from its start as the searches do.
[[nodiscard]] double cost_along(const Terrain& terrain, std::span<const Point> polyline);

/// The cost in a cell's label; infinity if it has none.
[[nodiscard]] double cost_in(const Terrain& terrain, const Labels& labels, Cell cell);

/// Throws if a cost that was reached has outgrown a double.
inline void require_finite(double cost) {
    if (cost <= std::numeric_limits<double>::max()) return;
    throw InputError(
        "a path costs more than 1.8e308, the largest number; scale the costs down, or make the "
        "dearest cells walls");
}

}  // namespace mazepath::detail
