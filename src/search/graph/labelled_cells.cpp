#include "search/graph/labelled_cells.hpp"

#include <algorithm>
#include <cmath>

#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {

Field LabelledCells::take_field() {
    const Place size = graph_.size();
    Field field{.width = size.x,
                .height = size.y,
                .floors = graph_.map().frame.has_floors() ? size.z : 0,
                .toward_goals = graph_.is_backward()};
    if (labels_.parents.empty()) {
        pack_cells(field);
        return field;
    }
    field.costs.assign(count_cells(size), HUGE_VAL);
    each_path_end([&](Slot /*slot*/, Place place, double cost) {
        double& least = field.costs[index_of(place, size)];
        least = std::min(least, cost);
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
