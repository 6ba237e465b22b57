#include "search/graph/best_first.hpp"

#include "search/graph/state_search.hpp"

namespace mazepath::detail::search::graph {
namespace {

template <class Work>
auto with_costs_by_cell(const Space& space, Work work) {
    static constexpr float one = 1;
    const CostPlane& costs = space.map().grid.costs();
    if (costs.doubles() != nullptr) return work(CostsByCell<double>{costs.doubles()});
    return work(costs.floats() != nullptr ? CostsByCell<float>{costs.floats()} : CostsByCell<float>{&one, 0});
}

template <Storage storage>
std::unique_ptr<Run> begin_in(Space& space, const Gauge& gauge, const Task& task, Scratch& scratch) {
    return with_costs_by_cell(space, [&](auto costs) -> std::unique_ptr<Run> {
        auto search = std::make_unique<StateSearch<storage, decltype(costs)>>(space, gauge, task, scratch, costs);
        search->start();
        return search;
    });
}

}  // namespace

std::unique_ptr<Run> begin_run(Space& space, const Gauge& gauge, const Task& task, Scratch& scratch) {
    if (space.movement().carries(space.map())) return begin_in<Storage::reached_states>(space, gauge, task, scratch);
    if (task.holds_all) return begin_in<Storage::all_cells>(space, gauge, task, scratch);
    return begin_in<Storage::reached_cells>(space, gauge, task, scratch);
}

Outcome best_first(Space& space, const Gauge& gauge, const Task& task, Scratch& scratch, Meter& meter) {
    const std::unique_ptr<Run> run = begin_run(space, gauge, task, scratch);
    for (std::uint64_t entries = 2048; run->advance(entries, meter); entries *= 2) {
        if (task.may_give_way && run->is_misled()) return {.gave_way = true};
    }
    return run->outcome();
}

// A path that neither has seen costs at least the sum of the least keys that they have left.
Meeting from_both_ends(std::array<Space*, 2> spaces, const Gauge& gauge, const Task& task,
                       std::array<Scratch*, 2> scratch, Meter& meter) {
    return with_costs_by_cell(*spaces[0], [&](auto costs) {
        using Search = StateSearch<Storage::reached_cells, decltype(costs)>;
        const std::array tasks{Task{.starts = task.starts, .max_cost = task.max_cost, .unit = task.unit},
                               Task{.starts = task.goals, .max_cost = task.max_cost, .unit = task.unit}};
        std::array searches{Search(*spaces[0], gauge, tasks[0], *scratch[0], costs),
                            Search(*spaces[1], gauge, tasks[1], *scratch[1], costs)};
        Meeting meeting;
        for (const std::size_t side : {0, 1}) {
            searches[side].meet(scratch[1 - side]->labels, meeting);
            searches[side].start();
        }
        const auto least_unseen = [&] { return scratch[0]->queue.floor() + scratch[1]->queue.floor(); };
        // The smaller frontier goes on, for long enough to have the cache to itself.
        for (std::uint64_t turn = 0; least_unseen() < meeting.cost && least_unseen() <= task.max_cost; ++turn) {
            const std::size_t side = scratch[0]->queue.size() <= scratch[1]->queue.size() ? 0 : 1;
            if (!searches[side].advance(std::min<std::uint64_t>(16 + 16 * turn, 4096), meter)) break;
        }
        return meeting.cost <= task.max_cost ? meeting : Meeting{};
    });
}

}  // namespace mazepath::detail::search::graph
