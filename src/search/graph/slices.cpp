#include "search/graph/slices.hpp"

#include <algorithm>
#include <cmath>

#include "search/costs/path_costs.hpp"
#include "search/graph/straightening.hpp"

namespace mazepath::detail::search::graph {

GraphSolver::Slices::Slices(GraphSolver& solver, const MapQuery& query)
    : solver_(solver),
      query_(query),
      task_(checked_task()),
      run_(begin_run(solver.space_, solver.gauge_, task_, scratch_)),
      cells_(solver.space_, task_, scratch_.labels),
      nearest_(solver.gauge_, task_.goals),
      meter_(query.max_expansions, unwatched_) {}

Task GraphSolver::Slices::checked_task() {
    solver_.check_options(query_);
    if (!query_.via.empty()) refuse_together({"a sliced search"}, {Option::via});
    Task task = solver_.path_task(query_);
    // Under a limit, estimates leave out cells that may be the nearest.
    task.aims = query_.algorithm != Algorithm::dijkstra && !query_.goal_keys &&
                !(query_.nearest && std::isfinite(query_.max_cost));
    task.settled = &settled_;
    return task;
}

void GraphSolver::Slices::advance(std::uint64_t budget, const Control& control) {
    while (budget > 0 && !is_done_) {
        control.poll(meter_.count(), 0);
        const std::uint64_t entries = std::min<std::uint64_t>(budget, 4096);
        budget -= entries;
        // A search that runs out of memory is left half done, and must not go on.
        is_done_ = true;
        std::unique_ptr<Run> run = std::move(run_);
        is_done_ = !run->advance(entries, meter_);
        run_ = std::move(run);
        for (const Slot slot : settled_)
            cells_.if_path_ends(slot, [&](Slot, Place place, double cost) { nearest_.show(slot, place, cost); });
        settled_.clear();
    }
}

MapResult GraphSolver::Slices::result() const {
    MapResult result{.algorithm = task_.aims ? Algorithm::astar : Algorithm::dijkstra, .expanded = meter_.count()};
    if (!run_ || meter_.hit_limit() || run_->outcome().is_out_of_states) {
        result.status = Status::limit;
        return result;
    }
    const std::optional<Slot> goal = is_done_ ? run_->outcome().goal : std::nullopt;
    if (is_done_ && !goal && (!query_.nearest || task_.goals.empty())) return result;
    result.status = goal ? Status::found : Status::nearest;
    const std::optional<Slot> last = goal ? goal : nearest_.best();
    solver_.describe(last ? trail_to_state(*last) : Trail{{{task_.starts.front(), StateLabels::as_start}}}, query_,
                     result);
    result.exact = is_done_;
    return result;
}

// Under flat rules its cost is added up as the flat searches do, so as to be theirs to the last bit.
Trail GraphSolver::Slices::trail_to_state(Slot slot) const {
    Space& space = solver_.space_;
    Trail trail = trail_to(space, scratch_.labels, slot);
    straighten(space, solver_.gauge_, task_, trail);
    if (space.movement().beyond_flat_search(space.map())) return trail;
    std::vector<Point> cells;
    cells.reserve(trail.stops.size());
    for (const Trail::Stop& stop : trail.stops) cells.push_back(stop.place.flat());
    const Rules& flat = space.movement().flat;
    trail.cost = costs::cost_along(
        Terrain(space.map().grid, {flat.moves, flat.cut_corners, flat.step_cost, 0, flat.cell_size}), cells);
    return trail;
}

}  // namespace mazepath::detail::search::graph
