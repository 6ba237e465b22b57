// The true cost of a straight segment: the sum of each cell's cost times the length of the segment within that cell.
#pragma once

#include <array>
#include <cstdint>

#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::search::eikonal {

/// A point in 256ths of a cell. It never lies on the boundary between two cells, so the cost of a segment is never in
/// doubt, and whole numbers decide which cells the segment meets.
struct FinePlace {
    static constexpr std::int64_t a_cell = 256;

    /// Counted from the first corner of the first cell.
    std::array<std::int64_t, 3> at;

    static FinePlace centre_of(Place cell) {
        return {{cell.x * a_cell + a_cell / 2, cell.y * a_cell + a_cell / 2, cell.z * a_cell + a_cell / 2}};
    }
    /// The point must not lie before the first cell.
    [[nodiscard]] Place cell() const {
        const auto along = [&](std::size_t axis) { return static_cast<std::int32_t>(at[axis] / a_cell); };
        return {along(0), along(1), along(2)};
    }
    [[nodiscard]] Vertex vertex() const {
        const auto in_cells = [&](std::size_t axis) { return static_cast<double>(at[axis]) / a_cell - 0.5; };
        return {in_cells(0), in_cells(1), in_cells(2)};
    }
    /// A point that would lie on a boundary stops just short of it.
    [[nodiscard]] FinePlace moved(const std::array<std::int64_t, 3>& by) const {
        FinePlace other = *this;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            other.at[axis] += by[axis];
            if (other.at[axis] % a_cell == 0) other.at[axis] -= by[axis] > 0 ? 1 : -1;
        }
        return other;
    }

    friend bool operator==(const FinePlace&, const FinePlace&) = default;
};

class LineCosts {
public:
    /// The graph must outlive this object.
    explicit LineCosts(const graph::GridGraph& graph);

    [[nodiscard]] const graph::GridGraph& graph() const { return graph_; }

    /// Whether the point lies in a usable cell, and has room for the agent's radius.
    [[nodiscard]] bool may_bend_at(FinePlace point) const;
    /// Infinity if the segment enters a cell that is not usable, passes between two that touch, or comes within the
    /// agent's radius of a wall. The agent must have room at both ends.
    [[nodiscard]] double cost(FinePlace from, FinePlace to) const;
    /// The same, but the radius only decides which cells are usable.
    [[nodiscard]] double cost_of_cells(FinePlace from, FinePlace to) const;
    /// Walls make no difference to this.
    [[nodiscard]] double length(FinePlace from, FinePlace to) const;

private:
    template <class CostOf>
    [[nodiscard]] double integral(FinePlace from, FinePlace to, CostOf cost_of, bool minds_walls) const;
    [[nodiscard]] bool has_way(Cell from, const std::array<Cell, 3>& steps, unsigned axes) const;

    const graph::GridGraph& graph_;
    StepLengths rows_;
    Body body_;
};

}  // namespace mazepath::detail::search::eikonal
