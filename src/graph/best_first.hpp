// A* and Dijkstra's algorithm, once for all rules.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "graph/gauge.hpp"
#include "graph/state_queue.hpp"
#include "search/state/meter.hpp"

namespace mazepath::detail::graph {

/// In the grid's places and the engine's costs.
struct Task {
    std::vector<Place> starts{};
    /// Usable, and in reading order. With none, and no `goal_keys`, every state in range is labelled.
    std::vector<Place> goals{};
    bool goal_keys = false;
    double max_cost = std::numeric_limits<double>::infinity();
    /// The engine's cost for each 1 of the user's.
    double unit = 1;
    /// A* in place of Dijkstra's algorithm.
    bool aims = false;
    /// Gives every cell a slot beforehand, unless the walker carries something.
    bool holds_all = false;
    /// Ends the search if its estimates prove weak.
    bool may_give_way = false;
    MapTrace* trace = nullptr;
    std::size_t max_events = 0;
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
    bool gave_way = false;
};

/// A cell on the cheapest path that two searches have found between them.
struct Meeting {
    double cost = std::numeric_limits<double>::infinity();
    Cell cell = 0;
};

/// Leaves the costs and the ways in the labels.
Outcome best_first(Space& space, const Gauge& gauge, const Task& task, Scratch& scratch, search::Meter& meter);

/// Dijkstra's algorithm forward from the starts and backward from the goals, for a walker that carries nothing.
[[nodiscard]] Meeting from_both_ends(std::array<Space*, 2> spaces, const Gauge& gauge, const Task& task,
                                     std::array<Scratch*, 2> scratch, search::Meter& meter);

}  // namespace mazepath::detail::graph
