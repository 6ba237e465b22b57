// The legal steps from a cell, for the searches that go cell by cell. `flood`, `lattice`, `jps` and the index work on
// many cells at once, and have the steps of their own rules built in.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "map/grid_rules.hpp"
#include "mazepath/detail/bits.hpp"
#include "mazepath/field.hpp"

namespace mazepath::detail::inline map {

/// An index in `directions`.
using Direction = unsigned;
/// Bit d stands for direction d.
using DirectionSet = unsigned;

inline constexpr Direction up = 0;
inline constexpr Direction left = 1;
inline constexpr Direction down = 2;
inline constexpr Direction right = 3;

constexpr bool is_diagonal(Direction direction) { return direction >= 4; }
constexpr Direction opposite(Direction direction) { return direction ^ 2U; }

/// The direction of a single step.
constexpr Direction direction_of(Point step) {
    constexpr std::array<Direction, 9> by_position{4, up, 7, left, Field::no_flow, right, 5, down, 6};
    return by_position[3 * (step.y + 1) + step.x + 1];
}

/// Removes the lowest direction from a set that is not empty, and returns it.
constexpr Direction take_first(DirectionSet& set) {
    const auto direction = static_cast<Direction>(std::countr_zero(set));
    set &= set - 1;
    return direction;
}

/// Whether a diagonal step may pass between two cells, each open or not.
constexpr bool may_pass(CutCorners rule, bool one_open, bool other_open) {
    if (rule == CutCorners::never) return one_open && other_open;
    return rule == CutCorners::always || one_open || other_open;
}

/// Reads one cell of a pattern from `Neighbours::around`.
constexpr bool is_set_around(unsigned pattern, Point p) { return ((pattern >> (3 * (p.y + 1) + p.x + 1)) & 1U) != 0; }

/// The legal steps on a bitmap of usable cells, which must outlive this. Every step can be reversed.
class Neighbours {
public:
    Neighbours(const Bits& usable, const GridRules& rules);

    /// The pattern of the 3×3 cells centred on `cell`, with one bit for each in reading order.
    [[nodiscard]] unsigned around(Cell cell) const {
        const Cell stride = usable_->stride();
        const auto three = [&](Cell middle) { return static_cast<unsigned>(usable_->window(middle - 1)) & 7U; };
        return three(cell - stride) | three(cell) << 3U | three(cell + stride) << 6U;
    }
    [[nodiscard]] DirectionSet steps_among(unsigned around) const { return (*table_)[around]; }
    [[nodiscard]] DirectionSet steps_from(Cell cell) const { return steps_among(around(cell)); }
    [[nodiscard]] bool can_step(Cell cell, Direction direction) const {
        return ((steps_from(cell) >> direction) & 1U) != 0;
    }
    [[nodiscard]] Cell step(Cell cell, Direction direction) const { return cell + offsets_[direction]; }

    /// The legal steps for each pattern of 3×3 cells.
    using Table = std::array<std::uint8_t, 512>;

private:
    const Bits* usable_;
    const Table* table_;
    std::array<Cell, 8> offsets_{};
};

}  // namespace mazepath::detail::inline map
