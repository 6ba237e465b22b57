// A* and Dijkstra's algorithm, once for all rules.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "mazepath/trace.hpp"
#include "search/graph/distance_bound.hpp"
#include "search/graph/state_queue.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::graph {

/// One search's part of a `Problem`, with its points folded into floors.
struct Task {
    std::vector<Place> starts{};
    /// In reading order. With none, and no `goal_keys`, every state in range is labelled.
    std::vector<Place> goals{};
    bool goal_keys = false;
    /// The stops, in order. Each has its cells in reading order, and is made by entering any of them.
    std::vector<std::vector<Place>> stops{};
    double max_cost = std::numeric_limits<double>::infinity();
    /// As in `Problem`.
    std::span<const double> start_costs{};
    /// Fills in `StateLabels::sources`, if the agent is stateful.
    bool finds_sources = false;
    /// A* in place of Dijkstra's algorithm.
    bool uses_heuristic = false;
    /// Gives every cell a slot beforehand, unless the agent is stateful.
    bool labels_all_cells = false;
    /// Ends the search if its estimates prove weak.
    bool may_hand_over = false;
    Trace* trace = nullptr;
    std::size_t max_events = 0;
    /// Set for a sliced search, during which the map may be edited. It receives each state that is settled.
    std::vector<Slot>* settled = nullptr;

    /// Adds an event to the `trace`, which must be set, unless that is full.
    MAZEPATH_NOINLINE void record(const Event& event) const;
};

/// What a solver keeps from one search to the next.
struct Scratch {
    StateLabels labels;
    StateQueue queue;
};

struct Outcome {
    /// The cheapest goal's state.
    std::optional<Slot> goal{};
    bool is_out_of_states = false;
    bool handed_over = false;
};

/// A cell on the cheapest path that two searches have found together.
struct Meeting {
    double cost = std::numeric_limits<double>::infinity();
    Cell cell = 0;
};

/// A search that is under way. It writes its costs and parent steps into the labels.
class Run {
public:
    virtual ~Run() = default;

    /// Takes up to `entries` entries from the queue. Returns false once the search has ended.
    virtual bool advance(std::uint64_t entries, ExpansionBudget& budget) = 0;
    [[nodiscard]] virtual const Outcome& outcome() const = 0;
    /// Whether the paths so far have cost much more than the heuristic estimated. The heuristic then skips few cells.
    [[nodiscard]] virtual bool has_weak_heuristic() const = 0;

    /// Whether the heuristic is still a lower bound, after the map was edited.
    [[nodiscard]] virtual bool has_valid_heuristic() const = 0;
    /// Offers the steps out of a settled cell again, on the edited map. It is only for a sliced search without states.
    virtual void expand_again(Slot slot) = 0;
};

/// All four arguments must outlive the run.
[[nodiscard]] std::unique_ptr<Run> begin_run(GridGraph& graph, const DistanceBound& distance_bound, const Task& task,
                                             Scratch& scratch);
/// Runs a search to its end.
Outcome best_first(GridGraph& graph, const DistanceBound& distance_bound, const Task& task, Scratch& scratch,
                   ExpansionBudget& budget);

/// Dijkstra's algorithm forward from the starts and backward from the goals, for a stateless agent.
[[nodiscard]] Meeting from_both_ends(std::array<GridGraph*, 2> graphs, const DistanceBound& distance_bound,
                                     const Task& task, std::array<Scratch*, 2> scratch, ExpansionBudget& budget);

}  // namespace mazepath::detail::search::graph
