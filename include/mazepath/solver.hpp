// Answers queries on one grid under one set of rules.
#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

/// Owns the scratch memory of searches: keep one for each thread, and reuse it. The grid must outlive it,
/// and may be edited between calls. Every answer is exactly optimal, and the same on every run.
class Solver {
public:
    /// `threads` is for fields on costs, which are the same for any number; 0 is one for each core.
    explicit Solver(const Grid& grid, const Rules& rules = {}, unsigned threads = 1);
    explicit Solver(const Grid&& grid, const Rules& rules = {}, unsigned threads = 1) = delete;
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    /// Throws `OutsideError` or `BlockedError` for a bad end, and `UnsupportedError` if the query names an
    /// algorithm that cannot serve the rules.
    [[nodiscard]] Result find_path(const Query& query, const Control& control = {});
    [[nodiscard]] Result find_path(Point start, Point goal);

    /// As `find_path`, keeping the search's first `max_events` events.
    [[nodiscard]] Trace record(const Query& query, std::size_t max_events = 1'000'000, const Control& control = {});

    /// The cost from the nearest of `starts` to each cell that costs at most `max_cost`.
    [[nodiscard]] Field field(std::span<const Point> starts, double max_cost = std::numeric_limits<double>::infinity(),
                              const Control& control = {});
    [[nodiscard]] Field field(Point start, double max_cost = std::numeric_limits<double>::infinity(),
                              const Control& control = {});

    /// The step numbers that the last query left in the cells, if it ran `dfs` or `backtrack` and
    /// did not ask for the fewest turns.
    [[nodiscard]] std::optional<Field> step_numbers() const;

    /// Whether a path, as cells, turning points or waypoints, is legal on the grid as it is now. O(its steps).
    [[nodiscard]] bool is_walkable(std::span<const Point> path);

    /// Whether a cell is on the grid and open, with room for the unit and the radius.
    [[nodiscard]] bool is_usable(Point cell);
    /// Whether the line between two cells' centres crosses only usable cells, and only corners that the rules allow.
    [[nodiscard]] bool has_line_of_sight(Point from, Point to);
    /// Whether there is a path. It takes the time of filling the start's region, and none once that is known.
    [[nodiscard]] bool are_connected(Point start, Point goal, const Control& control = {});

    // The rest serves `MapSolver`, and is not covered by the compatibility promise.
    /// The cost of going from each cell to the nearest of `goals`, and the flow that does so: the field for units.
    [[nodiscard]] Field field_to(std::span<const Point> goals,
                                 double max_cost = std::numeric_limits<double>::infinity(),
                                 const Control& control = {});

    /// The cells of those fields, in reading order. It takes time only for those, however large the grid is.
    [[nodiscard]] std::vector<detail::ReachedCell> reach(std::span<const Point> starts, double max_cost,
                                                         const Control& control = {});
    [[nodiscard]] std::vector<detail::ReachedCell> reach_to(std::span<const Point> goals, double max_cost,
                                                            const Control& control = {});
    /// Fills `Field::sources` in a field of these starts, or toward these goals.
    void add_sources(Field& field, std::span<const Point> starts, const Control& control = {});
    /// Each cell holds the cost of the best path through it from a start to a goal, if that is at most `max_cost`. The
    /// flow leads to the start.
    [[nodiscard]] Field corridor(const Query& query, const Control& control = {});

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace mazepath
