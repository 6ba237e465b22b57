#include "search/fields/whole_field.hpp"

#include <cmath>

#include "search/costs/dijkstra.hpp"
#include "search/costs/path_costs.hpp"
#include "search/fields/breadth_first.hpp"
#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search::fields {
namespace {

// `cost_of` turns a key into a cost. `after_row` is called with each row once it has been read.
template <class CostOf, class AfterRow>
Field field_of(const CellLabels& labels, CostOf cost_of, AfterRow after_row) {
    Field field{.width = labels.layout().width(), .height = labels.layout().height()};
    const auto width = static_cast<std::size_t>(field.width);
    reserve_for_full_use(field.costs, width * field.height);
    reserve_for_full_use(field.flow, width * field.height);
    for (std::int32_t y = 0; y < field.height; ++y) {
        field.costs.resize(field.costs.size() + width, HUGE_VAL);
        field.flow.resize(field.flow.size() + width, Field::no_flow);
        double* const costs = &field.costs[y * width];
        std::uint8_t* const flow = &field.flow[y * width];
        labels.for_each_in_row(y, [&](std::size_t x, Key key, Direction parent_direction) {
            costs[x] = cost_of(key);
            flow[x] = static_cast<std::uint8_t>(parent_direction);
        });
        after_row(y);
    }
    return field;
}

Field field_by_buckets(const Search& search, CellLabels& labels) {
    const bool is_bounded = std::isfinite(search.max_cost);
    if (!is_bounded) labels.expect_full_use();
    costs::label_all_within(search, labels);
    return costs::with_costs(search.terrain, [&](const auto& costs) {
        const auto cost_of = [&](Key key) { return costs::require_finite(costs.cost(key)); };
        // The labels' memory is released as the field grows, so that both are never held in full at once.
        return field_of(labels, cost_of, [&](std::int32_t y) { labels.release_rows_up_to(y); });
    });
}

// Costs are in multiples of the terrain's `cost_scale`. A cell beyond the search's limit may have any cost above that
// limit.
Field unscaled_field(const Search& search, Workspace& workspace, unsigned threads) {
    if (!search.terrain.is_weighted() && search.terrain.rules().moves == Moves::four)
        return breadth_first_field(search);
    if (search.terrain.is_weighted()) {
        const std::vector<Place> starts = to_places(search.starts);
        std::optional<Field> field = sweep::swept_field({.graph = workspace.graph(),
                                                         .budget = search.budget,
                                                         .starts = starts,
                                                         .max_cost = search.max_cost,
                                                         .processor = search.processor,
                                                         .threads = threads});
        if (field) return std::move(*field);
    }
    return field_by_buckets(search, workspace.labels());
}

void scale_and_limit(Field& field, double scale, const CostLimit& limit) {
    for (std::size_t i = 0; i < field.costs.size(); ++i) {
        if (field.costs[i] == HUGE_VAL) continue;
        field.costs[i] = costs::require_finite(field.costs[i] * scale);
        if (limit.allows(field.costs[i])) continue;
        field.costs[i] = HUGE_VAL;
        field.flow[i] = Field::no_flow;
    }
}

Search search_from(Workspace& workspace, const Query& query, ExpansionBudget& budget) {
    const Terrain& terrain = workspace.terrain();
    workspace.goals().assign({});
    return {terrain, query.starts,         workspace.goals(), CostLimit(query.max_cost).highest(terrain.cost_scale()),
            budget,  workspace.processor()};
}

}  // namespace

Field whole_field(Workspace& workspace, const Query& query, unsigned threads, const Control& control) {
    const CostLimit limit(query.max_cost);
    ExpansionBudget budget(0, control, limit.is_finite() ? 0 : workspace.terrain().usable().count());
    Field field = unscaled_field(search_from(workspace, query, budget), workspace, threads);
    const double scale = workspace.terrain().cost_scale();
    if (scale != 1 || limit.is_finite()) scale_and_limit(field, scale, limit);
    return field;
}

std::vector<ReachedCell> reached_cells(Workspace& workspace, const Query& query, const Control& control) {
    const CostLimit limit(query.max_cost);
    ExpansionBudget budget(0, control);
    const Terrain& terrain = workspace.terrain();
    CellLabels& labels = workspace.labels();
    costs::label_all_within(search_from(workspace, query, budget), labels);
    std::vector<ReachedCell> cells;
    costs::with_costs(terrain, [&](const auto& costs) {
        labels.for_each([&](Cell cell) {
            const double cost = costs::require_finite(costs.cost(labels.key(cell)) * terrain.cost_scale());
            const Direction parent = labels.parent_direction(cell);
            const Point step = parent < directions.size() ? directions[parent] : Point{};
            if (limit.allows(cost)) cells.push_back({terrain.usable().point(cell), cost, to_place(step)});
        });
    });
    return cells;
}

Field step_numbers(const CellLabels& labels) {
    return field_of(
        labels, [](Key key) { return static_cast<double>(key); }, [](std::int32_t) {});
}

}  // namespace mazepath::detail::search::fields
