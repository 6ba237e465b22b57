// The engine of the tuned searches, for four or eight moves on a flat grid.
#pragma once

#include <array>
#include <memory>

#include "search/engine.hpp"
#include "search/planner.hpp"

namespace mazepath::detail::search {

class GridEngine : public Engine {
public:
    GridEngine(const MapRef& map, GridRules rules) : Engine(map), rules_(std::move(rules)) {}

    [[nodiscard]] const Bits& usable() override { return terrain().usable(); }
    [[nodiscard]] Algorithm algorithm_for(Algorithm wanted) const override;
    [[nodiscard]] Trace find_path(const Problem& problem, const Control& control) override;
    [[nodiscard]] Field field(const Problem& problem, const Control& control) override;
    [[nodiscard]] std::vector<ReachedCell> reach(const Problem& problem, const Control& control) override;
    [[nodiscard]] bool is_walkable(std::span<const Point> path) override;
    [[nodiscard]] bool are_connected(Point start, Point goal, const Control& control) override;
    [[nodiscard]] std::int64_t count_components() override;

    [[nodiscard]] const Terrain& terrain() { return workspace().terrain(); }
    [[nodiscard]] Workspace& workspace(Travel travel = Travel::forward);
    /// The step numbers that the last search left in the cells, if it was `dfs` or `backtrack`.
    [[nodiscard]] std::optional<Field> step_numbers() const;

private:
    [[nodiscard]] Workspace& workspace_of_field(const Problem& problem);

    GridRules rules_;
    // Indexed by the direction of travel.
    std::array<std::unique_ptr<Workspace>, 2> workspaces_;
    bool has_step_numbers_ = false;
};

}  // namespace mazepath::detail::search
