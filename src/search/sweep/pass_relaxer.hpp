// Relaxes a block in passes. A pass lowers each layer of cells from the layers before it, a whole row at a time. Passes
// go both ways along each axis until nothing changes. Those along x work on the block's transpose, so that they too
// have rows to work on.
#pragma once

#include <algorithm>
#include <bit>

#include "search/sweep/relaxer.hpp"

namespace mazepath::detail::search::sweep {

struct Pass {
    std::int32_t axis;
    /// 1 or -1.
    std::int32_t sign;

    [[nodiscard]] bool is_transposed() const { return axis == 0; }
    [[nodiscard]] std::size_t number() const { return 2 * axis + (sign < 0 ? 1 : 0); }
    /// A place or an offset in the block on which the pass works.
    [[nodiscard]] Place turned(Place p) const { return is_transposed() ? Place{p.y, p.x, p.z} : p; }
};

class PassRelaxer : public Relaxer {
public:
    /// Its work is the number of rows that it swept.
    Outcome relax(Lines lowered) override;

protected:
    PassRelaxer(const graph::GridGraph& graph, const Shape& shape, Processor processor)
        : Relaxer(graph, shape, processor), transposed_(shape, HUGE_VAL), transposed_cells_(shape, NAN) {}

    /// Takes the pass's steps from the `unswept` cells, and from those that it lowers.
    virtual Outcome sweep(Pass pass, Lines unswept) = 0;

    /// Does the work of `sweep`, for steps that go at most `reach` layers on. `lower_row(row, cells, first)` lowers a
    /// row of costs, and returns the columns that fell. It also gets that row of `cells_` and its first place, all as
    /// the pass sees them.
    template <const Shape& shape, class LowerRow>
    Outcome lower_rows(Pass pass, Lines unswept, std::int32_t reach, LowerRow lower_row) {
        double* const block = (pass.is_transposed() ? transposed_ : costs).data();
        const double* const cells = (pass.is_transposed() ? transposed_cells_ : cells_).data();
        const std::int32_t row_axis = pass.axis == 2 ? 1 : 2;
        const auto spread = [&](std::uint32_t layers) {
            std::uint32_t next = 0;
            for (std::int32_t i = 1; i <= reach; ++i) next |= pass.sign > 0 ? layers << i : layers >> i;
            return next & ~0U >> (32 - shape.side);
        };
        std::uint32_t layers = 0;
        std::uint32_t rows = 0;
        std::uint32_t columns = 0;
        std::int32_t count = 0;
        for (std::uint32_t due = spread(unswept[pass.axis]); due != 0;) {
            const std::int32_t layer = pass.sign > 0 ? std::countr_zero(due) : 31 - std::countl_zero(due);
            due ^= 1U << layer;
            for (std::int32_t row = 0; row < shape.floors; ++row) {
                if (shape.floors > 1 && ((unswept[row_axis] | rows) << 1U >> row & 7U) == 0) continue;
                const Place first = shape.floors > 1 && pass.axis == 2 ? Place{0, row, layer} : Place{0, layer, row};
                const std::uint32_t fallen = lower_row(block + shape.at(first), cells + shape.at(first), first);
                ++count;
                if (fallen == 0) continue;
                columns |= fallen;
                rows |= 1U << row;
                layers |= 1U << layer;
                due |= spread(1U << layer);
            }
        }
        Outcome outcome{.work = count};
        outcome.lowered.by_axis[pass.axis] = layers;
        outcome.lowered.by_axis[row_axis] = rows;
        outcome.lowered.by_axis[pass.is_transposed() ? 1 : 0] = columns;
        return outcome;
    }

private:
    Block transposed_;
    Block transposed_cells_;
};

}  // namespace mazepath::detail::search::sweep
