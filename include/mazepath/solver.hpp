// Finds paths, fields and distances on one map under one set of rules. Use `Solver` for a `Grid`, and `MapSolver` for a
// `Map`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/index.hpp"
#include "mazepath/routes.hpp"
#include "mazepath/sliced_search.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {
namespace detail::solver {
class Pipeline;
}

/// A solver keeps the scratch memory of its searches, so reuse it. Any number of threads may query it at once. The map
/// must outlive it, and may be edited between queries. Every answer is the same on every run, for any number of
/// threads. Only its count of expansions may depend on earlier queries.
///
/// A query throws `OutsideError` for a start or a goal that is off the map, `BlockedError` for one that is not usable,
/// and `UnsupportedError` for options that do not work together.
template <class Cell>
class BasicSolver {
public:
    using Query = BasicQuery<Cell>;
    using Result = BasicResult<Cell>;

    /// `threads` is the number of threads for batches, fields, stops, tables and building an index. 0 means one for
    /// each core. Throws `InputError` for rules that do not work with the map.
    explicit BasicSolver(const MapOf<Cell>& map, const Rules& rules = {},
                         unsigned threads = std::is_same_v<Cell, Point> ? 1 : 0);
    explicit BasicSolver(const MapOf<Cell>&& map, const Rules& rules = {}, unsigned threads = 0) = delete;
    BasicSolver(BasicSolver&& other) noexcept = default;
    BasicSolver& operator=(BasicSolver&& other) noexcept = default;
    ~BasicSolver() = default;

    /// A shortest path. If there is none, the result's status says so.
    [[nodiscard]] Result find_path(const Query& query = {}, const Control& control = {}) const;
    [[nodiscard]] Result find_path(Cell start, Cell goal) const {
        return find_path({.starts = {start}, .goals = {goal}});
    }
    /// The cost of a shortest path, or infinity if there is none.
    [[nodiscard]] double distance(Cell start, Cell goal) const;
    /// For a query that has no path, looks for a change to the rules that would give one, and describes the change. It
    /// runs a few searches.
    [[nodiscard]] std::optional<Message> explain_no_path(Query query, const Control& control = {}) const;

    /// Finds a path, and keeps the first `max_events` events of the search.
    [[nodiscard]] BasicTrace<Cell> record(const Query& query = {}, std::size_t max_events = 1'000'000,
                                          const Control& control = {}) const;
    /// The step number that a depth-first search wrote in each cell. There is no field unless the last query was a
    /// single such search, on a flat grid with four moves.
    [[nodiscard]] std::optional<Field> step_numbers() const;
    /// Begins an A* search that the caller advances a little at a time.
    [[nodiscard]] BasicSlicedSearch<Cell> begin_search(const Query& query) const;
    /// Lists or counts all the routes of a query.
    [[nodiscard]] BasicRoutes<Cell> routes(const Query& query = {}, RouteKind kind = RouteKind::shortest,
                                           const Control& control = {}) const;

    /// The cost from the query's starts to every cell. If the query has only goals, it is the cost from every cell to
    /// those goals. `Query::corridor` needs both starts and goals.
    [[nodiscard]] Field field(const Query& query = {}, const Control& control = {}) const;
    /// The cells that `field` would reach, without avoided cells, in reading order. Except at any angle or with start
    /// costs, its time depends only on the area that is reached, so it suits a small `max_cost` on a large map.
    [[nodiscard]] std::vector<BasicReachedCell<Cell>> reach(const Query& query, const Control& control = {}) const;
    /// The cost from `starts[i]` to `goals[j]` is at `i * goals.size() + j`. The ends in `options` are ignored.
    [[nodiscard]] std::vector<double> distances(std::span<const Cell> starts, std::span<const Cell> goals,
                                                const Query& options = {}, const Control& control = {}) const;
    /// The same table, from the query's `start_areas` to its `goal_areas`. A cost is that of the best pair of cells.
    [[nodiscard]] std::vector<double> distances(const Query& query, const Control& control = {}) const;

    /// A result for each trip, in the same order. A trip whose start or goal is off the map or not usable gets
    /// `Status::blocked`, and the other trips are still answered. The starts and goals in `options` are ignored.
    [[nodiscard]] std::vector<Result> find_paths(std::span<const BasicTrip<Cell>> trips, const Query& options = {},
                                                 const Control& control = {}) const;
    /// `stream` calls each delivery on the thread that called `stream`, in the order of the trips.
    using Delivery = std::function<void()>;
    /// `stream` calls this on any thread as soon as a trip is answered. Do parallel work such as formatting here, and
    /// return the delivery.
    using Preparation = std::function<Delivery(std::size_t trip, Result result, double seconds)>;
    /// Like `find_paths`, but it holds only a bounded number of results at a time.
    void stream(std::span<const BasicTrip<Cell>> trips, const Query& options, const Preparation& prepare,
                const Control& control = {}) const;

    /// Whether a cell is on the map and open, with room for `Rules::unit` and `Rules::radius`.
    [[nodiscard]] bool is_usable(Cell cell) const;
    /// The usable cell that is nearest in a straight line, at any distance and through any wall. A tie goes to the
    /// first cell in reading order. There is none if the map has no usable cell.
    [[nodiscard]] std::optional<Cell> nearest_usable(Cell cell, const Control& control = {}) const;
    /// Whether a path of cells, turning points or waypoints is legal on the map as it is now.
    [[nodiscard]] bool is_walkable(std::span<const Cell> path) const;
    /// The same for the line through positions in `world`, which need not be the centres of cells.
    [[nodiscard]] bool is_walkable(std::span<const Position> path) const;
    /// The same for a line in cells, such as `Result::line`.
    [[nodiscard]] bool is_walkable(std::span<const Vertex> line) const;
    /// Whether the line between two cells' centres crosses only usable cells, passes only the corners that the rules
    /// allow, and keeps the radius. It ignores links, arrows and heights.
    [[nodiscard]] bool has_line_of_sight(Cell from, Cell to) const;
    /// Whether there is a path. Under four or eight moves, the answer is immediate once the start's connected component
    /// is known.
    [[nodiscard]] bool are_connected(Cell start, Cell goal, const Control& control = {}) const;
    /// The number of connected components of usable cells.
    [[nodiscard]] std::int64_t count_regions() const;

    /// Builds an index of the map under these rules, to pass to `use_index` or to save. `IndexOptions` explains
    /// `max_bytes`.
    [[nodiscard]] Index build_index(std::uint64_t max_bytes = 0, const Control& control = {}) const;
    /// Makes the solver take paths and distances from the index. Queries with avoided cells, or on the water of a
    /// Moving AI map, still search. Throws `InputError` for an index of another map or other rules. After an edit that
    /// makes the index invalid, queries throw it too. No other thread may use the solver during this call.
    void use_index(const Index& index);

    /// Fills in the starts and goals that a query leaves out, turns its areas into cells, and snaps them, as
    /// `find_path` does. Returns a phrase that says how they were found.
    std::string find_ends(Query& query) const;
    /// Like `find_ends`, for a field, which needs no goal.
    std::string find_starts(Query& query) const;
    /// Converts between this agent's cells and its positions. Under `Rules::world`, a position is the centre of an
    /// agent that covers several cells. Throws `InputError` if the map has no place in the world.
    [[nodiscard]] World world() const;
    /// The moves in use, which come from the map if the rules give none.
    [[nodiscard]] Moves moves() const;
    /// The grid with the tiles' costs and the inflation applied. The reference is valid as long as the solver exists.
    [[nodiscard]] const Grid& seen_grid() const;
    /// A warning for each rule that has no effect. Like any query, it throws for a tile that has no cost.
    [[nodiscard]] std::vector<Message> warnings() const;

private:
    friend class Index;

    std::shared_ptr<detail::solver::Pipeline> pipeline_;
};

/// A solver of a bare `Grid`, whose cells are `Point`s.
using Solver = BasicSolver<Point>;
/// A solver of any `Map`. Its cells are `Place`s in the user's coordinates, in which thin walls take no room.
using MapSolver = BasicSolver<Place>;

}  // namespace mazepath
