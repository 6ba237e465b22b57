#include "search/eikonal/line_costs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "map/swath.hpp"

namespace mazepath::detail::search::eikonal {

LineCosts::LineCosts(const graph::GridGraph& graph)
    : graph_(graph), rows_(graph.rules().grid.cell_size), body_(body_under(graph.rules().grid)) {}

bool LineCosts::may_bend_at(FinePlace point) const {
    return std::ranges::min(point.at) > 0 && graph_.is_usable(point.cell()) &&
           is_spot_clear(graph_.map().grid.bits(), body_, point.vertex());
}

double LineCosts::cost(FinePlace from, FinePlace to) const {
    const double sum = cost_of_cells(from, to);
    return sum < HUGE_VAL && is_line_clear(graph_.map().grid.bits(), body_, from.vertex(), to.vertex()) ? sum
                                                                                                        : HUGE_VAL;
}

double LineCosts::cost_of_cells(FinePlace from, FinePlace to) const {
    const CostPlane& costs = graph_.map().grid.costs();
    return integral(
        from, to, [&](Cell cell) { return costs.empty() ? 1 : costs[cell]; }, true);
}

double LineCosts::length(FinePlace from, FinePlace to) const {
    return integral(
        from, to, [](Cell /*cell*/) { return 1.0; }, false);
}

// Time runs from 0 to the product of the segment's extents, so that it crosses each boundary at a whole time. A grid
// has at most 2^31 cells, so that product fits.
template <class CostOf>
double LineCosts::integral(FinePlace from, FinePlace to, CostOf cost_of, bool minds_walls) const {
    std::array<std::int64_t, 3> extents{};
    std::int64_t end = 1;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        extents[axis] = to.at[axis] - from.at[axis];
        end *= std::max<std::int64_t>(std::abs(extents[axis]), 1);
    }
    std::array<std::int64_t, 3> crossings{end, end, end};
    std::array<std::int64_t, 3> periods{};
    std::array<Cell, 3> steps{1, graph_.usable().stride(), graph_.cell({0, 0, 1}) - graph_.cell({})};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (extents[axis] == 0) continue;
        const std::int64_t pace = end / std::abs(extents[axis]);
        const std::int64_t within = from.at[axis] % FinePlace::a_cell;
        crossings[axis] = (extents[axis] > 0 ? FinePlace::a_cell - within : within) * pace;
        periods[axis] = FinePlace::a_cell * pace;
        steps[axis] = extents[axis] > 0 ? steps[axis] : 0 - steps[axis];
    }
    // The length of the whole segment, if all its rows were like this one.
    const auto length_in = [&](std::int32_t row) {
        const double across = static_cast<double>(extents[0]) * rows_.row(row)[right] * rows_.scale();
        const double along = static_cast<double>(extents[1]) * rows_.row(row)[down] * rows_.scale();
        const double upward = static_cast<double>(extents[2]) * graph_.rules().grid.cell_size.z;
        return std::sqrt(across * across + along * along + upward * upward) / FinePlace::a_cell;
    };
    std::int32_t row = from.cell().y;
    double sum = 0;
    double in_row = 0;
    Cell cell = graph_.cell(from.cell());
    for (std::int64_t time = 0;;) {
        const std::int64_t next = std::min(std::ranges::min(crossings), end);
        in_row += cost_of(cell) * static_cast<double>(next - time);
        if (next == end) return (sum + in_row * length_in(row)) / static_cast<double>(end);
        time = next;
        const Cell left = cell;
        unsigned axes = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const bool crosses = crossings[axis] == time;
            axes |= unsigned{crosses} << axis;
            crossings[axis] += crosses ? periods[axis] : 0;
            cell += crosses ? steps[axis] : 0;
        }
        if (minds_walls && !(graph_.usable().test(cell) && (std::has_single_bit(axes) || has_way(left, steps, axes))))
            return HUGE_VAL;
        if (!rows_.vary_by_row() || (axes & 2U) == 0) continue;
        sum += std::exchange(in_row, 0) * length_in(row);
        row += extents[1] > 0 ? 1 : -1;
    }
}

// Whether single steps along these axes lead through usable cells, in some order.
// NOLINTNEXTLINE(misc-no-recursion): it goes three deep
bool LineCosts::has_way(Cell from, const std::array<Cell, 3>& steps, unsigned axes) const {
    for (unsigned axis = 0; axis < 3; ++axis) {
        const Cell next = from + steps[axis];
        if ((axes >> axis & 1U) != 0 && graph_.usable().test(next) && has_way(next, steps, axes ^ 1U << axis))
            return true;
    }
    return axes == 0;
}

}  // namespace mazepath::detail::search::eikonal
