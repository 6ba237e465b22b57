// The public solver: keeps its workspace in step with the grid, and hands each call on.
#include "mazepath/solver.hpp"

#include <cmath>

#include "grid/clearance.hpp"
#include "search/costs.hpp"
#include "search/ends.hpp"
#include "search/lines.hpp"
#include "search/plain.hpp"
#include "search/planner.hpp"

namespace mazepath {
namespace {

// `cost_of` turns the key of a labelled cell into its cost, or into infinity to leave the cell out.
template <class CostOf>
Field field_of(const detail::Labels& labels, CostOf cost_of) {
    Field field{.width = labels.layout().width(), .height = labels.layout().height()};
    const auto width = static_cast<std::size_t>(field.width);
    detail::reserve_for_full_use(field.costs, width * field.height);
    detail::reserve_for_full_use(field.flow, width * field.height);
    for (std::int32_t y = 0; y < field.height; ++y) {
        field.costs.resize(field.costs.size() + width, std::numeric_limits<double>::infinity());
        field.flow.resize(field.flow.size() + width, Field::no_flow);
        double* const costs = &field.costs[y * width];
        std::uint8_t* const flow = &field.flow[y * width];
        labels.for_each_in_row(y, [&](std::size_t x, detail::Key key, detail::Direction way_back) {
            costs[x] = cost_of(key);
            if (std::isfinite(costs[x])) flow[x] = static_cast<std::uint8_t>(way_back);
        });
    }
    return field;
}

}  // namespace

class Solver::Engine {
public:
    Engine(const Grid& grid, const Rules& rules) : grid_(grid), rules_(rules) { detail::check_rules(rules); }

    detail::Workspace& workspace() {
        // Held aside meanwhile, so that one left half patched by an exception is never used.
        std::unique_ptr<detail::Workspace> current = std::move(workspace_);
        if (current && !current->catch_up()) current.reset();
        if (!current) has_step_numbers_ = false;
        workspace_ = current ? std::move(current) : std::make_unique<detail::Workspace>(grid_, rules_);
        return *workspace_;
    }

    Result find_path(const Query& query, const Control& control, const detail::Recorder* recorder) {
        has_step_numbers_ = false;
        Result result = detail::plan(workspace(), query, control, recorder);
        has_step_numbers_ = (result.algorithm == Algorithm::dfs || result.algorithm == Algorithm::backtrack) &&
                            !query.fewest_turns && result.expanded > 0 && (result.has_path() || !query.nearest);
        return result;
    }

    Field field(std::span<const Point> starts, double max_cost, const Control& control) {
        has_step_numbers_ = false;
        detail::Workspace& space = workspace();
        detail::check_starts(space.terrain(), starts);
        detail::check_max_cost(max_cost);
        detail::Meter meter(0, control);
        const detail::Search search{space.terrain(), starts,           space.goals(), detail::with_rounding(max_cost),
                                    meter,           space.processor()};
        if (std::isinf(max_cost)) space.labels().expect_full_use();
        detail::label_all_within(search, space.labels());
        return detail::with_costs(space.terrain(), [&](const auto& costs) {
            return field_of(space.labels(), [&](detail::Key key) {
                const double cost = costs.cost(key);
                detail::require_finite(cost);
                return cost <= search.max_cost ? cost : std::numeric_limits<double>::infinity();
            });
        });
    }

    [[nodiscard]] std::optional<Field> step_numbers() const {
        if (!has_step_numbers_ || !workspace_) return std::nullopt;
        return field_of(workspace_->labels(), [](detail::Key key) { return static_cast<double>(key); });
    }

    [[nodiscard]] const Grid& grid() const { return grid_; }

private:
    const Grid& grid_;
    Rules rules_;
    std::unique_ptr<detail::Workspace> workspace_;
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
    const detail::Recorder recorder(engine_->grid().bits(), trace, max_events);
    trace.result = engine_->find_path(query, control, &recorder);
    return trace;
}

Field Solver::field(std::span<const Point> starts, double max_cost, const Control& control) {
    return engine_->field(starts, max_cost, control);
}

std::optional<Field> Solver::step_numbers() const { return engine_->step_numbers(); }

bool Solver::is_walkable(std::span<const Point> path) {
    return detail::is_walkable(engine_->workspace().terrain(), path);
}

bool Solver::is_usable(Point cell) { return engine_->workspace().terrain().is_usable(cell); }

}  // namespace mazepath
