// The way of every query: validate, resolve, choose an engine, search, and convert back.
//
// `prepare` takes the first three steps. The caller then asks the chosen engine, by itself or through `find_tour` or
// `cost_table`, and conversions.hpp takes the answer back to the user's coordinates.
#pragma once

#include <array>
#include <atomic>

#include "base/pool.hpp"
#include "base/threads.hpp"
#include "mazepath/solver.hpp"
#include "solver/engines.hpp"

namespace mazepath::detail::solver {

using search::Problem;
using Lease = Pool<Engines>::Lease;

/// Who asks a question.
struct Caller {
    const Control& control;
    /// Its thread's number in a batch.
    unsigned worker = 0;
    /// It shares the threads with other callers, and so starts none.
    bool is_one_of_many = false;
};

/// A query on its way to an engine.
struct Prepared {
    Problem problem;
    /// Of the rules, the map, the query and its use.
    Features features{};
    /// It goes over `ReadReport::other_tile_costs`, as on the water of a Moving AI map.
    bool has_other_tiles = false;
    /// An end is not usable. Anywhere but in a batch, that is an error.
    bool is_blocked = false;
    /// How the missing ends were found, and how far any end was snapped.
    std::string how{};
    double snap_distance = 0;
    /// If there were areas, these have the number of the end or the area that each start and goal belongs to.
    std::vector<std::int32_t> start_numbers{};
    std::vector<std::int32_t> goal_numbers{};
    /// The first so many of the problem's avoided cells are those of other agents, and the rest are barriers.
    std::size_t occupied = 0;

    /// The problem's start costs and its limit are the user's less this number, so that none is negative.
    double cost_offset = 0;

    [[nodiscard]] bool has(Feature feature) const { return features.has(feature); }
};

/// A workspace, and its engine that suits a query.
struct Searcher {
    Lease workspace;
    search::Engine& engine;
};

/// A query that an engine can answer.
struct Ready : Prepared, Searcher {};  // NOLINT(misc-multiple-inheritance): both are plain data

/// Any number of threads may use it at once.
class Pipeline {
public:
    /// The map must outlive it.
    Pipeline(const MapRef& given_map, const Rules& given_rules, unsigned thread_count)
        : map(given_map), rules(map, given_rules), threads(thread_count) {}

    /// Adds the features of the problem and its use, and throws unless they all work together.
    [[nodiscard]] Prepared validate(Problem&& problem, Features::Member use) const;
    /// The problem is a query with its cells on the grid.
    [[nodiscard]] Ready prepare(Problem problem, Feature use, const Caller& caller);
    /// For a query that is validated, and whose ends are known.
    [[nodiscard]] Searcher searcher_for(const Prepared& query, const Caller& caller);
    /// For a quick question about these cells, which need not be usable or on the grid.
    [[nodiscard]] Searcher searcher_along(std::span<const Point> cells, const Control& control = {});

    /// The cost between two usable cells, if the index holds it. That is quicker than preparing a query.
    [[nodiscard]] std::optional<double> look_up(Point start, Point goal);

    /// Does so many jobs, on all the threads if the caller may start any, and makes their deliveries in order.
    using Job = std::function<Delivery(std::size_t number, const Caller& caller)>;
    void share(std::size_t jobs, const Caller& caller, const Job& job) const;

    const MapRef map;
    const AgentRules rules;
    const unsigned threads;
    index::IndexData::Shared index;
    /// Whether the last query for a path was one search on the usual cells.
    std::atomic<bool> was_plain = true;

private:
    // For the usual cells, for avoided cells, and for the other tiles.
    std::array<Pool<Engines>, 3> pools_;
};

/// Answers a query for a path, with or without stops. The trace has events only if the problem asks for them.
[[nodiscard]] Trace find_tour(Pipeline& pipeline, Ready& query, const Caller& caller);

/// A row for each of the problem's starts. Each end must be usable where nothing is avoided. A goal that is too near
/// an avoided cell, or that is on other tiles than a row's start, has an infinite cost.
[[nodiscard]] std::vector<double> cost_table(Pipeline& pipeline, const Problem& problem, const Caller& caller);

/// A row for each of the problem's `start_areas`, and a column for each of its `goal_areas`.
[[nodiscard]] std::vector<double> area_table(Pipeline& pipeline, Problem problem, const Caller& caller);

/// As `Solver::is_walkable`, for positions in the agent's world.
[[nodiscard]] bool is_walkable(Pipeline& pipeline, const World& world, std::span<const Position> path);
/// The same for a line in the user's cells.
[[nodiscard]] bool is_walkable(Pipeline& pipeline, std::span<const Vertex> line);

/// Completes a field toward goals, in the grid's coordinates, with the costs for the agents on the avoided cells.
void add_occupied_cells(Pipeline& pipeline, const Ready& query, Field& field, const Control& control);

[[nodiscard]] std::shared_ptr<RouteListing> list_routes(Ready query, RouteKind kind, const Control& control);
[[nodiscard]] std::shared_ptr<SlicedWork> begin_slices(std::shared_ptr<Pipeline> pipeline, Problem problem);

/// As `Solver::explain_no_path`. The pipeline is that of the solver.
template <class Cell>
[[nodiscard]] std::optional<Message> explain_no_path(const BasicSolver<Cell>& solver, const Pipeline& pipeline,
                                                     BasicQuery<Cell> query, const Control& control);

}  // namespace mazepath::detail::solver
