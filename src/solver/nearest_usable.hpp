// The usable cell that is nearest to a place in a straight line.
#pragma once

#include "solver/engines.hpp"

namespace mazepath::detail::solver {

/// Its distances are in the user's unit. It takes places that are on the map.
class UsableCells {
public:
    struct Nearest {
        Place place;
        double distance;
    };

    /// The engines must outlive it.
    explicit UsableCells(Engines& engines)
        : engines_(engines), graph_(engines.map, engines.movement), distance_bound_(graph_) {}

    /// As `MapSolver::nearest_usable`.
    [[nodiscard]] std::optional<Nearest> nearest(Place place, const Control& control) const;
    /// As `MapQuery::snap`. The line must not cross the walls of `walls`, a grid of the map's size.
    [[nodiscard]] std::optional<Nearest> snap(Place place, double within, const Grid& walls,
                                              const Control& control) const;
    /// The default of `MapQuery::snap_within`.
    [[nodiscard]] double usual_snap_limit(Place place) const;

private:
    // Looks at the cells that are at most `most` columns, rows and floors away. `accepts` gets a place that may lie
    // beyond an edge that wraps.
    template <class Accepts>
    [[nodiscard]] std::optional<Nearest> scan(Place place, Place most, double within, Accepts accepts,
                                              const Control& control) const;
    [[nodiscard]] double distance(Place from, Place to) const;
    [[nodiscard]] bool changes_floor() const { return graph_.stencil().reach().z > 0; }

    Engines& engines_;
    search::graph::GridGraph graph_;
    search::graph::DistanceBound distance_bound_;
};

}  // namespace mazepath::detail::solver
