// Reads the result for each cell from a search's labels. A cell may have many states.
#pragma once

#include <vector>

#include "mazepath/field.hpp"
#include "search/graph/best_first.hpp"

namespace mazepath::detail::search::graph {

class LabelledCells {
public:
    /// All three arguments must outlive this object.
    LabelledCells(const GridGraph& graph, const Task& task, StateLabels& labels)
        : graph_(graph), task_(task), labels_(labels), agent_(graph, task.stops) {}

    /// Takes over the labels' memory where they hold all cells.
    [[nodiscard]] Field take_field();
    [[nodiscard]] std::vector<ReachedCell> list() const;
    /// The corridor of a stateful agent. These are the labels from the starts, and `backward` those from the goals.
    [[nodiscard]] Field join(const StateLabels& backward, const ExpansionBudget& budget) const;

    /// Calls `visit(slot, place, cost)` if a path may end in this state.
    template <class Visit>
    void if_path_ends(Slot slot, Visit visit) const {
        // An agent that breaks walls also has states inside walls.
        if (std::isinf(labels_.costs[slot]) || !graph_.usable().test(labels_.cell(slot))) return;
        const Place place = graph_.place(labels_.cell(slot));
        const double cost = labels_.costs[slot] + agent_.cost_to_end(place, labels_.agent_state(labels_.layer_of(slot)),
                                                                     agent_.heading_after(slot));
        if (!graph_.is_doorway(place) && std::isfinite(cost) && cost <= task_.max_cost) visit(slot, place, cost);
    }
    template <class Visit>
    void each_path_end(Visit visit) const {
        for (Slot slot = StateLabels::block; slot < labels_.costs.size(); ++slot) if_path_ends(slot, visit);
    }

private:
    [[nodiscard]] Place step_back(Slot slot, Place place) const;
    [[nodiscard]] Field empty_field() const;
    void pack_cells(Field& field);

    const GridGraph& graph_;
    const Task& task_;
    StateLabels& labels_;
    Agent agent_;
};

/// Of the states that it is shown, keeps the cheapest among those that are nearest to a goal in a straight line.
class NearestState {
public:
    /// The distance bound must outlive this object.
    NearestState(const DistanceBound& distance_bound, std::span<const Place> goals) : distance_bound_(distance_bound) {
        if (!goals.empty()) goals_.emplace(goals, [&](Place goal) { return distance_bound.on_lattice(goal); });
    }

    void show(Slot slot, Place place, double cost);
    [[nodiscard]] std::optional<Slot> best() const { return best_; }

private:
    const DistanceBound& distance_bound_;
    std::optional<BoxTree> goals_;
    std::optional<Slot> best_;
    double best_cost_ = HUGE_VAL;
    double least_ = HUGE_VAL;
};

}  // namespace mazepath::detail::search::graph
