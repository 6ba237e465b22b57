#include "search/graph/graph_path.hpp"

#include <algorithm>
#include <cmath>

#include "map/polyline.hpp"
#include "search/costs/path_costs.hpp"
#include "search/graph/edge_costs.hpp"

namespace mazepath::detail::search::graph {
namespace {

bool leaps(const GridGraph& graph, const GraphPath::Node& before, const GraphPath::Node& node) {
    return node.step_id == StateLabels::by_link ||
           before.place + graph.stencil().at(before.place).steps[node.step_id].offset != node.place;
}

char letter_into(const GridGraph& graph, const GraphPath::Node& node) {
    return node.step_id == StateLabels::by_link
               ? '*'
               : letter_of(graph.stencil().at(node.place).steps[node.step_id].offset.flat());
}

double length_along(const GridGraph& graph, std::span<const GraphPath::Node> nodes) {
    double length = 0;
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        if (nodes[i].step_id == StateLabels::by_link) continue;
        length += graph.stencil().at(nodes[i - 1].place).steps[nodes[i].step_id].distance;
    }
    return length;
}

}  // namespace

double step_cost(GridGraph& graph, Place from, std::uint8_t step_id) {
    const Around around = graph.around(from, graph.cell(from));
    if (around.free_steps(steps_along_arrows(graph, from, around) & StepSet{1} << step_id) == 0) return HUGE_VAL;
    const Step& step = around.table.steps[step_id];
    const auto cost_at = [&](Place offset) {
        return graph.map().grid.cost(graph.map().frame.unfolded(graph.moved(from, offset)));
    };
    double sum = (step.for_leaving > 0 ? cost_at({}) : 0) + (step.for_entering > 0 ? cost_at(step.offset) : 0);
    for (StepSet left = step.crosses; left != 0; left &= left - 1)
        sum += cost_at(around.table.steps[std::countr_zero(left)].offset);
    const Slopes slopes(graph);
    const double pace = slopes.matter() ? slopes.pace(from, around.table, step) : 1;
    return std::isinf(pace) ? pace : sum * (step.rate * pace);
}

double cost_now(GridGraph& graph, const GraphPath& path) {
    double sum = graph.is_usable(path.nodes.front().place) ? 0 : HUGE_VAL;
    for (std::size_t i = 1; i < path.nodes.size() && std::isfinite(sum); ++i) {
        const GraphPath::Node& node = path.nodes[i];
        double price = HUGE_VAL;
        if (node.step_id != StateLabels::by_link) price = step_cost(graph, path.nodes[i - 1].place, node.step_id);
        graph.each_link(path.nodes[i - 1].place, [&](Place to, double cost) {
            if (node.step_id == StateLabels::by_link && to == node.place) price = cost;
        });
        sum += price;
    }
    return sum;
}

Place place_before(const GridGraph& graph, const StateLabels& labels, Slot slot, Place place) {
    if (labels.step_id(slot) == StateLabels::by_link) return graph.place(labels.cell(labels.link_parents.at(slot)));
    return graph.moved(place, graph.stencil().at(place).steps[labels.step_id(slot)].back);
}

GraphPath path_to(const GridGraph& graph, const StateLabels& labels, Slot last) {
    GraphPath path{.nodes = {{graph.place(labels.cell(last)), labels.step_id(last)}}, .cost = labels.costs[last]};
    for (Slot slot = last; path.nodes.back().step_id != StateLabels::as_start;) {
        const bool has_parents = !labels.parents.empty();
        const Place place = has_parents ? graph.place(labels.cell(labels.parents[slot]))
                                        : place_before(graph, labels, slot, path.nodes.back().place);
        slot = has_parents ? labels.parents[slot] : labels.find(0, graph.cell(place));
        path.nodes.push_back({place, labels.step_id(slot)});
    }
    std::ranges::reverse(path.nodes);
    return path;
}

void extend_path(const GridGraph& graph, const GraphPath& backward, GraphPath& path) {
    for (std::size_t i = backward.nodes.size() - 1; i > 0; --i) {
        GraphPath::Node node{backward.nodes[i - 1].place, backward.nodes[i].step_id};
        // Offsets keep their numbers when they are reversed. Of n other steps, the reverse of i is n - 1 - i.
        if (node.step_id < max_steps && graph.rules().moves != Moves::offsets)
            node.step_id = static_cast<std::uint8_t>(graph.stencil().tables()[0].steps.size() - 1 - node.step_id);
        path.nodes.push_back(node);
    }
    path.cost += backward.cost;
}

void describe_path(const GridGraph& graph, const GraphPath& path, const Query& query, Result& result) {
    const std::vector<GraphPath::Node>& nodes = path.nodes;
    const Frame& frame = graph.map().frame;
    result.start = frame.unfolded(nodes.front().place);
    result.goal = frame.unfolded(nodes.back().place);
    result.steps = std::ssize(nodes) - 1;
    result.cost = path.cost;
    costs::require_finite(std::nextafter(path.cost, HUGE_VAL));
    result.length = length_along(graph, nodes);
    result.exact = query.algorithm != Algorithm::plain_dfs;
    if (query.path_form == PathForm::cells) result.path.reserve(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (query.letters && i > 0) result.letters += letter_into(graph, nodes[i]);
        if (query.path_form == PathForm::none) continue;
        const bool has_leapt = i > 0 && leaps(graph, nodes[i - 1], nodes[i]);
        if (has_leapt) result.leaps.push_back(result.path.size());
        const auto goes_straight_on = [&] {
            return i + 1 < nodes.size() && nodes[i + 1].step_id == nodes[i].step_id &&
                   !leaps(graph, nodes[i], nodes[i + 1]);
        };
        if (query.path_form == PathForm::cells || has_leapt || !goes_straight_on())
            result.path.push_back(frame.unfolded(nodes[i].place));
    }
}

}  // namespace mazepath::detail::search::graph
