// For each of the four straight directions, a bit for each cell that a jump may fly over.
//
// A jump must stop at a wall, at a goal, and at a cell where a side opens that was blocked one step before. Where
// corners may be cut, it stops a cell sooner:
//   # # . .    # # . .
//   > > * .    > * . .     * is a jump point for a jump to the right
// Each direction's bits are turned so that its jumps read words forward. Blocks of the map are computed when a jump
// first stops in them: until then they are zeros, which stop it.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "base/pages.hpp"
#include "map/bit_scan.hpp"
#include "map/neighbours.hpp"
#include "search/state/goals.hpp"

namespace mazepath::detail::search::jps {

class JumpBits {
public:
    /// Both must outlive this.
    JumpBits(const Bits& usable, const Goals& goals, bool cuts_corners);

    /// The bits of one direction, laid out so that a jump goes from bit to higher bit.
    class Lane {
    public:
        /// The bit of a cell. It is linear in the point, so steps can be added to it.
        [[nodiscard]] Cell place(Point p) const { return origin_ + shift(p); }
        [[nodiscard]] Cell shift(Point step) const {
            return static_cast<Cell>(step.x) * per_column_ + static_cast<Cell>(step.y) * per_row_;
        }
        /// The steps from a place to the first cell that stops a jump.
        [[nodiscard]] std::int32_t jump(Cell place) const { return ones_after(bits_, place) + 1; }

    private:
        friend JumpBits;
        std::uint8_t* bits_ = nullptr;
        Cell origin_ = 0;
        Cell per_column_ = 0;
        Cell per_row_ = 0;
    };
    [[nodiscard]] const Lane& lane(Direction direction) const { return lanes_[direction]; }

    /// Whether a usable cell that stopped a jump is a jump point. If not, its block had not been computed yet, and the
    /// jump must continue.
    [[nodiscard]] bool confirm(Point stop, Direction direction) {
        if (!ready_[block_of(stop)]) [[unlikely]]
            make_ready(stop);
        const Cell place = lanes_[direction].place(stop);
        return ((lanes_[direction].bits_[place / 8] >> (place % 8)) & 1) == 0;
    }

    /// Call with the cells at and beside an edit.
    void patch(const Box& affected);
    /// As `patch`, for many edits: their blocks are computed again when a jump comes to them.
    void forget_around(std::span<const Point> edits);
    /// Call when the goals have changed.
    void update_goals();

private:
    static constexpr std::int32_t block_side = 64;

    [[nodiscard]] std::size_t block_of(Point p) const {
        return static_cast<std::size_t>(p.y) / block_side * blocks_across_ + static_cast<std::size_t>(p.x) / block_side;
    }
    [[nodiscard]] std::array<std::uint64_t, 4> bits_from(Cell first) const;
    void refresh(Point p);
    void make_ready(Point inside);
    void forget(Point inside);
    /// The corner and size of the block that holds a cell.
    [[nodiscard]] std::pair<Point, Point> corner_and_size(Point inside) const;
    void write(Direction direction, Point corner, Point size, std::span<const std::uint64_t> lines);

    const Bits& usable_;
    const Goals& goals_;
    bool cuts_corners_;
    std::size_t blocks_across_;
    ZeroPages<bool> ready_;
    std::array<ZeroPages<std::uint8_t>, 4> planes_;
    std::array<Lane, 4> lanes_;
    std::vector<Point> marked_goals_;
};

}  // namespace mazepath::detail::search::jps
