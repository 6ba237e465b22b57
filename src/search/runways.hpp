// For each of the four straight directions, a bit for each cell that a jump may fly over.
//
// A jump must stop at a wall, at a goal, and at a cell where a side opens that was shut one step before:
//   # # . .
//   > > * .     * is a jump point for a jump to the right
// Vertical jumps have transposed bits, so that every jump reads words. Blocks of the map are worked out when
// a jump first stops in them: until then they are zeros, which stop it.
#pragma once

#include <array>
#include <cstddef>

#include "grid/neighbours.hpp"
#include "grid/pages.hpp"
#include "search/bit_scan.hpp"
#include "search/goals.hpp"

namespace mazepath::detail {

class Runways {
public:
    /// Both must outlive this.
    Runways(const Bits& usable, const Goals& goals);

    /// How many steps from `from` a jump stops, at a wall or at a jump point.
    struct Landing {
        std::int32_t steps;
        bool is_jump_point;
    };
    template <Direction direction>
    [[nodiscard]] Landing jump(Point from) {
        constexpr Point step = directions[direction];
        const Cell origin = step.x != 0 ? rows_.cell(from) : columns_.cell({from.y, from.x});
        for (;;) {
            const std::int32_t steps = step.x + step.y > 0 ? ones_after(planes_[direction].data(), origin)
                                                           : ones_before(planes_[direction].data(), origin);
            const Point stop{from.x + step.x * (steps + 1), from.y + step.y * (steps + 1)};
            if (!usable_.test(rows_.cell(stop))) return {steps + 1, false};
            if (ready_[block_of(stop)]) [[likely]]
                return {steps + 1, true};
            make_ready(stop);
        }
    }

    /// Call after a cell has become usable or unusable.
    void patch(Point changed);
    /// Call when the goals have changed.
    void aim();

private:
    static constexpr std::int32_t block_side = 64;

    [[nodiscard]] std::size_t block_of(Point p) const {
        return static_cast<std::size_t>(p.y) / block_side * blocks_across_ + static_cast<std::size_t>(p.x) / block_side;
    }
    void make_ready(Point inside);
    void refresh(Point inside);
    void write_tile(Point corner);

    const Bits& usable_;
    const Goals& goals_;
    Layout rows_;
    Layout columns_;
    std::size_t blocks_across_;
    ZeroPages<bool> ready_;
    std::array<ZeroPages<std::uint8_t>, 4> planes_;
    std::vector<Point> aimed_at_;
};

}  // namespace mazepath::detail
