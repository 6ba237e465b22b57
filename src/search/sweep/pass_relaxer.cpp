#include "search/sweep/pass_relaxer.hpp"

namespace mazepath::detail::search::sweep {

Relaxer::Outcome PassRelaxer::relax(Lines lowered) {
    const std::int32_t axes = costs.shape().axes;
    Outcome outcome;
    std::array<Lines, 6> all_unswept{};
    const std::span unswept = std::span(all_unswept).first(std::size_t{2} * axes);
    std::ranges::fill(unswept, lowered);
    cells_.transpose_into(transposed_cells_, processor_);
    // The cells in which the transpose is out of date.
    Lines stale = Lines::all();
    // A front that has just arrived lies across the axis with the fewest lines.
    std::int32_t axis = std::popcount(lowered[0]) <= std::popcount(lowered[1]) ? 0 : 1;
    if (axes == 3 && std::popcount(lowered[2]) < std::popcount(lowered[axis])) axis = 2;
    for (; !std::ranges::all_of(unswept, &Lines::empty); axis = (axis + 1) % axes) {
        const std::array passes{Pass{axis, 1}, Pass{axis, -1}};
        if (unswept[passes[0].number()].empty() && unswept[passes[1].number()].empty()) continue;
        if (axis == 0) costs.transpose_into(transposed_, processor_, stale[1], stale[2]);
        Lines changed;
        for (const Pass pass : passes) {
            const Outcome swept = sweep(pass, unswept[pass.number()]);
            for (Lines& lines : unswept) lines |= swept.lowered;
            unswept[pass.number()] = {};
            changed |= swept.lowered;
            outcome.work += swept.work;
        }
        outcome.lowered |= changed;
        stale |= changed;
        if (axis != 0) continue;
        transposed_.transpose_into(costs, processor_, changed[0], changed[2]);
        stale = {};
    }
    return outcome;
}

}  // namespace mazepath::detail::search::sweep
