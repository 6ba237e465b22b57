#include "search/planner.hpp"

#include <algorithm>
#include <cmath>

#include "grid/algorithm.hpp"
#include "grid/polyline.hpp"
#include "search/costs.hpp"
#include "search/ends.hpp"
#include "search/fewest_turns.hpp"
#include "search/lines.hpp"
#include "search/nearest.hpp"
#include "search/plain.hpp"

namespace mazepath::detail {
namespace {

const AlgorithmInfo& algorithm_for(const Terrain& terrain, Algorithm wanted) {
    const Grid& grid = terrain.grid();
    // Unless most cells cost near the least, A*'s estimate saves less than its strict order costs.
    if (wanted == Algorithm::automatic && grid.has_costs() && sample_costs(grid).middle > 1.1 * grid.cost_floor()) {
        wanted = Algorithm::dijkstra;
    }
    return choose_algorithm(wanted, terrain.rules(), grid.has_costs());
}

class Planner {
public:
    Planner(Workspace& workspace, const Query& query, const Control& control, const Recorder* recorder)
        : workspace_(workspace),
          terrain_(workspace.terrain()),
          query_(query),
          info_(algorithm_for(terrain_, query.algorithm)),
          limit_(query.max_expansions != 0 ? query.max_expansions : info_.default_max_expansions),
          meter_(limit_, control),
          search_{terrain_, query.starts,          workspace.goals(), with_rounding(query.max_cost),
                  meter_,   workspace.processor(), recorder} {}

    Result answer() {
        check_starts(terrain_, query_.starts);
        check_max_cost(query_.max_cost);
        const std::vector<Point> goals = checked_goals(terrain_, query_);
        result_.algorithm = info_.algorithm;
        Polyline path = search_for(goals);
        Status status = Status::found;
        if (path.empty() && query_.nearest && !meter_.hit_limit()) {
            status = Status::nearest;
            search_.recorder = nullptr;
            path = search_nearest_to(goals);
        }
        if (!path.empty() && query_.fewest_turns) {
            path = fewest_turns(search_, cost_along(terrain_, path), workspace_.labels(), workspace_.spare_labels());
        }
        result_.status = meter_.hit_limit() ? Status::limit : Status::no_path;
        result_.expanded = meter_.count();
        if (!path.empty()) describe(std::move(path), status);
        return std::move(result_);
    }

private:
    [[nodiscard]] bool has_max_cost() const { return std::isfinite(query_.max_cost); }

    Polyline search_for(std::vector<Point> goals) {
        std::erase_if(goals, [&](Point goal) { return !terrain_.usable().test(goal); });
        if (goals.empty() || is_sealed_off(goals)) return {};
        workspace_.goals().assign(goals);
        Algorithm algorithm = info_.algorithm;
        Polyline path = workspace_.run(search_, algorithm, query_.algorithm == Algorithm::automatic);
        // A search that fails may be skipped next time, so it must leave no mark on the answer.
        if (!path.empty()) result_.algorithm = algorithm;
        if (meter_.hit_limit()) return {};
        if (path.empty() && !has_max_cost()) workspace_.note_failure(query_.starts);
        if (has_max_cost() && cost_along(terrain_, path) > search_.max_cost) return {};
        return path;
    }

    // A search that is watched or limited must really run, whatever earlier ones have shown.
    bool is_sealed_off(std::span<const Point> goals) {
        return limit_ == 0 && search_.recorder == nullptr && workspace_.is_sealed_off(query_.starts, goals, meter_);
    }

    Polyline search_nearest_to(std::span<const Point> goals) {
        // Where a goal is just a wall, a usable cell beside it can mostly be reached, and the rest of the map
        // need not be looked at.
        const auto is_usable = [&](Cell cell) { return terrain_.usable().test(cell); };
        if (std::ranges::none_of(goals, [&](Point goal) { return terrain_.is_usable(goal); })) {
            Polyline path = search_for(nearest_cells(terrain_.usable(), is_usable, goals, meter_));
            if (!path.empty() || meter_.hit_limit()) return path;
        }
        return search_for(nearest_reachable(goals));
    }

    std::vector<Point> nearest_reachable(std::span<const Point> goals) {
        if (!has_max_cost()) {
            const Regions::Set regions = workspace_.regions().survey(query_.starts, meter_);
            return nearest_cells(
                terrain_.usable(), [&](Cell cell) { return regions.contains(cell); }, goals, meter_);
        }
        Labels& labels = workspace_.labels();
        label_all_within(search_, labels);
        const auto is_in_range = [&](Cell cell) { return cost_in(terrain_, labels, cell) <= search_.max_cost; };
        return nearest_cells(terrain_.usable(), is_in_range, goals, meter_);
    }

    void describe(Polyline path, Status status) {
        const bool has_costs = terrain_.grid().has_costs();
        const double cost = has_costs ? cost_along(terrain_, path) : 0;
        require_finite(cost);
        if (query_.smooth) result_.waypoints = smoothed(terrain_, every_cell(path), meter_);
        set_path(result_, std::move(path), query_.path_form);
        if (has_costs) result_.cost = cost;
        result_.status = status;
    }

    Workspace& workspace_;
    const Terrain& terrain_;
    const Query& query_;
    const AlgorithmInfo& info_;
    std::uint64_t limit_;
    Meter meter_;
    Search search_;
    Result result_;
};

}  // namespace

Result plan(Workspace& workspace, const Query& query, const Control& control, const Recorder* recorder) {
    return Planner(workspace, query, control, recorder).answer();
}

}  // namespace mazepath::detail
