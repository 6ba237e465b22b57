#include "search/graph/graph_path.hpp"

#include <algorithm>
#include <cmath>

#include "map/polyline.hpp"
#include "search/costs/path_costs.hpp"
#include "search/graph/edge_costs.hpp"

namespace mazepath::detail::search::graph {
namespace {

bool leaps(const GridGraph& graph, const GraphPath::Stop& before, const GraphPath::Stop& stop) {
    return stop.way == StateLabels::by_link ||
           before.place + graph.stencil().at(before.place).steps[stop.way].offset != stop.place;
}

char letter_into(const GridGraph& graph, const GraphPath::Stop& stop) {
    return stop.way == StateLabels::by_link ? '*'
                                            : letter_of(graph.stencil().at(stop.place).steps[stop.way].offset.flat());
}

double length_along(const GridGraph& graph, std::span<const GraphPath::Stop> stops) {
    double length = 0;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (stops[i].way == StateLabels::by_link) continue;
        length += graph.stencil().at(stops[i - 1].place).steps[stops[i].way].distance;
    }
    return length;
}

// Repeats one step until it arrives. False if it is barred first, or goes round.
bool walk_straight(GridGraph& graph, const Agent& agent, std::size_t way, Place from, Place to,
                   AgentState& agent_state) {
    const Slopes slopes(graph);
    for (Place at = from;;) {
        const Around around = graph.around(at, graph.cell(at));
        const StepSet wanted = steps_along_arrows(graph, at, around) & StepSet{1} << way;
        if ((agent.breaks_walls() ? wanted : around.free_steps(wanted)) == 0) return false;
        const Step& step = around.table.steps[way];
        const Place next = graph.moved(at, step.offset);
        if (slopes.matter() && std::isinf(slopes.pace(at, around.table, step))) return false;
        if (!agent.enter(at, next, (around.usable & wanted) == 0, agent_state)) return false;
        if (next == to || next == from) return next == to;
        at = next;
    }
}

// Of the ways from one point of a path to the next, takes a link, or else the one that breaks the fewest walls.
std::optional<AgentState> state_after(GridGraph& graph, const Agent& agent, Place from, Place to,
                                      const AgentState& before) {
    std::optional<AgentState> best = from == to ? std::optional(before) : std::nullopt;
    graph.each_link(from, [&](Place exit, double /*cost*/) {
        if (AgentState agent_state = before; exit == to && agent.enter(from, to, false, agent_state))
            best = agent_state;
    });
    const std::vector<Step>& steps = graph.stencil().at(from).steps;
    // The single step is tried first, which spares a path of cells every longer walk.
    const auto single = std::ranges::find(steps, to, [&](const Step& step) { return graph.moved(from, step.offset); });
    if (AgentState agent_state = before;
        single != steps.end() && walk_straight(graph, agent, single - steps.begin(), from, to, agent_state))
        return agent_state;
    for (std::size_t way = 0; way < steps.size() && (!best || best->broken > before.broken); ++way) {
        AgentState agent_state = before;
        if (walk_straight(graph, agent, way, from, to, agent_state) && (!best || agent_state.broken < best->broken))
            best = agent_state;
    }
    return best;
}

}  // namespace

Place place_before(const GridGraph& graph, const StateLabels& labels, Slot slot, Place place) {
    if (labels.way(slot) == StateLabels::by_link) return graph.place(labels.cell(labels.link_parents.at(slot)));
    return graph.moved(place, graph.stencil().at(place).steps[labels.way(slot)].back);
}

GraphPath path_to(const GridGraph& graph, const StateLabels& labels, Slot last) {
    GraphPath path{.stops = {{graph.place(labels.cell(last)), labels.way(last)}}, .cost = labels.costs[last]};
    for (Slot slot = last; path.stops.back().way != StateLabels::as_start;) {
        const bool has_parents = !labels.parents.empty();
        const Place place = has_parents ? graph.place(labels.cell(labels.parents[slot]))
                                        : place_before(graph, labels, slot, path.stops.back().place);
        slot = has_parents ? labels.parents[slot] : labels.find(0, graph.cell(place));
        path.stops.push_back({place, labels.way(slot)});
    }
    std::ranges::reverse(path.stops);
    return path;
}

void extend_path(const GridGraph& graph, const GraphPath& backward, GraphPath& path) {
    for (std::size_t i = backward.stops.size() - 1; i > 0; --i) {
        GraphPath::Stop stop{backward.stops[i - 1].place, backward.stops[i].way};
        // Offsets keep their numbers when they are reversed. Of n other steps, the reverse of i is n - 1 - i.
        if (stop.way < max_steps && graph.rules().moves != Moves::offsets)
            stop.way = static_cast<std::uint8_t>(graph.stencil().tables()[0].steps.size() - 1 - stop.way);
        path.stops.push_back(stop);
    }
    path.cost += backward.cost;
}

void describe_path(const GridGraph& graph, const GraphPath& path, const Query& query, Result& result) {
    const std::vector<GraphPath::Stop>& stops = path.stops;
    const Frame& frame = graph.map().frame;
    result.start = frame.unfolded(stops.front().place);
    result.goal = frame.unfolded(stops.back().place);
    result.steps = std::ssize(stops) - 1;
    result.cost = path.cost;
    costs::require_finite(std::nextafter(path.cost, HUGE_VAL));
    result.length = length_along(graph, stops);
    result.exact = true;
    if (query.path_form == PathForm::cells) result.path.reserve(stops.size());
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (query.letters && i > 0) result.letters += letter_into(graph, stops[i]);
        if (query.path_form == PathForm::none) continue;
        const bool has_leapt = i > 0 && leaps(graph, stops[i - 1], stops[i]);
        if (has_leapt) result.leaps.push_back(result.path.size());
        const auto goes_straight_on = [&] {
            return i + 1 < stops.size() && stops[i + 1].way == stops[i].way && !leaps(graph, stops[i], stops[i + 1]);
        };
        if (query.path_form == PathForm::cells || has_leapt || !goes_straight_on())
            result.path.push_back(frame.unfolded(stops[i].place));
    }
}

bool is_walkable(GridGraph& graph, std::span<const Point> path) {
    const auto place = [&](std::size_t i) { return graph.map().frame.folded(path[i]); };
    const auto is_on_grid = [&](Point point) { return graph.usable().contains(point); };
    if (path.empty() || !std::ranges::all_of(path, is_on_grid)) return false;
    if (!graph.usable().test(path.front()) || !graph.usable().test(path.back())) return false;
    const Agent agent(graph);
    std::optional<AgentState> state = agent.first_state(place(0));
    for (std::size_t i = 1; i < path.size() && state; ++i)
        state = state_after(graph, agent, place(i - 1), place(i), *state);
    return state.has_value();
}

}  // namespace mazepath::detail::search::graph
