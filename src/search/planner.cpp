#include "search/planner.hpp"

#include <algorithm>

#include "map/cost_limit.hpp"
#include "map/map_ref.hpp"
#include "map/polyline.hpp"
#include "search/costs/dijkstra.hpp"
#include "search/costs/path_costs.hpp"
#include "search/options/path_options.hpp"
#include "search/problem.hpp"

namespace mazepath::detail::search {
namespace {

class Planner {
public:
    Planner(Workspace& workspace, const Query& query, const Control& control, const Recorder* recorder)
        : workspace_(workspace),
          terrain_(workspace.terrain()),
          query_(query),
          info_(choose_algorithm(query.algorithm, terrain_.rules(), terrain_.grid())),
          cost_limit_(query.max_cost),
          max_expansions_(expansion_limit(query)),
          budget_(max_expansions_, control),
          search_{terrain_,        query.starts,          workspace.goals(), cost_limit_.highest(terrain_.cost_scale()),
                  budget_,         workspace.processor(), recorder,          workspace.landmarks,
                  query.directions} {}

    Result answer() {
        Polyline path = find_shortest();
        if (!path.empty() && query_.fewest_turns) {
            std::vector<Polyline> paths = with_fewest_turns(path, 0);
            path = paths.empty() ? Polyline{} : std::move(paths.front());
        }
        return result_of(std::move(path));
    }

    std::vector<Leg> legs(DirectionSet next_directions) {
        const Polyline shortest = find_shortest();
        std::vector<Leg> legs;
        if (shortest.empty()) return legs;
        for (const Polyline& path : with_fewest_turns(shortest, next_directions)) {
            Leg& leg = legs.emplace_back(Leg{result_of(path), std::ssize(path) - 1});
            if (leg.segments == 0) continue;
            leg.first = 1U << direction_of(step_toward(path[0], path[1]));
            leg.last = 1U << direction_of(step_toward(path[path.size() - 2], path.back()));
        }
        return legs;
    }

private:
    Polyline find_shortest() {
        Polyline path = search_for(query_.goals);
        if (path.empty() && query_.nearest && !query_.goals.empty() && !budget_.hit_limit()) {
            status_ = Status::nearest;
            search_.recorder = nullptr;
            path = search_nearest_to(query_.goals);
        }
        if (!path.empty() && terrain_.is_weighted()) prefer_straight_line(path);
        return path;
    }

    std::vector<Polyline> with_fewest_turns(const Polyline& shortest, DirectionSet next_directions) {
        return options::fewest_turns(search_, costs::cost_along(terrain_, shortest), next_directions,
                                     workspace_.labels(), workspace_.spare_labels());
    }

    // A shortest path to any of `goals` that is usable, if one is within the limits.
    Polyline search_for(std::vector<Point> goals) {
        std::erase_if(goals, [&](Point goal) { return !terrain_.usable().test(goal); });
        if (goals.empty() || are_disconnected(goals)) return {};
        workspace_.goals().assign(goals);
        Algorithm algorithm =
            search_.landmarks != nullptr && terrain_.is_weighted() ? Algorithm::astar : info_.algorithm;
        Polyline path = workspace_.run(search_, algorithm, query_.algorithm == Algorithm::automatic);
        // Another algorithm may have taken over. Without a path the result keeps the first one's name, as it does when
        // known components make the search unnecessary, so that a reused solver answers as a new one does.
        if (!path.empty()) algorithm_ = algorithm;
        if (budget_.hit_limit()) return {};
        if (cost_limit_.is_finite()) {
            return cost_limit_.allows(costs::cost_along(terrain_, path)) ? std::move(path) : Polyline{};
        }
        if (path.empty()) workspace_.note_failure(query_.starts);
        return path;
    }

    // Whether earlier failures show that there is no path. They are not used where skipping the search would change
    // the answer: a trace would be empty, and the status would be `no_path` in place of `limit`.
    bool are_disconnected(std::span<const Point> goals) {
        return max_expansions_ == 0 && search_.recorder == nullptr &&
               workspace_.are_disconnected(query_.starts, goals, budget_);
    }

    Polyline search_nearest_to(std::span<const Point> goals) {
        // If all the goals are walls, first try the usable cells that are nearest to them. One of those can usually be
        // reached, which avoids finding every reachable cell.
        const auto is_usable = [&](Cell cell) { return terrain_.usable().test(cell); };
        if (std::ranges::none_of(goals, [&](Point goal) { return terrain_.is_usable(goal); })) {
            Polyline path = search_for(nearest_cells(is_usable, goals));
            if (!path.empty() || budget_.hit_limit()) return path;
        }
        return search_for(nearest_reachable(goals));
    }

    std::vector<Point> nearest_reachable(std::span<const Point> goals) {
        if (!cost_limit_.is_finite()) {
            const Components::Set components = workspace_.components().explore(query_.starts, budget_);
            const auto is_reachable = [&](Cell cell) { return components.contains(cell); };
            return nearest_cells(is_reachable, goals);
        }
        CellLabels& labels = workspace_.labels();
        costs::label_all_within(search_, labels);
        const auto is_in_range = [&](Cell cell) { return cost_limit_.allows(costs::cost_in(terrain_, labels, cell)); };
        return nearest_cells(is_in_range, goals);
    }

    template <class Accepts>
    [[nodiscard]] std::vector<Point> nearest_cells(Accepts accepts, std::span<const Point> goals) const {
        const auto may_end_at = [&](Cell cell) {
            return accepts(cell) && !(workspace_.has_thin_walls && is_doorway(terrain_.usable().point(cell)));
        };
        return options::nearest_cells(terrain_, may_end_at, goals, budget_);
    }

    // Only weighted terrain needs this. On unweighted terrain no other path ties with a straight line.
    void prefer_straight_line(Polyline& path) const {
        const Polyline line{path.front(), path.back()};
        const Point gap = line[1] - line[0];
        const bool is_diagonal = std::abs(gap.x) == std::abs(gap.y) && terrain_.rules().moves == Moves::eight;
        if ((gap.x == 0 || gap.y == 0 || is_diagonal) && options::has_line_of_sight(terrain_, line[0], line[1]) &&
            costs::cost_along(terrain_, line) <= with_tolerance(costs::cost_along(terrain_, path))) {
            path = line;
        }
    }

    [[nodiscard]] Result result_of(Polyline path) const {
        Result result{.status = budget_.hit_limit() ? Status::limit : Status::no_path,
                      .algorithm = algorithm_,
                      .expanded = budget_.count()};
        if (path.empty()) return result;
        const bool is_weighted = terrain_.is_weighted();
        const StepLengths& lengths = terrain_.lengths();
        const double weighted_cost = is_weighted ? costs::cost_along(terrain_, path) : 0;
        if (query_.smooth) result.waypoints = options::smoothed(terrain_, every_cell(path), budget_);
        const bool is_measured = query_.smooth || !terrain_.rules().cell_size.is_square();
        const double measured_length = is_measured ? lengths.along(query_.smooth ? result.waypoints : path) : 0;
        set_path(result, std::move(path), query_.path_form);
        result.cost = costs::require_finite(is_weighted ? weighted_cost : result.cost * terrain_.cost_scale());
        result.length = is_measured ? measured_length : result.length * lengths.scale();
        result.exact = algorithm_ != Algorithm::plain_dfs;
        result.status = status_;
        return result;
    }

    Workspace& workspace_;
    const Terrain& terrain_;
    const Query& query_;
    const AlgorithmInfo& info_;
    CostLimit cost_limit_;
    std::uint64_t max_expansions_;
    ExpansionBudget budget_;
    Search search_;
    Algorithm algorithm_ = info_.algorithm;
    // The status to report if a path is found.
    Status status_ = Status::found;
};

}  // namespace

Result plan(Workspace& workspace, const Query& query, const Control& control, const Recorder* recorder) {
    return Planner(workspace, query, control, recorder).answer();
}

std::vector<Leg> plan_legs(Workspace& workspace, const Query& query, DirectionSet next_directions,
                           const Control& control) {
    return Planner(workspace, query, control, nullptr).legs(next_directions);
}

}  // namespace mazepath::detail::search
