// The public solver: keeps its workspace in step with the grid, and hands each call on.
#include "mazepath/solver.hpp"

#include <cmath>

#include "grid/checked_ends.hpp"
#include "search/costs/dijkstra.hpp"
#include "search/costs/path_costs.hpp"
#include "search/options/straight_lines.hpp"
#include "search/planner.hpp"

namespace mazepath {

namespace search = detail::search;

namespace {

// `cost_of` turns the key of a labelled cell into its cost, or into infinity to leave the cell out.
template <class CostOf>
Field field_of(const search::CellLabels& labels, CostOf cost_of) {
    Field field{.width = labels.layout().width(), .height = labels.layout().height()};
    const auto width = static_cast<std::size_t>(field.width);
    detail::reserve_for_full_use(field.costs, width * field.height);
    detail::reserve_for_full_use(field.flow, width * field.height);
    for (std::int32_t y = 0; y < field.height; ++y) {
        field.costs.resize(field.costs.size() + width, std::numeric_limits<double>::infinity());
        field.flow.resize(field.flow.size() + width, Field::no_flow);
        double* const costs = &field.costs[y * width];
        std::uint8_t* const flow = &field.flow[y * width];
        labels.for_each_in_row(y, [&](std::size_t x, search::Key key, detail::Direction way_back) {
            costs[x] = cost_of(key);
            if (std::isfinite(costs[x])) flow[x] = static_cast<std::uint8_t>(way_back);
        });
    }
    return field;
}

}  // namespace

class Solver::Engine {
public:
    Engine(const Grid& grid, const Rules& rules) : grid_(grid), rules_(detail::checked_rules(rules)) {}

    search::Workspace& workspace() {
        // Held aside meanwhile, so that one left half patched by an exception is never used.
        std::unique_ptr<search::Workspace> current = std::move(workspace_);
        if (current && !current->catch_up()) current.reset();
        if (!current) has_step_numbers_ = false;
        workspace_ = current ? std::move(current) : std::make_unique<search::Workspace>(grid_, rules_);
        return *workspace_;
    }

    Result find_path(const Query& query, const Control& control, const search::Recorder* recorder) {
        has_step_numbers_ = false;
        Result result = search::plan(workspace(), query, control, recorder);
        has_step_numbers_ = (result.algorithm == Algorithm::dfs || result.algorithm == Algorithm::backtrack) &&
                            !query.fewest_turns && result.expanded > 0 && (result.has_path() || !query.nearest);
        return result;
    }

    Field field(std::span<const Point> starts, double max_cost, const Control& control) {
        has_step_numbers_ = false;
        search::Workspace& space = workspace();
        detail::check_starts(space.terrain(), starts);
        const detail::CostLimit limit(max_cost);
        search::Meter meter(0, control);
        const double unit = space.terrain().cost_unit();
        const search::Search search{space.terrain(),     starts, space.goals(),
                                    limit.highest(unit), meter,  space.processor()};
        if (!limit.is_finite()) space.labels().expect_full_use();
        search::costs::label_all_within(search, space.labels());
        return search::costs::with_costs(space.terrain(), [&](const auto& costs) {
            return field_of(space.labels(), [&](search::Key key) {
                const double cost = costs.cost(key) * unit;
                search::costs::require_finite(cost);
                return limit.allows(cost) ? cost : std::numeric_limits<double>::infinity();
            });
        });
    }

    [[nodiscard]] std::optional<Field> step_numbers() const {
        if (!has_step_numbers_ || !workspace_) return std::nullopt;
        return field_of(workspace_->labels(), [](search::Key key) { return static_cast<double>(key); });
    }

private:
    const Grid& grid_;
    Rules rules_;
    std::unique_ptr<search::Workspace> workspace_;
    bool has_step_numbers_ = false;
};

Solver::Solver(const Grid& grid, const Rules& rules) : engine_(std::make_unique<Engine>(grid, rules)) {}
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
    return engine_->field(starts, max_cost, control);
}

Field Solver::field(Point start, double max_cost, const Control& control) {
    return field({&start, 1}, max_cost, control);
}

std::optional<Field> Solver::step_numbers() const { return engine_->step_numbers(); }

bool Solver::is_walkable(std::span<const Point> path) {
    return search::options::is_walkable(engine_->workspace().terrain(), path);
}

bool Solver::is_usable(Point cell) { return engine_->workspace().terrain().is_usable(cell); }

}  // namespace mazepath
