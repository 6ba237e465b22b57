// A grid engine for each floor that is asked for, kept in step with the map.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "search/grid_engine.hpp"

namespace mazepath::detail::search::graph {

/// The engine of one floor, and what its searches have found since the floor was last edited.
class FloorSolver {
public:
    /// Paths leave a link's exit `forward`, and reach its entrance `backward`.
    using End = std::pair<Point, Travel>;
    /// The legs between two links that have been searched. A leg that exceeded its limit has no result, and is searched
    /// without a limit the next time.
    using Legs = std::map<std::pair<Point, Point>, std::optional<Result>>;

    FloorSolver(const MapRef& map, std::int32_t z, GridRules rules);

    [[nodiscard]] GridEngine& engine() { return engine_; }
    [[nodiscard]] Legs& legs() { return legs_; }
    void apply_edit(Point cell, double cost);
    /// Computes the field of a link's end once the searches to or from that end have taken as long as a field would.
    /// From then on, a leg at that end is searched only if it is on the best route.
    void note_search(End end, const Result& search, const Control& control);
    /// A lower bound on the cost of a path, from those fields.
    [[nodiscard]] double least_cost(Point from, Point to) const;

private:
    struct Known {
        std::uint64_t work = 0;
        std::vector<float> costs;
    };

    // The tuned searches read their whole grid, so each floor has its own copy. It is null on a flat map.
    std::unique_ptr<Grid> copy_;
    const Grid& grid_;
    GridRules rules_;
    std::map<End, Known> ends_;
    GridEngine engine_{MapRef(grid_), rules_};
    Legs legs_;
};

class FloorSolvers {
public:
    /// The map must outlive it.
    FloorSolvers(const MapRef& map, GridRules rules) : map_(map), rules_(std::move(rules)) {}

    /// Applies the map's latest edits.
    void catch_up();
    [[nodiscard]] FloorSolver& at(std::int32_t z) { return floors_.try_emplace(z, map_, z, rules_).first->second; }
    /// As `FloorSolver::least_cost`, for two places on one floor.
    [[nodiscard]] double least_cost(Place from, Place to) const {
        const auto floor = floors_.find(from.z);
        return floor != floors_.end() ? floor->second.least_cost(from.flat(), to.flat()) : 0;
    }

private:
    MapRef map_;
    GridRules rules_;
    std::map<std::int32_t, FloorSolver> floors_;
    Journal::Mark seen_;
};

}  // namespace mazepath::detail::search::graph
