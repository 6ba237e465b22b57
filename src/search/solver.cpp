// The public solver: keeps its workspace in step with the grid, and hands each call on.
#include "mazepath/solver.hpp"

#include "map/checked_ends.hpp"
#include "search/fields/cheapest_starts.hpp"
#include "search/fields/whole_field.hpp"
#include "search/options/straight_lines.hpp"
#include "search/planner.hpp"

namespace mazepath {

namespace search = detail::search;
using detail::ReachedCell;
using detail::Travel;

class Solver::Engine {
public:
    Engine(const Grid& grid, const Rules& rules, unsigned threads)
        : grid_(grid), rules_(detail::checked_rules(rules)), threads_(threads) {}

    search::Workspace& workspace(Travel travel = Travel::forward) {
        if (rules_.step_cost == StepCost::average || !detail::is_weighted(grid_, rules_)) travel = Travel::forward;
        std::unique_ptr<search::Workspace>& kept = travel == Travel::forward ? workspace_ : backward_;
        // Held aside meanwhile, so that one left half patched by an exception is never used.
        std::unique_ptr<search::Workspace> current = std::move(kept);
        if (current && !current->catch_up()) current.reset();
        if (!current) has_step_numbers_ = false;
        kept = current ? std::move(current)
                       : std::make_unique<search::Workspace>(grid_, rules_, detail::best_processor(), travel);
        return *kept;
    }

    Result find_path(const Query& query, const Control& control, const search::Recorder* recorder) {
        Result result = search::plan(scratch(), query, control, recorder);
        has_step_numbers_ = (result.algorithm == Algorithm::dfs || result.algorithm == Algorithm::backtrack) &&
                            !query.fewest_turns && result.expanded > 0 && (result.has_path() || !query.nearest);
        return result;
    }

    // For work that overwrites the labels.
    search::Workspace& scratch() {
        has_step_numbers_ = false;
        return workspace();
    }

    // The same, for a search that spreads from these goals.
    search::Workspace& scratch_toward(std::span<const Point> goals) {
        has_step_numbers_ = false;
        search::Workspace& backward = workspace(Travel::backward);
        if (goals.empty()) throw InputError(Message{"there is no goal; give ", Option::goal}, ErrorCode::unknown_ends);
        for (const Point goal : goals) detail::require_usable(backward.terrain(), "the goal", goal);
        return backward;
    }

    [[nodiscard]] unsigned threads() const { return threads_; }

    [[nodiscard]] std::optional<Field> step_numbers() const {
        if (!has_step_numbers_ || !workspace_) return std::nullopt;
        return search::fields::step_numbers(workspace_->labels());
    }

private:
    const Grid& grid_;
    Rules rules_;
    unsigned threads_;
    std::unique_ptr<search::Workspace> workspace_;
    std::unique_ptr<search::Workspace> backward_;
    bool has_step_numbers_ = false;
};

Solver::Solver(const Grid& grid, const Rules& rules, unsigned threads)
    : engine_(std::make_unique<Engine>(grid, rules, threads)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Result Solver::find_path(const Query& query, const Control& control) {
    return engine_->find_path(query, control, nullptr);
}

Result Solver::find_path(Point start, Point goal) { return find_path({.starts = {start}, .goals = {goal}}); }

Trace Solver::record(const Query& query, std::size_t max_events, const Control& control) {
    Trace trace;
    const search::Recorder recorder(engine_->workspace().terrain(), trace, max_events);
    trace.result = engine_->find_path(query, control, &recorder);
    return trace;
}

Field Solver::field(std::span<const Point> starts, double max_cost, const Control& control) {
    return search::fields::whole_field(engine_->scratch(),
                                       {.starts = {starts.begin(), starts.end()}, .max_cost = max_cost},
                                       engine_->threads(), control);
}

Field Solver::field(Point start, double max_cost, const Control& control) {
    return field({&start, 1}, max_cost, control);
}

Field Solver::field_to(std::span<const Point> goals, double max_cost, const Control& control) {
    Field field = search::fields::whole_field(engine_->scratch_toward(goals),
                                              {.starts = {goals.begin(), goals.end()}, .max_cost = max_cost},
                                              engine_->threads(), control);
    field.toward_goals = true;
    return field;
}

std::vector<ReachedCell> Solver::reach_to(std::span<const Point> goals, double max_cost, const Control& control) {
    return search::fields::reached_cells(engine_->scratch_toward(goals),
                                         {.starts = {goals.begin(), goals.end()}, .max_cost = max_cost}, control);
}

std::vector<ReachedCell> Solver::reach(std::span<const Point> starts, double max_cost, const Control& control) {
    return search::fields::reached_cells(engine_->scratch(),
                                         {.starts = {starts.begin(), starts.end()}, .max_cost = max_cost}, control);
}

Field Solver::corridor(const Query& query, const Control& control) {
    return search::fields::corridor(engine_->scratch(), query, engine_->threads(), control);
}

void Solver::add_sources(Field& field, std::span<const Point> starts, const Control& control) {
    const detail::Terrain& terrain =
        engine_->workspace(field.toward_goals ? Travel::backward : Travel::forward).terrain();
    detail::check_starts(terrain, starts);
    if (Point{field.width, field.height} != terrain.size() ||
        std::ssize(field.costs) != std::int64_t{field.width} * field.height) {
        throw InputError("the field is of another grid");
    }
    field.sources = search::fields::cheapest_starts(terrain, field, starts, control);
}

std::optional<Field> Solver::step_numbers() const { return engine_->step_numbers(); }

bool Solver::is_walkable(std::span<const Point> path) {
    return search::options::is_walkable(engine_->workspace().terrain(), path);
}

bool Solver::is_usable(Point cell) { return engine_->workspace().terrain().is_usable(cell); }

bool Solver::has_line_of_sight(Point from, Point to) {
    return search::options::has_line_of_sight(engine_->workspace().terrain(), from, to);
}

bool Solver::are_connected(Point start, Point goal, const Control& control) {
    search::Workspace& workspace = engine_->workspace();
    const detail::Terrain& terrain = workspace.terrain();
    return terrain.is_usable(start) && terrain.is_usable(goal) &&
           workspace.regions()
               .explore({&start, 1}, search::ExpansionBudget(0, control))
               .contains(terrain.usable().cell(goal));
}

}  // namespace mazepath
