#include "search/eikonal/eikonal_engine.hpp"

#include <algorithm>
#include <cmath>

#include "map/cost_limit.hpp"
#include "search/eikonal/eikonal_field.hpp"

namespace mazepath::detail::search::eikonal {
namespace {

// The straight way to the box around the goals, over the cheapest and smallest cells. A cell depends on neighbours
// well to the side of its line, so a full estimate would have tiles visited too early, and then over and over.
sweep::AddRemaining estimates_for(const graph::GridGraph& graph, std::span<const Place> goals) {
    const CellSize& size = graph.rules().grid.cell_size;
    const StepLengths rows(size);
    const std::array sides{rows.least({1, 0}, Moves::four) * rows.scale(),
                           rows.least({0, 1}, Moves::four) * rows.scale(), size.z};
    Extent box{goals.front(), goals.front()};
    for (const Place goal : goals) box.include({goal, goal});
    return sweep::adding([sides, box, rate = 0.7 * graph.map().grid.costs().range().low](Place cell) {
        double sum = 0;
        for (std::size_t i = 0; const auto axis : {&Place::x, &Place::y, &Place::z}) {
            const double gap = std::max({box.low.*axis - cell.*axis, cell.*axis - box.high.*axis, 0}) * sides[i++];
            sum += gap * gap;
        }
        return rate * std::sqrt(sum);
    });
}

// A vertex on a boundary counts as just within a usable cell beside it.
std::optional<FinePlace> to_fine(const LineCosts& lines, Vertex vertex) {
    const auto fine = [](double at) { return std::llround((at + 0.5) * FinePlace::a_cell); };
    std::optional<FinePlace> found;
    each_place({2, 2, 2}, [&](Place side) {
        FinePlace point{{fine(vertex.x), fine(vertex.y), fine(vertex.z)}};
        for (std::size_t axis = 0; const std::int32_t way : {side.x, side.y, side.z}) {
            std::int64_t& at = point.at[axis++];
            at += at % FinePlace::a_cell == 0 ? 2 * way - 1 : 0;
        }
        if (!found && lines.may_bend_at(point)) found = point;
    });
    return found;
}

}  // namespace

Trace EikonalEngine::find_path(const Problem& problem, const Control& control) {
    Trace trace{.result = {.algorithm = Algorithm::dijkstra}};
    Result& result = trace.result;
    if (problem.goals.empty()) return trace;
    ExpansionBudget budget(problem.max_expansions, control);
    const std::optional<Place> goal =
        spread_toward(folded(problem.starts), folded(problem.goals), problem.max_cost, budget);
    result.expanded = budget.count();
    if (budget.hit_limit()) result.status = Status::limit;
    if (budget.hit_limit() || !goal) return trace;
    const FineLine line = line_to(*goal, problem, budget, control);
    if (!CostLimit(problem.max_cost).allows(line.cost)) return trace;
    const LineCosts lines(graph());
    result.status = Status::found;
    result.cost = line.cost;
    result.steps = std::ssize(line.points) - 1;
    result.start = map_.frame.unfolded(line.points.front().cell());
    result.goal = map_.frame.unfolded(line.points.back().cell());
    result.length = 0;
    for (std::size_t i = 0; i < line.points.size(); ++i) {
        if (i > 0) result.length += lines.length(line.points[i - 1], line.points[i]);
        if (problem.path_form != PathForm::none) result.line.push_back(line.points[i].vertex());
    }
    return trace;
}

// One field serves all the goals of a start.
std::vector<double> EikonalEngine::distances(const Problem& problem, const Control& control) {
    std::vector<double> costs;
    for (const Point start : problem.starts) {
        ExpansionBudget budget(0, control);
        const std::vector<Place> goals = folded(problem.goals);
        spread_toward(folded({&start, 1}), std::span(goals).first(goals.size() == 1 ? 1 : 0), problem.max_cost, budget);
        for (std::size_t i = 0; i < goals.size(); ++i) {
            const Problem ends{{.starts = {start}, .goals = {problem.goals[i]}}};
            const double cost =
                field_->cost(goals[i]) < HUGE_VAL ? line_to(goals[i], ends, budget, control).cost : HUGE_VAL;
            costs.push_back(CostLimit(problem.max_cost).allows(cost) ? cost : HUGE_VAL);
        }
    }
    return costs;
}

std::optional<Place> EikonalEngine::spread_toward(std::span<const Place> starts, std::span<const Place> goals,
                                                  double max_cost, ExpansionBudget& budget) {
    graph::GridGraph& cells = graph();
    if (!field_) field_ = std::make_unique<sweep::TileStore>(sweep::Tiling(cells));
    field_->clear();
    // The limit is on the line. On rough ground, that may cost much less than the field says.
    sweep::Wave wave{.graph = cells, .budget = budget, .starts = starts, .goals = goals, .max_cost = 4 * max_cost};
    if (!goals.empty()) wave.add_remaining = estimates_for(cells, goals);
    return spread(wave, starts.size(), *field_);
}

// The field is nowhere above the cost of the best path of steps. So that path is needed only if the line costs more
// than the field says, or if the descent gets stuck.
FineLine EikonalEngine::line_to(Place goal, const Problem& ends, const ExpansionBudget& budget,
                                const Control& control) {
    const LineCosts lines(graph());
    const std::vector<Place> turns = descend(lines, *field_, goal, budget);
    FineLine line;
    if (std::ranges::count(ends.starts, map_.frame.unfolded(turns.front())) > 0) line = tighten(lines, turns, budget);
    if (line.cost <= with_tolerance(field_->cost(goal))) return line;
    const Result steps = GraphEngine::find_path({{.starts = ends.starts, .goals = ends.goals}}, control).result;
    return steps.cost < line.cost ? tighten(lines, folded(steps.path), budget) : line;
}

Field EikonalEngine::field(const Problem& problem, const Control& control) {
    const std::vector<Place> starts = folded(problem.origins());
    ExpansionBudget budget(0, control, usable().count());
    Field field = eikonal_field({.graph = graph(),
                                 .budget = budget,
                                 .starts = starts,
                                 .start_costs = problem.start_costs,
                                 .max_cost = with_tolerance(problem.max_cost),
                                 .threads = problem.threads},
                                starts.size() - problem.listed_start_costs, problem.sources);
    field.toward_goals = problem.is_toward_goals();
    return field;
}

std::vector<ReachedCell> EikonalEngine::reach(const Problem& problem, const Control& control) {
    const Field whole = field(problem, control);
    std::vector<ReachedCell> cells;
    each_place(whole.size(), [&](Place place) {
        const std::size_t at = index_of(place, whole.size());
        if (whole.costs[at] < HUGE_VAL)
            cells.push_back({map_.frame.unfolded(place), whole.costs[at], whole.step(whole.flow[at], at)});
    });
    return cells;
}

bool EikonalEngine::is_walkable(std::span<const Point> path) {
    std::vector<Vertex> line(path.size());
    std::ranges::transform(folded(path), line.begin(), centre_of);
    return is_line_walkable(line);
}

bool EikonalEngine::is_line_walkable(std::span<const Vertex> line) {
    const LineCosts lines(graph());
    std::optional<FinePlace> last;
    for (const Vertex vertex : line) {
        const std::optional<FinePlace> next = to_fine(lines, vertex);
        if (!next || (last && lines.cost(*last, *next) == HUGE_VAL)) return false;
        last = next;
    }
    return last.has_value();
}

}  // namespace mazepath::detail::search::eikonal
