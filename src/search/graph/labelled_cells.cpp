#include "search/graph/labelled_cells.hpp"

#include <algorithm>
#include <cmath>

#include "search/costs/path_costs.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {

Field LabelledCells::empty_field() const {
    const Place size = graph_.size();
    return {.width = size.x,
            .height = size.y,
            .floors = graph_.map().frame.has_floors() ? size.z : 0,
            .toward_goals = graph_.is_backward()};
}

Field LabelledCells::take_field() {
    Field field = empty_field();
    if (labels_.parents.empty()) {
        pack_cells(field);
        return field;
    }
    field.costs.assign(count_cells(field.size()), HUGE_VAL);
    each_path_end([&](Slot /*slot*/, Place place, double cost) {
        double& least = field.costs[index_of(place, field.size())];
        least = std::min(least, cost);
    });
    if (!task_.finds_sources) return field;
    field.sources.assign(field.costs.size(), Field::no_source);
    each_path_end([&](Slot slot, Place place, double cost) {
        std::int32_t& source = field.sources[index_of(place, field.size())];
        if (cost > with_tolerance(field.costs[index_of(place, field.size())])) return;
        source = source == Field::no_source ? labels_.sources[slot] : std::min(source, labels_.sources[slot]);
    });
    return field;
}

Field LabelledCells::join(const StateLabels& backward, const ExpansionBudget& budget) const {
    Field field = empty_field();
    std::vector<Slot> onward;
    each_place(field.size(), [&](Place place) {
        if (place.x == 0) budget.poll();
        double best = HUGE_VAL;
        onward.clear();
        if (graph_.is_usable(place))
            backward.each_state_at(graph_.cell(place), [&](Slot slot) { onward.push_back(slot); });
        std::ranges::sort(onward, {}, [&](Slot slot) { return backward.costs[slot]; });
        labels_.each_state_at(graph_.cell(place), [&](Slot before) {
            for (const Slot after : onward) {
                const double cost = std::min(labels_.costs[before] + backward.costs[after], costs::overflowed);
                if (cost >= best) return;
                best = std::min(best, cost + agent_.cost_to_join(place, labels_.agent_state(labels_.layer_of(before)),
                                                                 agent_.heading_after(before),
                                                                 backward.agent_state(backward.layer_of(after)),
                                                                 agent_.heading_after(after)));
            }
        });
        field.costs.push_back(best <= task_.max_cost ? best : HUGE_VAL);
    });
    return field;
}

std::vector<ReachedCell> LabelledCells::list() const {
    std::vector<ReachedCell> cells;
    each_path_end([&](Slot slot, Place place, double cost) {
        cells.push_back({graph_.map().frame.unfolded(place), cost, step_back(slot, place)});
    });
    std::ranges::sort(cells, {}, [](const ReachedCell& cell) { return std::pair(cell.place, cell.cost); });
    const auto is_same_cell = [](const ReachedCell& a, const ReachedCell& b) { return a.place == b.place; };
    cells.erase(std::unique(cells.begin(), cells.end(), is_same_cell), cells.end());
    return cells;
}

Place LabelledCells::step_back(Slot slot, Place place) const {
    const std::uint8_t step_id = labels_.step_id(slot);
    if (step_id == StateLabels::as_start || !labels_.parents.empty()) return {};
    if (step_id != StateLabels::by_link) return graph_.stencil().at(place).steps[step_id].back;
    return place_before(graph_, labels_, slot, place) - place;
}

// Each cell's index is below its slot, so the labels are packed in place.
void LabelledCells::pack_cells(Field& field) {
    std::size_t index = 0;
    each_place(field.size(), [&](Place place) {
        const Slot slot = StateLabels::block + graph_.cell(place);
        const std::uint8_t step_id =
            std::isinf(labels_.costs[slot]) ? std::uint8_t{StateLabels::as_start} : labels_.step_id(slot);
        if (step_id == StateLabels::by_link) field.link_steps[index] = step_back(slot, place);
        const std::uint8_t no_step = step_id == StateLabels::by_link ? Field::by_link : Field::no_flow;
        labels_.step_ids[index] = step_id < max_steps ? graph_.stencil().at(place).steps[step_id].flow : no_step;
        labels_.costs[index++] = labels_.costs[slot];
    });
    labels_.costs.resize(index);
    labels_.step_ids.resize(index);
    field.costs = std::move(labels_.costs);
    field.flow = std::move(labels_.step_ids);
    field.other_steps = graph_.stencil().other_steps();
}

void NearestState::show(Slot slot, Place place, double cost) {
    const auto measure = [&](const Extent& box) { return distance_bound_.distance(box, place); };
    const double distance = goals_ ? goals_->least_distance(with_tolerance(least_), measure) : HUGE_VAL;
    if (distance > with_tolerance(least_)) return;
    if (with_tolerance(distance) < least_ || cost < best_cost_) {
        best_ = slot;
        best_cost_ = cost;
    }
    least_ = std::min(least_, distance);
}

}  // namespace mazepath::detail::search::graph
