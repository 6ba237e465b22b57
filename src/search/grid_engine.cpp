#include "search/grid_engine.hpp"

#include "search/fields/cheapest_starts.hpp"
#include "search/fields/whole_field.hpp"
#include "search/options/path_options.hpp"
#include "search/planner.hpp"

namespace mazepath::detail::search {

Algorithm GridEngine::algorithm_for(Algorithm wanted) const {
    return choose_algorithm(wanted, rules_, map_.grid).algorithm;
}

Trace GridEngine::find_path(const Problem& problem, const Control& control) {
    has_step_numbers_ = false;
    Workspace& scratch = workspace();
    Trace trace;
    std::optional<Recorder> recorder;
    if (problem.max_events) recorder.emplace(scratch.terrain(), trace, *problem.max_events);
    const Result& result = trace.result = plan(scratch, problem, control, recorder ? &*recorder : nullptr);
    has_step_numbers_ = is_textbook(result.algorithm) && result.algorithm != Algorithm::bfs && !problem.fewest_turns &&
                        result.expanded > 0 && (result.has_path() || !problem.nearest);
    return trace;
}

Field GridEngine::field(const Problem& problem, const Control& control) {
    Workspace& scratch = workspace_of_field(problem);
    Field field = fields::whole_field(scratch, {.starts = problem.origins(), .max_cost = problem.max_cost},
                                      problem.threads, control);
    field.toward_goals = problem.is_toward_goals();
    if (problem.sources) {
        field.sources = fields::cheapest_starts(scratch.graph(), field, to_places(problem.origins()), {},
                                                scratch.terrain().lengths().scale(), ExpansionBudget(0, control));
    }
    return field;
}

std::vector<ReachedCell> GridEngine::reach(const Problem& problem, const Control& control) {
    return fields::reached_cells(workspace_of_field(problem),
                                 {.starts = problem.origins(), .max_cost = problem.max_cost}, control);
}

bool GridEngine::is_walkable(std::span<const Point> path) { return options::is_walkable(terrain(), path); }

bool GridEngine::are_connected(Point start, Point goal, const Control& control) {
    return workspace().components().explore({&start, 1}, ExpansionBudget(0, control)).contains(usable().cell(goal));
}

std::int64_t GridEngine::count_components() { return map::count_components(terrain()); }

Workspace& GridEngine::workspace(Travel travel) {
    if (rules_.step_cost == StepCost::average || !is_weighted(map_.grid, rules_)) travel = Travel::forward;
    std::unique_ptr<Workspace>& kept = workspaces_.at(static_cast<std::size_t>(travel));
    // The workspace is moved out while it is patched, so that an exception cannot leave a half-patched one in use.
    std::unique_ptr<Workspace> current = std::move(kept);
    if (!current || !current->catch_up()) {
        has_step_numbers_ = false;
        current.reset();
        current = std::make_unique<Workspace>(map_.grid, rules_, best_processor(), travel);
        current->has_thin_walls = map_.frame.thin_walls;
    }
    return *(kept = std::move(current));
}

std::optional<Field> GridEngine::step_numbers() const {
    if (!has_step_numbers_ || !workspaces_[0]) return std::nullopt;
    return fields::step_numbers(workspaces_[0]->labels());
}

Workspace& GridEngine::workspace_of_field(const Problem& problem) {
    has_step_numbers_ = false;
    return workspace(problem.travel());
}

}  // namespace mazepath::detail::search
