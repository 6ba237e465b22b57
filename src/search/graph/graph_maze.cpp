#include "search/graph/graph_maze.hpp"

#include <algorithm>
#include <cmath>

#include "map/cost_limit.hpp"
#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search::graph {
namespace {

// A cell's directions are the steps of the stencil, and then the cell's links.
class GraphMaze {
public:
    struct Step {
        Cell to;
        Cell from;
        std::uint8_t id;
    };
    using Path = std::vector<GraphPath::Node>;

    GraphMaze(GridGraph& graph, const Problem& problem, const Task& task, StateLabels& labels, ExpansionBudget& budget)
        : graph_(graph), task_(task), labels_(labels), budget_(budget) {
        labels.restart(graph.usable(), 1, false);
        const auto& steps = graph.stencil().tables()[0].steps;
        step_cost_ = steps[0].length * graph.map().grid.costs().range().low;
        // Hexagons and jumps have no letters, and a step to another floor comes after those that have one.
        for (const Point wanted : textbook::steps_in_order(problem.algorithm, problem.directions)) {
            const auto found = std::ranges::find(steps, to_place(wanted), &graph::Step::offset);
            if (!graph.rules().counts_steps()) order_.push_back(static_cast<std::uint8_t>(found - steps.begin()));
        }
        for (std::size_t id = 0; id < steps.size(); ++id) {
            if (std::ranges::count(order_, id) == 0) order_.push_back(static_cast<std::uint8_t>(id));
        }
        for (const Link& link : graph.links()) {
            require_one_step(link, problem.algorithm);
            exits_[graph.cell(link.from)].push_back(graph.cell(link.to));
        }
    }

    [[nodiscard]] double cost_of(Key count) const { return static_cast<double>(count) * step_cost_; }

    [[nodiscard]] std::vector<Step> starts() const {
        std::vector<Step> steps(task_.starts.size());
        std::ranges::transform(task_.starts, steps.begin(), [&](Place start) {
            return Step{graph_.cell(start), 0, StateLabels::as_start};
        });
        return steps;
    }
    [[nodiscard]] bool is_goal(Cell cell) const { return std::ranges::binary_search(task_.goals, graph_.place(cell)); }
    [[nodiscard]] unsigned directions(Cell cell) const {
        const auto exits = exits_.find(cell);
        return static_cast<unsigned>(order_.size() + (exits != exits_.end() ? exits->second.size() : 0));
    }
    [[nodiscard]] std::optional<Step> step(Cell cell, unsigned direction) {
        if (direction >= order_.size())
            return Step{exits_.at(cell)[direction - order_.size()], cell, StateLabels::by_link};
        const Place from = graph_.place(cell);
        const std::uint8_t id = order_[direction];
        if (std::isinf(step_cost(graph_, from, id))) return std::nullopt;
        return Step{graph_.cell(graph_.moved(from, graph_.stencil().at(from).steps[id].offset)), cell, id};
    }

    [[nodiscard]] Key count(Cell cell) const {
        const double count = labels_.costs[labels_.find(0, cell)];
        return std::isinf(count) ? unreached : static_cast<Key>(count);
    }
    void label(Step step, Key count) {
        Slot slot = labels_.find(0, step.to);
        if (slot < StateLabels::block) slot = labels_.add(0, step.to);
        labels_.costs[slot] = static_cast<double>(count);
        labels_.step_ids[slot] = step.id;
        if (step.id == StateLabels::by_link) labels_.link_parents[slot] = labels_.find(0, step.from);
    }
    [[nodiscard]] Path path_to(Cell cell) const { return graph::path_to(graph_, labels_, labels_.find(0, cell)).nodes; }
    [[nodiscard]] GraphPath::Node node(Step step) const { return {graph_.place(step.to), step.id}; }

    [[nodiscard]] double max_steps() const { return step_cost_ > 0 ? task_.max_cost / step_cost_ : HUGE_VAL; }
    [[nodiscard]] ExpansionBudget& budget() const { return budget_; }
    void note(EventKind kind, Cell cell, Key count) const {
        if (task_.trace != nullptr) task_.record({kind, graph_.usable().point(cell), cost_of(count)});
    }

private:
    void require_one_step(const Link& link, Algorithm algorithm) const {
        const bool has_thin_walls = graph_.map().frame.thin_walls;
        if (!has_thin_walls && link.cost <= with_tolerance(step_cost_) && step_cost_ <= with_tolerance(link.cost))
            return;
        throw UnsupportedError(
            Message{Message::Setting(Option::algorithm, std::string(to_string(algorithm))), " does not work with ",
                    Option::links, has_thin_walls ? " in a thin-wall maze" : " that cost more or less than a step"});
    }

    GridGraph& graph_;
    const Task& task_;
    StateLabels& labels_;
    ExpansionBudget& budget_;
    double step_cost_;
    std::vector<std::uint8_t> order_;
    std::unordered_map<Cell, std::vector<Cell>> exits_;
};

}  // namespace

std::optional<GraphPath> count_steps_to_goal(GridGraph& graph, const Problem& problem, const Task& task,
                                             StateLabels& labels, ExpansionBudget& budget) {
    GraphMaze maze(graph, problem, task, labels, budget);
    GraphPath path{textbook::run_on(maze, problem.algorithm)};
    if (path.nodes.empty()) return std::nullopt;
    path.cost = maze.cost_of(path.nodes.size() - 1);
    return path;
}

}  // namespace mazepath::detail::search::graph
