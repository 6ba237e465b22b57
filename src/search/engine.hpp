// What the solver asks of every engine. All cells are points of the grid, and all costs are in the grid's unit.
#pragma once

#include <span>
#include <vector>

#include "map/map_ref.hpp"
#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/trace.hpp"
#include "search/problem.hpp"

namespace mazepath::detail::search {

/// Each function first applies the map's latest edits. One thread at a time may use an engine.
class Engine {
public:
    /// The map must outlive the engine.
    explicit Engine(const MapRef& map) : map_(map) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// The cells where the agent fits. The reference is valid until the next edit.
    [[nodiscard]] virtual const Bits& usable() = 0;
    /// The algorithm with which a search begins.
    [[nodiscard]] virtual Algorithm algorithm_for(Algorithm wanted) const = 0;

    /// The trace has events only if the problem asks for them.
    [[nodiscard]] virtual Trace find_path(const Problem& problem, const Control& control) = 0;
    /// On a map with thin walls, the field has a value for every point of the grid.
    [[nodiscard]] virtual Field field(const Problem& problem, const Control& control) = 0;
    /// The field of a problem that asks for a corridor.
    [[nodiscard]] virtual Field corridor(const Problem& problem, const Control& control);
    [[nodiscard]] virtual std::vector<ReachedCell> reach(const Problem& problem, const Control& control) = 0;
    /// A row of costs for each of the problem's starts, with a column for each of its goals.
    [[nodiscard]] virtual std::vector<double> distances(const Problem& problem, const Control& control);
    /// How many rows `distances` should get at once.
    [[nodiscard]] virtual std::size_t rows_at_once() const { return 1; }

    /// The cells need not be usable, or on the grid.
    [[nodiscard]] virtual bool is_walkable(std::span<const Point> path) = 0;
    /// Both cells must be usable.
    [[nodiscard]] virtual bool are_connected(Point start, Point goal, const Control& control);
    [[nodiscard]] virtual std::int64_t count_components() = 0;

protected:
    MapRef map_;
};

/// Throws the error for too many search states, for callers that cannot return `Status::limit`.
[[noreturn]] void refuse_states();
/// A result's cost. Calls `refuse_states` if the search stopped at that limit.
[[nodiscard]] double certain_cost(const Result& result);

}  // namespace mazepath::detail::search
