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
        show_settled_cells();
    }
    check_best_path();
}

void GraphEngine::Slices::show_settled_cells() {
    for (const Slot slot : settled_)
        cells_.if_path_ends(slot, [&](Slot, Place place, double cost) { nearest_.show(slot, place, cost); });
    settled_.clear();
}

void GraphEngine::Slices::follow_edits() {
    GridGraph& graph = engine_.graph_;
    graph.catch_up();
    if (!run_) return;
    const Body body = body_under(graph.rules().grid);
    const auto cells_in = [&](double length, std::int32_t most) {
        return static_cast<std::int32_t>(
            std::min<double>(body.is_one_cell() && length == 0 ? 0 : length + body.side + 1, most));
    };
    const Point margin{cells_in(body.radius, graph.size().x), cells_in(body.radius / body.row_height, graph.size().y)};
    std::vector<Point> edits;
    const Journal& journal = graph.map().grid.journal();
    const bool are_listed =
        journal.replay(std::exchange(edits_seen_, journal.now()), [&](Point cell) { edits.push_back(cell); });
    const std::uint64_t links = graph.map().links.version();
    const bool has_same_links = std::exchange(links_seen_, links) == links;
    const double cells_near = (2.0 * margin.x + 1) * (2.0 * margin.y + 1) * static_cast<double>(edits.size());
    const std::size_t queued = scratch_.queue.size();
    const std::size_t slots = scratch_.labels.costs.size();
    if (are_listed && has_same_links && (graph.rules().is_stateful() || cells_near < static_cast<double>(slots))) {
        for (const Point edited : edits) review_steps_near(edited, margin);
    } else {
        for (Slot slot = StateLabels::block; slot < slots && !is_spoilt_; ++slot) {
            if (std::isfinite(scratch_.labels.costs[slot])) review_steps_from(scratch_.labels.cell(slot));
        }
    }
    show_settled_cells();
    is_spoilt_ = is_spoilt_ || !run_->has_valid_heuristic() || (is_done_ && scratch_.queue.size() > queued);
    has_met_edits_ = true;
    check_best_path();
}

// An edit changes which cells are usable within the margin, and so the steps out of those cells and into them.
void GraphEngine::Slices::review_steps_near(Point edited, Point margin) {
    const GridGraph& graph = engine_.graph_;
    const Frame& frame = graph.map().frame;
    const auto review = [&](Place place) {
        if (is_inside(place, graph.size())) review_steps_from(graph.cell(place));
    };
    each_place({2 * margin.x + 1, 2 * margin.y + 1, 1}, [&](Place offset) {
        const Place place = graph.moved(frame.folded(edited), offset - to_place(margin));
        if (!is_inside(place, graph.size())) return;
        review(place);
        for (const Step& step : graph.stencil().at(place).steps) review(graph.moved(place, step.back));
        const Links::Ends* const entrances = graph.map().links.entrances(graph.map().to_user(frame.unfolded(place)));
        for (const auto& link : entrances != nullptr ? *entrances : Links::Ends()) review(graph.vertex_of(link.first));
    });
}

// The labels of an agent with states cannot be repaired one cell at a time, and a search that has not yet advanced has
// nothing to repair.
void GraphEngine::Slices::review_steps_from(Cell cell) {
    const StateLabels& labels = scratch_.labels;
    if (!labels.has_reached(cell)) return;
    if (engine_.graph_.rules().is_stateful() || budget_.count() == 0) {
        is_spoilt_ = true;
    } else if (const Slot slot = labels.find(0, cell); (labels.step_ids[slot] & StateLabels::settled) != 0) {
        run_->expand_again(slot);
    }
}

void GraphEngine::Slices::check_best_path() {
    if (!has_met_edits_ || is_spoilt_ || engine_.graph_.rules().is_stateful()) return;
    const std::optional<Slot> last = last_state();
    if (!last) return;
    const GraphPath path = path_to(engine_.graph_, scratch_.labels, *last);
    is_spoilt_ = cost_now(engine_.graph_, path) > with_tolerance(path.cost);
}

// Where the path of the result ends, if it has any steps.
std::optional<Slot> GraphEngine::Slices::last_state() const {
    if (is_done_ && run_ && (run_->outcome().goal || !problem_.nearest)) return run_->outcome().goal;
    return nearest_.best();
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
    const std::optional<Slot> last = last_state();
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
    if (has_met_edits_ && !graph.rules().is_stateful()) path.cost = cost_now(graph, path);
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
