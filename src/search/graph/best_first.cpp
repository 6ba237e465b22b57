#include "search/graph/best_first.hpp"

#include "search/graph/state_search.hpp"

namespace mazepath::detail::search::graph {
namespace {

template <class Work>
auto with_costs_by_cell(const GridGraph& graph, Work work) {
    static constexpr float one = 1;
    const CostPlane& costs = graph.map().grid.costs();
    if (costs.doubles() != nullptr) return work(CostsByCell<double>{costs.doubles()});
    return work(costs.floats() != nullptr ? CostsByCell<float>{costs.floats()} : CostsByCell<float>{&one, 0});
}

template <Storage storage>
std::unique_ptr<Run> begin_in(GridGraph& graph, const DistanceBound& distance_bound, const Task& task,
                              Scratch& scratch) {
    const auto begin = [&](auto costs) -> std::unique_ptr<Run> {
        auto search =
            std::make_unique<StateSearch<storage, decltype(costs)>>(graph, distance_bound, task, scratch, costs);
        search->start();
        return search;
    };
    if constexpr (storage != Storage::all_cells) {
        if (task.settled != nullptr) return begin(EditableCosts{graph.map().grid.costs()});
    }
    return with_costs_by_cell(graph, begin);
}

}  // namespace

void Task::record(const Event& event) const {
    trace->cut = trace->events.size() == max_events;
    if (!trace->cut) trace->events.push_back(event);
}

std::unique_ptr<Run> begin_run(GridGraph& graph, const DistanceBound& distance_bound, const Task& task,
                               Scratch& scratch) {
    if (graph.rules().is_stateful() || !task.stops.empty())
        return begin_in<Storage::reached_states>(graph, distance_bound, task, scratch);
    if (task.labels_all_cells) return begin_in<Storage::all_cells>(graph, distance_bound, task, scratch);
    return begin_in<Storage::reached_cells>(graph, distance_bound, task, scratch);
}

Outcome best_first(GridGraph& graph, const DistanceBound& distance_bound, const Task& task, Scratch& scratch,
                   ExpansionBudget& budget) {
    const std::unique_ptr<Run> run = begin_run(graph, distance_bound, task, scratch);
    for (std::uint64_t entries = 2048; run->advance(entries, budget); entries *= 2) {
        if (task.may_hand_over && run->has_weak_heuristic()) return {.handed_over = true};
    }
    return run->outcome();
}

// A path that neither search has seen costs at least the sum of the least keys left in their queues.
Meeting from_both_ends(std::array<GridGraph*, 2> graphs, const DistanceBound& distance_bound, const Task& task,
                       std::array<Scratch*, 2> scratch, ExpansionBudget& budget) {
    return with_costs_by_cell(*graphs[0], [&](auto costs) {
        using Search = StateSearch<Storage::reached_cells, decltype(costs)>;
        const std::array tasks{Task{.starts = task.starts, .max_cost = task.max_cost},
                               Task{.starts = task.goals, .max_cost = task.max_cost}};
        std::array searches{Search(*graphs[0], distance_bound, tasks[0], *scratch[0], costs),
                            Search(*graphs[1], distance_bound, tasks[1], *scratch[1], costs)};
        Meeting meeting;
        for (const std::size_t side : {0, 1}) {
            searches[side].meet(scratch[1 - side]->labels, meeting);
            searches[side].start();
        }
        const auto least_unseen = [&] { return scratch[0]->queue.lower_bound() + scratch[1]->queue.lower_bound(); };
        // The search with the smaller frontier continues, for long enough to have the cache to itself.
        for (std::uint64_t turn = 0; least_unseen() < meeting.cost && least_unseen() <= task.max_cost; ++turn) {
            const std::size_t side = scratch[0]->queue.size() <= scratch[1]->queue.size() ? 0 : 1;
            if (!searches[side].advance(std::min<std::uint64_t>(16 + 16 * turn, 4096), budget)) break;
        }
        return meeting.cost <= task.max_cost ? meeting : Meeting{};
    });
}

}  // namespace mazepath::detail::search::graph
