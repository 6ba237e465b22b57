// A field toward goals treats other agents as walls, and yet each of them needs its own cost and its next step.
//
// With its own cells freed, an agent searches for the cheapest way to a cell that the field has reached. For an agent
// of one cell that is one step. A larger one first has to get clear of where it stood, and the cells on its way get
// their costs too, so that the flow leads on.
#include <cmath>
#include <map>
#include <set>

#include "search/graph/graph_path.hpp"
#include "solver/pipeline.hpp"
#include "solver/resolver.hpp"

namespace mazepath::detail::solver {
namespace {

using search::graph::GridGraph;

class WayOut {
public:
    /// `was_usable` has the cells for which the field holds.
    WayOut(GridGraph& graph, const Bits& was_usable, Field& field)
        : graph_(graph), was_usable_(was_usable), field_(field) {}

    // Dijkstra's algorithm, in which a cell of the field is the end of a path. Returns the start's cost.
    double add_to_field(Place start, double max_cost) {
        offer(start, {0, start, {}});
        while (!frontier_.empty() && frontier_.begin()->first <= with_tolerance(max_cost)) {
            const auto [total, place] = frontier_.extract(frontier_.begin()).value();
            if (is_in_field(place)) {
                write_path(place, total);
                return total;
            }
            const double cost = labels_[place].cost;
            const std::vector<search::graph::Step>& steps = graph_.stencil().at(place).steps;
            for (std::size_t i = 0; i < steps.size(); ++i) {
                const double price = step_cost(graph_, place, static_cast<std::uint8_t>(i));
                if (std::isfinite(price))
                    offer(graph_.moved(place, steps[i].offset), {cost + price, place, steps[i].offset});
            }
            graph_.each_link(place, [&, from = place](Place to, double price) {
                offer(to, {cost + price, from, to - from});
            });
        }
        return HUGE_VAL;
    }

private:
    struct Label {
        double cost = HUGE_VAL;
        Place parent{};
        Place step{};
    };

    [[nodiscard]] bool is_in_field(Place place) const { return was_usable_.test(graph_.cell(place)); }
    [[nodiscard]] std::size_t index(Place place) const { return index_of(place, field_.size()); }

    void offer(Place place, Label label) {
        const double rest = is_in_field(place) ? field_.costs[index(place)] : 0;
        if (std::isinf(rest) || label.cost >= labels_[place].cost) return;
        frontier_.erase({labels_[place].cost + rest, place});
        frontier_.emplace(label.cost + rest, place);
        labels_[place] = label;
    }

    void write_path(Place last, double total) {
        for (Place place = last; labels_[place].parent != place; place = labels_[place].parent) {
            const Label label = labels_[place];
            const std::size_t at = index(label.parent);
            const double cost = total - labels_[label.parent].cost;
            if (cost >= field_.costs[at]) continue;
            field_.costs[at] = cost;
            field_.set_step(at, label.step);
            if (!field_.sources.empty()) field_.sources[at] = field_.sources[index(last)];
        }
    }

    GridGraph& graph_;
    const Bits& was_usable_;
    Field& field_;
    std::map<Place, Label> labels_;
    std::set<std::pair<double, Place>> frontier_;
};

// A cost that depends on the agent's state cannot be continued from the field, so each agent gets a whole search.
void search_from_each(Pipeline& pipeline, const Ready& query, Field& field, const Control& control) {
    pipeline.share(query.occupied, {control}, [&](std::size_t number, const Caller& caller) {
        Problem one{{.starts = {query.problem.avoid[number]},
                     .goals = query.problem.goals,
                     .max_cost = query.problem.max_cost,
                     .path_form = PathForm::none,
                     .avoid = query.problem.avoid}};
        const std::size_t at = index_of(pipeline.map.frame.folded(one.starts[0]), field.size());
        const Ready ready = pipeline.prepare(std::move(one), Feature::batch, caller);
        if (ready.is_blocked) return Delivery();
        const Result result = ready.engine.find_path(ready.problem, caller.control).result;
        const double cost = search::certain_cost(result);
        const auto goal = std::ranges::find(query.problem.goals, result.goal) - query.problem.goals.begin();
        return Delivery([&field, at, cost, goal] {
            field.costs[at] = cost;
            if (!field.sources.empty() && cost < HUGE_VAL) field.sources[at] = static_cast<std::int32_t>(goal);
        });
    });
}

}  // namespace

void add_occupied_cells(Pipeline& pipeline, const Ready& query, Field& field, const Control& control) {
    if (pipeline.rules.is_stateful()) return search_from_each(pipeline, query, field, control);
    AgentMap& cells = query.workspace->cells;
    GridGraph graph(cells.map(), pipeline.rules);
    graph.catch_up();
    const Bits was_usable = graph.usable();
    const std::span occupied = std::span(query.problem.avoid).first(query.occupied);
    const std::set<Point> is_occupied(occupied.begin(), occupied.end());
    std::vector<Point> own;
    std::map<std::size_t, double> own_costs;
    for (const Point start : is_occupied) {
        control.poll(0, 0);
        own.clear();
        add_covered_cells(pipeline.map, pipeline.rules, start, own);
        std::erase_if(own, [&](Point cell) { return !is_occupied.contains(cell); });
        cells.set_lifted(own, true, control);
        graph.catch_up();
        if (const Place place = pipeline.map.frame.folded(start); graph.usable().test(start)) {
            own_costs[index_of(place, field.size())] =
                WayOut(graph, was_usable, field).add_to_field(place, query.problem.max_cost);
        }
        cells.set_lifted(own, false, control);
    }
    // A large agent that passes through a neighbour's place has freed other cells, and may have paid less from there.
    for (const auto& [index, cost] : own_costs) field.costs[index] = std::isfinite(cost) ? cost : field.costs[index];
}

}  // namespace mazepath::detail::solver
