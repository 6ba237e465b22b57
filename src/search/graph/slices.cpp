#include "search/graph/slices.hpp"

#include <algorithm>
#include <cmath>

#include "search/costs/path_costs.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {

GraphEngine::Slices::Slices(GraphEngine& engine, const Problem& problem)
    : engine_(engine),
      problem_(problem),
      task_(sliced_task()),
      run_(begin_run(engine.graph_, engine.distance_bound_, task_, scratch_)),
      cells_(engine.graph_, task_, scratch_.labels),
      nearest_(engine.distance_bound_, task_.goals),
      budget_(problem.max_expansions, unwatched_) {}

Task GraphEngine::Slices::sliced_task() {
    Task task = engine_.path_task(problem_);
    // Under a limit, estimates leave out cells that may be the nearest.
    task.uses_heuristic = problem_.algorithm != Algorithm::dijkstra && !problem_.goal_keys &&
                          !(problem_.nearest && std::isfinite(problem_.max_cost));
    task.settled = &settled_;
    return task;
}

void GraphEngine::Slices::advance(std::uint64_t expansions, const Control& control) {
    while (expansions > 0 && !is_done_) {
        control.poll(budget_.count(), 0);
        const std::uint64_t entries = std::min<std::uint64_t>(expansions, 4096);
        expansions -= entries;
        // A search that runs out of memory is left half done, and must not go on.
        is_done_ = true;
        std::unique_ptr<Run> run = std::move(run_);
        is_done_ = !run->advance(entries, budget_);
        run_ = std::move(run);
        for (const Slot slot : settled_)
            cells_.if_path_ends(slot, [&](Slot, Place place, double cost) { nearest_.show(slot, place, cost); });
        settled_.clear();
    }
}

Result GraphEngine::Slices::result() const {
    Result result{.algorithm = task_.uses_heuristic ? Algorithm::astar : Algorithm::dijkstra,
                  .expanded = budget_.count()};
    if (!run_ || budget_.hit_limit() || run_->outcome().is_out_of_states) {
        result.status = Status::limit;
        return result;
    }
    const std::optional<Slot> goal = is_done_ ? run_->outcome().goal : std::nullopt;
    if (is_done_ && !goal && (!problem_.nearest || task_.goals.empty())) return result;
    result.status = goal ? Status::found : Status::nearest;
    const std::optional<Slot> last = goal ? goal : nearest_.best();
    describe_path(engine_.graph_,
                  last ? path_to_state(*last) : GraphPath{{{task_.starts.front(), StateLabels::as_start}}}, problem_,
                  result);
    result.exact = is_done_;
    return result;
}

// Under flat rules the cost is summed as the grid engine sums it, so that both agree to the last bit.
GraphPath GraphEngine::Slices::path_to_state(Slot slot) const {
    GridGraph& graph = engine_.graph_;
    GraphPath path = path_to(graph, scratch_.labels, slot);
    straighten(graph, engine_.distance_bound_, task_, path);
    if (graph.rules().features_on(graph.map()).has_any(graph_features)) return path;
    std::vector<Point> cells;
    cells.reserve(path.nodes.size());
    for (const GraphPath::Node& node : path.nodes) cells.push_back(node.place.flat());
    const GridRules& flat = graph.rules().grid;
    path.cost = costs::cost_along(
        Terrain(graph.map().grid, {flat.moves, flat.cut_corners, flat.step_cost, 0, flat.cell_size}), cells);
    return path;
}

}  // namespace mazepath::detail::search::graph
