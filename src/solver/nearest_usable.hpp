// The usable cell that is nearest to another cell in a straight line.
#pragma once

#include "mazepath/control.hpp"
#include "search/graph/sight_line.hpp"

namespace mazepath::detail::solver {

/// Its cells are points of the grid, and its distances are in the user's unit.
class UsableCells {
public:
    struct Nearest {
        Point cell;
        double distance;
    };

    /// The rules and the usable cells must outlive it.
    UsableCells(const MapRef& map, const AgentRules& rules, const Bits& usable)
        : usable_(usable), graph_(map, rules), bound_(graph_) {}

    /// As `Solver::nearest_usable`.
    [[nodiscard]] std::optional<Nearest> nearest(Point cell, const Control& control) const;
    /// As `Query::snap`.
    [[nodiscard]] std::optional<Nearest> snap(Point cell, double within, const search::graph::IsWall& is_wall,
                                              const Control& control) const;
    /// The default of `Query::snap_within`.
    [[nodiscard]] double usual_snap_limit(Point cell) const;

private:
    // `accepts` gets a vertex that may lie beyond an edge that wraps.
    template <class Accepts>
    [[nodiscard]] std::optional<Nearest> scan(Point from, bool changes_floor, double within, Accepts accepts,
                                              const Control& control) const;
    // The first corner and the size of the window.
    [[nodiscard]] std::array<Place, 2> window_around(Place middle, std::int32_t margin, bool changes_floor) const;
    // From a cell to the next one along each axis.
    [[nodiscard]] std::array<double, 3> cell_sides(Point cell) const;
    [[nodiscard]] bool moves_change_floor() const { return graph_.stencil().reach().z > 0; }

    const Bits& usable_;
    search::graph::GridGraph graph_;
    search::graph::DistanceBound bound_;
};

}  // namespace mazepath::detail::solver
