#include "graph/labelled_cells.hpp"

#include <algorithm>
#include <cmath>

#include "graph/trail.hpp"

namespace mazepath::detail::graph {
namespace {

// A walker that breaks walls has states in them too, but no path ends there.
template <class Visit>
void each_reached(const Space& space, const StateLabels& labels, Visit visit) {
    for (Slot slot = StateLabels::block; slot < labels.costs.size(); ++slot) {
        if (std::isinf(labels.costs[slot]) || !space.usable().test(labels.cell(slot))) continue;
        if (const Place place = space.place(labels.cell(slot)); space.is_users(place)) visit(slot, place);
    }
}

Place step_back(const Space& space, const StateLabels& labels, Slot slot, Place place) {
    const std::uint8_t way = labels.ways[slot] % StateLabels::settled;
    if (way == StateLabels::as_start || !labels.parents.empty()) return {};
    if (way != StateLabels::by_link) return space.stencil().at(place).steps[way].back;
    return space.to_user(place_before(space, labels, slot, place)) - space.to_user(place);
}

// Each cell's index is below its slot, so the labels are packed where they lie.
void pack_cells(const Space& space, StateLabels& labels, double unit, Field& field) {
    std::size_t index = 0;
    each_place(field.size(), [&](Place users) {
        const Place place = space.to_grid(users);
        const Slot slot = StateLabels::block + space.cell(place);
        const std::uint8_t way = std::isinf(labels.costs[slot]) ? std::uint8_t{StateLabels::as_start}
                                                                : labels.ways[slot] % StateLabels::settled;
        if (way == StateLabels::by_link) field.link_steps[index] = step_back(space, labels, slot, place);
        const std::uint8_t no_step = way == StateLabels::by_link ? Field::by_link : Field::no_flow;
        labels.ways[index] = way < max_steps ? space.stencil().at(place).steps[way].flow : no_step;
        labels.costs[index++] = labels.costs[slot] / unit;
    });
    labels.costs.resize(index);
    labels.ways.resize(index);
    field.costs = std::move(labels.costs);
    field.flow = std::move(labels.ways);
    field.other_steps = space.stencil().other_steps();
}

}  // namespace

Field take_field(const Space& space, StateLabels& labels, double unit) {
    const Place size = space.map().size();
    Field field{.width = size.x, .height = size.y, .floors = space.map().frame.has_floors() ? size.z : 0};
    if (labels.parents.empty()) {
        pack_cells(space, labels, unit, field);
        return field;
    }
    field.costs.assign(count_cells(size), HUGE_VAL);
    each_reached(space, labels, [&](Slot slot, Place place) {
        double& cost = field.costs[index_of(space.to_user(place), size)];
        cost = std::min(cost, labels.costs[slot] / unit);
    });
    return field;
}

std::vector<MapReachedCell> list_reached(const Space& space, const StateLabels& labels, double unit) {
    std::vector<MapReachedCell> cells;
    each_reached(space, labels, [&](Slot slot, Place place) {
        cells.push_back({space.to_user(place), labels.costs[slot] / unit, step_back(space, labels, slot, place)});
    });
    std::ranges::sort(cells, {}, [](const MapReachedCell& cell) { return std::pair(cell.place, cell.cost); });
    const auto is_same_cell = [](const MapReachedCell& a, const MapReachedCell& b) { return a.place == b.place; };
    cells.erase(std::unique(cells.begin(), cells.end(), is_same_cell), cells.end());
    return cells;
}

Slot nearest_state(const Space& space, const Gauge& gauge, const StateLabels& labels, std::span<const Place> goals,
                   const search::Meter& meter) {
    Slot best = 0;
    double least = HUGE_VAL;
    // A cell is at most so much nearer to the goals than the last one measured as it is far from that. Rows of
    // longitude and latitude have scales of their own, so there this holds only within one.
    Place measured;
    double measured_distance = 0;
    each_reached(space, labels, [&](Slot slot, Place place) {
        if (place.y == measured.y && measured_distance - gauge.distance(measured, place) > least * 1.001) return;
        if (goals.size() > 64) meter.poll();
        measured = place;
        measured_distance = HUGE_VAL;
        for (const Place goal : goals) measured_distance = std::min(measured_distance, gauge.distance(goal, place));
        if (measured_distance > with_tolerance(least)) return;
        if (with_tolerance(measured_distance) < least || labels.costs[slot] < labels.costs[best]) best = slot;
        least = std::min(least, measured_distance);
    });
    return best;
}

}  // namespace mazepath::detail::graph
