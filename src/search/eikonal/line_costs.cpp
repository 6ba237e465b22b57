#include "search/eikonal/line_costs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "map/swath.hpp"

namespace mazepath::detail::search::eikonal {
namespace {

// The cells along a segment. Time runs from 0 to the product of its extents, so that it crosses each boundary at a
// whole time. A grid has at most 2^31 cells, so that product fits.
struct Walk {
    Walk(const graph::GridGraph& graph, FinePlace from, FinePlace to)
        : steps{1, graph.usable().stride(), graph.cell({0, 0, 1}) - graph.cell({})}, cell(graph.cell(from.cell())) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            extents[axis] = to.at[axis] - from.at[axis];
            end *= std::max<std::int64_t>(std::abs(extents[axis]), 1);
        }
        crossings.fill(end);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (extents[axis] == 0) continue;
            const std::int64_t pace = end / std::abs(extents[axis]);
            const std::int64_t within = from.at[axis] % FinePlace::a_cell;
            crossings[axis] = (extents[axis] > 0 ? FinePlace::a_cell - within : within) * pace;
            periods[axis] = FinePlace::a_cell * pace;
            steps[axis] = extents[axis] > 0 ? steps[axis] : 0 - steps[axis];
        }
    }

    // Crosses the boundaries that are met at this time, and returns a bit for each of their axes.
    unsigned cross(std::int64_t time) {
        unsigned axes = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const bool crosses = crossings[axis] == time;
            axes |= unsigned{crosses} << axis;
            crossings[axis] += crosses ? periods[axis] : 0;
            cell += crosses ? steps[axis] : 0;
        }
        return axes;
    }

    std::int64_t end = 1;
    std::array<std::int64_t, 3> extents{};
    // For each axis: when the next boundary is met, the time from one to the next, and what that adds to the cell.
    std::array<std::int64_t, 3> crossings{};
    std::array<std::int64_t, 3> periods{};
    std::array<Cell, 3> steps;
    Cell cell;
};

}  // namespace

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

template <class CostOf>
double LineCosts::integral(FinePlace from, FinePlace to, CostOf cost_of, bool minds_walls) const {
    Walk walk(graph_, from, to);
    // The length of the whole segment, if all its rows were like this one.
    const auto length_in = [&](std::int32_t row) {
        const double across = static_cast<double>(walk.extents[0]) * rows_.row(row)[right] * rows_.scale();
        const double along = static_cast<double>(walk.extents[1]) * rows_.row(row)[down] * rows_.scale();
        const double upward = static_cast<double>(walk.extents[2]) * graph_.rules().grid.cell_size.z;
        return std::sqrt(across * across + along * along + upward * upward) / FinePlace::a_cell;
    };
    std::int32_t row = from.cell().y;
    double sum = 0;
    double in_row = 0;
    for (std::int64_t time = 0;;) {
        const std::int64_t next = std::min(std::ranges::min(walk.crossings), walk.end);
        in_row += cost_of(walk.cell) * static_cast<double>(next - time);
        time = next;
        if (time == walk.end) return (sum + in_row * length_in(row)) / static_cast<double>(walk.end);
        const Cell left = walk.cell;
        const unsigned axes = walk.cross(time);
        if (minds_walls &&
            !(std::has_single_bit(axes) ? graph_.usable().test(walk.cell) : has_way(left, walk.steps, axes)))
            return HUGE_VAL;
        if (!rows_.vary_by_row() || (axes & 2U) == 0) continue;
        sum += std::exchange(in_row, 0) * length_in(row);
        row += walk.extents[1] > 0 ? 1 : -1;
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
