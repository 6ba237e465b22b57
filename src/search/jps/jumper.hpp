// Makes the jumps from a jump point, and lists where they land.
//
// A diagonal jump sends straight jumps out from each of its cells. It lands itself only at a goal, at a forced turn, or
// on leaving its block. That last rule keeps one expansion short in open areas, and lets jumps along one diagonal share
// their work.
#pragma once

#include <algorithm>
#include <span>

#include "search/jps/jump_bits.hpp"
#include "search/jps/successor_pruning.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::jps {

/// The side of the square blocks that a diagonal jump stays in.
inline constexpr std::int32_t jump_block_side = 64;
inline constexpr std::size_t most_landings = 8 * jump_block_side + 8;

struct Landing {
    Point point;
    Direction arrival;
};

class Jumper {
public:
    Jumper(JumpBits& bits, const Search& search)
        : bits_(bits),
          usable_(search.usable()),
          goals_(search.goals),
          neighbours_(search.terrain.neighbours()),
          successors_(search.terrain.cuts_corners() ? successor_tables<true> : successor_tables<false>) {}

    /// Each landing is some diagonal steps away, then some straight ones. The landings are valid until the next call.
    std::span<const Landing> jump(Point from, Direction arrival) {
        seen_ = spine_ = {from, from};
        const Cell cell = usable_.cell(from);
        const DirectionSet successors = successors_of(cell, arrival);
        // Whether a jump ends on a wall is hard to predict, so all are written, and only those that miss a wall are
        // counted.
        Landing* end = landings_.data();
        for (DirectionSet direction_set = successors & 0x0fU; direction_set != 0;) {
            const Direction direction = take_first(direction_set);
            const Point stop = straight_stop(from, direction);
            *end = {stop, direction};
            end += usable_.window(usable_.cell(stop)) & 1U;
        }
        for (DirectionSet direction_set = successors & 0xf0U; direction_set != 0;)
            end = jump_diagonally(from, take_first(direction_set), end);
        Landing* kept = landings_.data();
        for (Landing landing : std::span(landings_.data(), end)) {
            if (finish_jump(landing)) *kept++ = landing;
        }
        return {landings_.data(), kept};
    }

    /// Holds every cell that the last jumps crossed or stopped at.
    [[nodiscard]] const Box& seen() const { return seen_; }
    /// Holds the cells from which their straight jumps started.
    [[nodiscard]] const Box& spine() const { return spine_; }

private:
    [[nodiscard]] DirectionSet successors_of(Cell cell, Direction arrival) const {
        const unsigned around = neighbours_.around(cell);
        return successors_[arrival][around] & neighbours_.steps_among(around);
    }

    Point straight_stop(Point from, Direction direction) {
        const Point stop = from + directions[direction] * bits_.lane(direction).jump(bits_.lane(direction).place(from));
        seen_.include({stop, stop});
        return stop;
    }

    // Appends its landings at `end`, and returns the new end.
    Landing* jump_diagonally(Point from, Direction diagonal, Landing* end) {
        const Point step = directions[diagonal];
        const Direction horizontal = step.x < 0 ? left : right;
        const Direction vertical = step.y < 0 ? up : down;
        const DirectionSet natural = 1U << diagonal | 1U << horizontal | 1U << vertical;
        const JumpBits::Lane across = bits_.lane(horizontal);
        const JumpBits::Lane along = bits_.lane(vertical);
        const Cell column = usable_.offset({step.x, 0});
        const Cell row = usable_.offset({0, step.y});
        const std::int32_t last = std::min(steps_out_of_block(from.x, step.x), steps_out_of_block(from.y, step.y));
        Cell cell = usable_.cell(from);
        Cell place_across = across.place(from);
        Cell place_along = along.place(from);
        Point farthest{};
        Point at = from;
        for (std::int32_t taken = 1;; ++taken) {
            cell += column + row;
            at = at + step;
            const DirectionSet direction_set = successors_of(cell, diagonal);
            if (taken == last || (direction_set & ~natural) != 0 || goals_.contains(cell)) {
                *end++ = {at, diagonal};
                break;
            }
            const std::int32_t steps_across = across.jump(place_across += across.shift(step));
            *end = {{at.x + steps_across * step.x, at.y}, horizontal};
            end += usable_.window(cell + steps_across * column) & 1U;
            const std::int32_t steps_along = along.jump(place_along += along.shift(step));
            *end = {{at.x, at.y + steps_along * step.y}, vertical};
            end += usable_.window(cell + steps_along * row) & 1U;
            farthest = {std::max(farthest.x, taken + steps_across), std::max(farthest.y, taken + steps_along)};
            if ((direction_set & 1U << diagonal) == 0) break;
        }
        const Point corner{from.x + farthest.x * step.x, from.y + farthest.y * step.y};
        seen_.include({corner, corner});
        seen_.include({at, at});
        spine_.include({at, at});
        return end;
    }

    static std::int32_t steps_out_of_block(std::int32_t from, std::int32_t step) {
        const std::int32_t within = from & (jump_block_side - 1);
        return step < 0 ? within + 1 : jump_block_side - within;
    }

    // Continues a jump that stopped only because its bits were not ready. Returns false if it then meets a wall.
    bool finish_jump(Landing& landing) {
        while (!is_diagonal(landing.arrival) && !bits_.confirm(landing.point, landing.arrival)) {
            landing.point = straight_stop(landing.point, landing.arrival);
            if (!usable_.test(landing.point)) return false;
        }
        return true;
    }

    JumpBits& bits_;
    const Bits& usable_;
    const Goals& goals_;
    Neighbours neighbours_;
    const SuccessorTables& successors_;
    Box seen_;
    Box spine_;
    std::array<Landing, most_landings> landings_;
};

}  // namespace mazepath::detail::search::jps
