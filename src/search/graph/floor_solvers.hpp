// A grid engine for each floor that is asked for, kept in step with the map.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "search/graph/link_fields.hpp"
#include "search/grid_engine.hpp"

namespace mazepath::detail::search::graph {

/// The tuned searches read the whole of their grid, so each floor has a copy of its own.
struct FloorSolver {
    FloorSolver(const MapRef& map, std::int32_t z, const GridRules& rules);

    /// Null on a flat map.
    std::unique_ptr<Grid> copy;
    GridEngine engine;
    /// These two last until the floor is edited. The legs are those from one link to another that were searched.
    /// One that was past its limit has no result, and has no limit the next time.
    LinkFields fields;
    std::map<std::pair<Point, Point>, std::optional<Result>> legs;
};

class FloorSolvers {
public:
    /// The map must outlive it.
    FloorSolvers(const MapRef& map, const GridRules& rules) : map_(map), rules_(rules) {}

    /// Applies the map's latest edits.
    void catch_up();
    [[nodiscard]] FloorSolver& at(std::int32_t z) { return floors_.try_emplace(z, map_, z, rules_).first->second; }
    /// As that of `LinkFields`, for two places of one floor.
    [[nodiscard]] double least_cost(Place from, Place to) const {
        const auto floor = floors_.find(from.z);
        return floor != floors_.end() ? floor->second.fields.least_cost(from.flat(), to.flat()) : 0;
    }

private:
    MapRef map_;
    GridRules rules_;
    std::map<std::int32_t, FloorSolver> floors_;
    Journal::Mark seen_;
};

}  // namespace mazepath::detail::search::graph
