#include "search/sweep/sweep.hpp"

#include "search/graph/edge_costs.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::sweep {
namespace {

using graph::GraphPath;
using graph::GridGraph;

template <class Value>
std::vector<Value> one_for_each_cell(Place size, Value value, const ExpansionBudget& budget) {
    std::vector<Value> values;
    reserve_for_full_use(values, count_cells(size));
    for (std::int32_t row = 0; row < size.y * size.z; ++row) {
        if (row % 256 == 255) budget.poll();
        values.insert(values.end(), size.x, value);
    }
    return values;
}

// Up to this cost, every step shows in a sum, and so cannot be taken for its reverse.
double highest_sound_cost(const GridGraph& graph) {
    return graph.map().grid.costs().range().low * graph::Slopes(graph).best_pace() * graph.stencil().shortest() *
           0x1p50;
}

Place step_back(const GridGraph& graph, const Leap& leap) {
    if (leap.step_id == graph::StateLabels::by_link) return leap.from - leap.to;
    return graph.stencil().at(leap.to).steps[leap.step_id].back;
}

// The path goes straight on where it can. `step_cost` rounds as the relaxers do.
GraphPath trace_back(GridGraph& graph, const TileStore& store, const Wavefront& front, Place goal) {
    const std::size_t count = graph.stencil().tables()[0].steps.size();
    GraphPath path{.nodes = {}, .cost = store.cost(goal)};
    std::uint8_t step_id = 0;
    for (Place at = goal;;) {
        const double cost = store.cost(at);
        const auto leads_here = [&](Place from) {
            const double before = is_inside(from, graph.size()) ? store.cost(from) : HUGE_VAL;
            return before < cost && before + step_cost(graph, from, step_id) <= cost;
        };
        const std::vector<graph::Step>& steps = graph.stencil().at(at).steps;
        std::size_t tried = 0;
        for (; tried < count && !leads_here(at + steps[step_id].back); ++tried)
            step_id = static_cast<std::uint8_t>((step_id + 1) % count);
        if (tried < count) {
            path.nodes.push_back({std::exchange(at, at + steps[step_id].back), step_id});
        } else if (const auto leap = front.leaps().find(at); leap != front.leaps().end()) {
            path.nodes.push_back({std::exchange(at, leap->second.from), leap->second.step_id});
        } else {
            path.nodes.push_back({at, graph::StateLabels::as_start});
            std::ranges::reverse(path.nodes);
            return path;
        }
    }
}

}  // namespace

bool may_sweep(const CostPlane::Range& costs, Place size) {
    return costs.low > 1e-250 && costs.high < 1e250 && (size.z > 1 || std::min(size.x, size.y) >= square.side - 2);
}

bool may_sweep(const GridGraph& graph) {
    const AgentRules& rules = graph.rules();
    const Place reach = graph.stencil().reach();
    const bool has_relaxer = reach.z == 0 ? std::max(reach.x, reach.y) <= square.reach && !graph.brushes_walls()
                                          : rules.fills_volume() && graph.map().rest.arrows.empty();
    return has_relaxer && !rules.is_stateful() &&
           may_sweep(graph.map().grid.costs().range(),
                     {graph.size().x, graph.size().y, reach.z > 0 ? graph.size().z : 1});
}

Field blank_field(const GridGraph& graph, const ExpansionBudget& budget) {
    const Place size = graph.size();
    return {.width = size.x,
            .height = size.y,
            .costs = one_for_each_cell(size, HUGE_VAL, budget),
            .flow = one_for_each_cell(size, Field::no_flow, budget),
            .floors = graph.map().frame.has_floors() ? size.z : 0,
            .other_steps = graph.stencil().other_steps(),
            .toward_goals = graph.is_backward()};
}

double drop_unreached(Field& field, double max_cost, Processor processor) {
    return run_on(processor, [costs = std::span(field.costs), flow = field.flow.data(),
                              limit = std::min(max_cost, std::numeric_limits<double>::max())] {
        // No cost is negative, so they order as their bits do.
        const auto bits = [](double cost) { return std::bit_cast<std::int64_t>(cost); };
        std::int64_t highest = 0;
        for (std::size_t first = 0; first < costs.size(); first += 256) {
            const std::span<double> some = costs.subspan(first, std::min<std::size_t>(256, costs.size() - first));
            std::int64_t most = 0;
            for (const double cost : some) most = std::max(most, bits(cost));
            if (most <= bits(limit)) {
                highest = std::max(highest, most);
                continue;
            }
            for (std::size_t i = 0; i < some.size(); ++i) {
                highest = std::max(highest, some[i] <= limit ? bits(some[i]) : 0);
                flow[first + i] = some[i] <= limit ? flow[first + i] : Field::no_flow;
                some[i] = some[i] <= limit ? some[i] : HUGE_VAL;
            }
        }
        return std::bit_cast<double>(highest);
    });
}

std::optional<Field> swept_field(const Wave& wave) {
    // Where costs lie this far apart, the sums would most likely prove unsound.
    const CostPlane::Range range = wave.graph.map().grid.costs().range();
    if (!may_sweep(wave.graph) || range.high > range.low * 0x1p36) return std::nullopt;
    Field field = blank_field(wave.graph, wave.budget);
    TileStore store(Tiling(wave.graph), field);
    Wavefront front(wave, store);
    if (!front.spread() || drop_unreached(field, wave.max_cost, wave.processor) > highest_sound_cost(wave.graph))
        return std::nullopt;
    note_fast_path(FastPath::swept_field);
    for (const auto& [to, leap] : front.leaps()) {
        const std::size_t index = index_of(to, field.size());
        if (field.flow[index] == Field::no_flow && leap.cost <= wave.max_cost)
            field.set_step(index, step_back(wave.graph, leap));
    }
    return field;
}

std::optional<GraphPath> swept_path(const Wave& wave, std::optional<TileStore>& store) {
    store ? store->clear() : void(store.emplace(Tiling(wave.graph)));
    Wavefront front(wave, *store);
    if (!front.spread()) return std::nullopt;
    note_fast_path(FastPath::tile_sweep);
    const std::optional<Place> goal = front.best_goal();
    if (wave.budget.hit_limit() || !goal || store->cost(*goal) > wave.max_cost) return GraphPath{};
    if (store->cost(*goal) > highest_sound_cost(wave.graph)) return std::nullopt;
    return trace_back(wave.graph, *store, front, *goal);
}

}  // namespace mazepath::detail::search::sweep
