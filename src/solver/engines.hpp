// One thread's workspace: the map as the agent sees it, and the engines on that map.
#pragma once

#include <memory>

#include "index/index_data.hpp"
#include "map/agent_map.hpp"
#include "search/angles/angle_engine.hpp"
#include "search/eikonal/eikonal_engine.hpp"
#include "search/graph/graph_engine.hpp"
#include "search/grid_engine.hpp"

namespace mazepath::detail::solver {

/// Each engine is made on its first use, which must follow a call of `cells.catch_up`.
class Engines {
public:
    /// The arguments are those of `AgentMap`.
    Engines(const MapRef& map, const AgentRules& rules, std::string_view tile_costs, bool may_avoid)
        : cells(map, rules, tile_costs, may_avoid), grid(cells.map(), rules.grid), rules_(rules) {}

    [[nodiscard]] search::graph::GraphEngine& graph() {
        if (!graph_) graph_ = std::make_unique<search::graph::GraphEngine>(cells.map(), rules_);
        return *graph_;
    }

    [[nodiscard]] search::angles::LineEngine& angles() {
        if (!angles_) angles_ = search::angles::make_engine(cells.map(), rules_.grid);
        return *angles_;
    }

    [[nodiscard]] search::eikonal::EikonalEngine& eikonal() {
        if (!eikonal_) eikonal_ = std::make_unique<search::eikonal::EikonalEngine>(cells.map(), rules_);
        return *eikonal_;
    }

    /// Throws `InputError` after an edit that makes the index invalid.
    [[nodiscard]] search::Engine& on_index(const index::IndexData::Shared& index) {
        const MapRef map = cells.map();
        if (index != index_ || map.grid.journal().now() != valid_at_) index->require_valid_for(map);
        if (index != index_) {
            indexed_ = index->backend->make_engine(map);
            index_ = index;
        }
        valid_at_ = map.grid.journal().now();
        return *indexed_;
    }

    AgentMap cells;
    search::GridEngine grid;

private:
    const AgentRules& rules_;
    std::unique_ptr<search::graph::GraphEngine> graph_;
    std::unique_ptr<search::angles::LineEngine> angles_;
    std::unique_ptr<search::eikonal::EikonalEngine> eikonal_;
    index::IndexData::Shared index_;
    std::unique_ptr<search::Engine> indexed_;
    Journal::Mark valid_at_;
};

}  // namespace mazepath::detail::solver
