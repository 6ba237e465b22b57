#include "search/eikonal/eikonal_field.hpp"

#include <cmath>

#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search::eikonal {
namespace {

// The update squares costs.
void check_range(CostPlane::Range range) {
    if (range.high <= 1e100 && (range.low == 0 || range.low >= 1e-100)) return;
    throw InputError(Message{
        Message::Setting(Option::moves, "any"),
        " takes costs of 0, and from 1e-100 to 1e100; scale the costs, or make the most expensive cells walls"});
}

class StraightLines {
public:
    StraightLines(const graph::GridGraph& graph, sweep::Wavefront& front)
        : graph_(graph), lines_(graph), front_(front) {}

    // A line is known to be free, and to cost no more than this, if the box around it has no wall and no higher cost.
    void offer_from(Place start, double cost) {
        const Place size = window_at(start);
        each_place({2, 2, graph_.rules().fills_volume() ? 2 : 1}, [&](Place octant) {
            highest_.resize(count_cells(size));
            each_place(size, [&](Place gap) {
                const auto turned = [&](std::int32_t Place::*axis) {
                    return octant.*axis == 0 ? gap.*axis : -(gap.*axis);
                };
                const Place cell = start + Place{turned(&Place::x), turned(&Place::y), turned(&Place::z)};
                double highest =
                    graph_.is_usable(cell) ? graph_.map().grid.cost(graph_.map().frame.unfolded(cell)) : HUGE_VAL;
                for (const Place step : unit_steps) {
                    if (is_inside(gap - step, size)) highest = std::max(highest, highest_[index_of(gap - step, size)]);
                }
                highest_[index_of(gap, size)] = highest;
                if (highest == HUGE_VAL) return;
                front_.lower(cell,
                             cost + highest * lines_.length(FinePlace::centre_of(start), FinePlace::centre_of(cell)));
            });
        });
    }

private:
    // It reaches five times as far as a cell's longest side, but at most 24 cells.
    [[nodiscard]] Place window_at(Place start) const {
        const auto side = [&](Place step) {
            return lines_.length(FinePlace::centre_of(start), FinePlace::centre_of(start + step));
        };
        const double upward = graph_.rules().fills_volume() ? side(unit_steps[2]) : 0;
        const double longest = std::max({side(unit_steps[0]), side(unit_steps[1]), upward});
        const auto cells = [&](double length) {
            return 1 + static_cast<std::int32_t>(std::min(std::round(5 * longest / length), 24.0));
        };
        return {cells(side(unit_steps[0])), cells(side(unit_steps[1])), upward > 0 ? cells(upward) : 1};
    }

    const graph::GridGraph& graph_;
    LineCosts lines_;
    sweep::Wavefront& front_;
    std::vector<double> highest_;
};

// The sweep gives no flow to a cell whose lower neighbours all lie past a wall's corner, or that has none because the
// field is level there.
void complete_flow(const sweep::Wave& wave, Field& field) {
    const graph::GridGraph& graph = wave.graph;
    const LineCosts lines(graph);
    const auto index = [&](Place cell) { return index_of(cell, field.size()); };
    std::vector<bool> is_start(field.costs.size());
    for (std::size_t i = 0; i < wave.starts.size(); ++i) {
        if (wave.start_cost(i) == field.costs[index(wave.starts[i])]) is_start[index(wave.starts[i])] = true;
    }
    const auto lacks_flow = [&](std::size_t at) {
        return field.flow[at] == Field::no_flow && field.costs[at] < HUGE_VAL && !is_start[at];
    };
    std::vector<Place> waiting;
    each_place(field.size(), [&](Place cell) {
        if (lacks_flow(index(cell))) waiting.push_back(cell);
    });
    // Breadth first, so that the flow crosses level ground by the fewest steps.
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        if (next % 4096 == 4095) wave.budget.poll();
        const Place cell = waiting[next];
        const auto leads_down = [&](const graph::Step& step) {
            const Place other = cell + step.offset;
            if (!graph.is_usable(other)) return false;
            const double fall = field.costs[index(cell)] - field.costs[index(other)];
            return (fall > 0 || (fall == 0 && !lacks_flow(index(other)))) &&
                   lines.cost_of_cells(FinePlace::centre_of(cell), FinePlace::centre_of(other)) < HUGE_VAL;
        };
        if (!lacks_flow(index(cell))) continue;
        const std::vector<graph::Step>& steps = graph.stencil().at(cell).steps;
        const auto step = std::ranges::find_if(steps, leads_down);
        if (step == steps.end()) continue;
        field.set_step(index(cell), step->offset);
        for (const graph::Step& back : steps) {
            if (graph.is_usable(cell + back.offset) && lacks_flow(index(cell + back.offset)))
                waiting.push_back(cell + back.offset);
        }
    }
}

}  // namespace

std::optional<Place> spread(sweep::Wave wave, std::size_t points, sweep::TileStore& store) {
    check_range(wave.graph.map().grid.costs().range());
    wave.is_at_any_angle = true;
    sweep::Wavefront front(wave, store);
    // Beside a line or an area of starts, the front is straight enough.
    const auto is_between_starts = [&](Place start) {
        const auto is_start = [&](Place cell) {
            return is_inside(cell, wave.graph.size()) && store.cost(cell) <= store.cost(start);
        };
        return std::ranges::any_of(unit_steps,
                                   [&](Place step) { return is_start(start - step) && is_start(start + step); });
    };
    std::vector<std::size_t> lone;
    for (std::size_t i = 0; i < points; ++i) {
        if (!is_between_starts(wave.starts[i])) lone.push_back(i);
    }
    StraightLines lines(wave.graph, front);
    for (const std::size_t i : lone) {
        wave.budget.poll();
        lines.offer_from(wave.starts[i], wave.start_cost(i));
    }
    std::ignore = front.spread();
    return front.best_goal();
}

Field eikonal_field(const sweep::Wave& wave, std::size_t points, bool finds_sources) {
    Field field = sweep::blank_field(wave.graph, wave.budget);
    sweep::TileStore store(sweep::Tiling(wave.graph), field);
    spread(wave, points, store);
    sweep::drop_unreached(field, wave.max_cost, wave.processor);
    complete_flow(wave, field);
    if (finds_sources) field.sources = upwind_sources(wave, field);
    return field;
}

}  // namespace mazepath::detail::search::eikonal
