// Answers queries on one map under one set of rules.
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
/// threads.
///
/// A query throws `OutsideError` or `BlockedError` for a bad end, and `UnsupportedError` for options that do not work
/// together.
template <class Cell>
class BasicSolver {
public:
    using Query = BasicQuery<Cell>;
    using Result = BasicResult<Cell>;

    /// `threads` work on batches, fields, stops, tables and a new index; 0 is one for each core. Throws `InputError`
    /// for rules that do not suit the map.
    explicit BasicSolver(const MapOf<Cell>& map, const Rules& rules = {},
                         unsigned threads = std::is_same_v<Cell, Point> ? 1 : 0);
    explicit BasicSolver(const MapOf<Cell>&& map, const Rules& rules = {}, unsigned threads = 0) = delete;
    BasicSolver(BasicSolver&& other) noexcept = default;
    BasicSolver& operator=(BasicSolver&& other) noexcept = default;
    ~BasicSolver() = default;

    [[nodiscard]] Result find_path(const Query& query = {}, const Control& control = {}) const;
    [[nodiscard]] Result find_path(Cell start, Cell goal) const {
        return find_path({.starts = {start}, .goals = {goal}});
    }
    /// The cost of a shortest path, or infinity.
    [[nodiscard]] double distance(Cell start, Cell goal) const {
        return find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}).cost;
    }
    /// For a query with no path, names a rule under which there is one, if it finds such a rule. It takes a few
    /// searches.
    [[nodiscard]] std::optional<Message> explain_no_path(Query query, const Control& control = {}) const;

    /// Finds a path, and keeps the first `max_events` events of the search.
    [[nodiscard]] BasicTrace<Cell> record(const Query& query = {}, std::size_t max_events = 1'000'000,
                                          const Control& control = {}) const;
    /// The step numbers that the last query left in the cells, if it was a plain query for `dfs` or `backtrack`.
    [[nodiscard]] std::optional<Field> step_numbers() const;
    /// A search that the caller advances a little at a time. It runs A*.
    [[nodiscard]] BasicSlicedSearch<Cell> begin_search(const Query& query) const;
    [[nodiscard]] BasicRoutes<Cell> routes(const Query& query = {}, RouteKind kind = RouteKind::shortest,
                                           const Control& control = {}) const;

    /// The cost from the query's starts to every cell or, if it has goals instead, from every cell to those goals. A
    /// corridor needs both.
    [[nodiscard]] Field field(const Query& query = {}, const Control& control = {}) const;
    /// The cells that such a field reaches, in reading order. The time does not grow with the rest of the map.
    [[nodiscard]] std::vector<BasicReachedCell<Cell>> reach(const Query& query, const Control& control = {}) const;
    /// The cost from `starts[i]` to `goals[j]` is at `i * goals.size() + j`. The ends in `options` are ignored.
    [[nodiscard]] std::vector<double> distances(std::span<const Cell> starts, std::span<const Cell> goals,
                                                const Query& options = {}, const Control& control = {}) const;

    /// A result for each trip, in their order. A trip with a bad end gets `Status::blocked`, and the others go on. The
    /// ends in `options` are ignored.
    [[nodiscard]] std::vector<Result> find_paths(std::span<const BasicTrip<Cell>> trips, const Query& options = {},
                                                 const Control& control = {}) const;
    /// `stream` calls it on its own thread, in the order of the trips.
    using Delivery = std::function<void()>;
    /// `stream` calls it on any thread as soon as a trip is answered, so it is the place for work such as formatting.
    using Preparation = std::function<Delivery(std::size_t trip, Result result, double seconds)>;
    /// As `find_paths`, but it holds only a bounded number of results at a time.
    void stream(std::span<const BasicTrip<Cell>> trips, const Query& options, const Preparation& prepare,
                const Control& control = {}) const;

    /// Whether a cell is on the map and open, with room for the unit and the radius.
    [[nodiscard]] bool is_usable(Cell cell) const;
    /// The usable cell that is nearest in a straight line, at any distance and through any wall. Ties go to the first
    /// in reading order. Nothing if no cell is usable.
    [[nodiscard]] std::optional<Cell> nearest_usable(Cell cell, const Control& control = {}) const;
    /// Whether a path of cells, turning points or waypoints is legal on the map as it is now.
    [[nodiscard]] bool is_walkable(std::span<const Cell> path) const;
    /// Whether the line between two cells' centres crosses only usable cells, passes only the corners that the rules
    /// allow, and keeps the radius. It ignores links, arrows and heights.
    [[nodiscard]] bool has_line_of_sight(Cell from, Cell to) const;
    /// Whether there is a path. Under four or eight moves it takes no time once the start's component is known.
    [[nodiscard]] bool are_connected(Cell start, Cell goal, const Control& control = {}) const;
    /// The number of connected components of usable cells.
    [[nodiscard]] std::int64_t count_regions() const;

    /// An index of the map under these rules, to use or to save. `IndexOptions` explains `max_bytes`.
    [[nodiscard]] Index build_index(std::uint64_t max_bytes = 0, const Control& control = {}) const;
    /// From now on, paths and distances come from the index, except for queries with avoided cells or on water. Throws
    /// `InputError` for an index of another map or other rules, as queries do after an edit that makes it invalid. No
    /// other thread may use the solver meanwhile.
    void use_index(const Index& index);

    /// Fills in the ends that a query leaves out, and snaps them, as `find_path` does. Returns a phrase that says how.
    std::string find_ends(Query& query) const;
    /// The same for the starts of a field.
    std::string find_starts(Query& query) const;
    [[nodiscard]] Moves moves() const;
    /// The cells as these rules see them, with the tiles' costs and the inflation. The reference lasts as the solver
    /// does.
    [[nodiscard]] const Grid& seen_grid() const;
    /// A warning for each rule that has no effect. Like any query, it throws for a tile that has no cost.
    [[nodiscard]] std::vector<Message> warnings() const;

private:
    friend class Index;

    std::shared_ptr<detail::solver::Pipeline> pipeline_;
};

/// A solver of a bare `Grid`, whose cells are `Point`s.
using Solver = BasicSolver<Point>;
/// A solver of any `Map`, in the coordinates of the map's user: cells are `Place`s, and thin walls take no room.
using MapSolver = BasicSolver<Place>;

}  // namespace mazepath
