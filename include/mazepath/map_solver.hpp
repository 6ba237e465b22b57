// The front door: answers on any `Map`, in its user's coordinates and units.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/batch.hpp"
#include "mazepath/control.hpp"
#include "mazepath/field.hpp"
#include "mazepath/index.hpp"
#include "mazepath/map.hpp"
#include "mazepath/map_query.hpp"
#include "mazepath/routes.hpp"

namespace mazepath {

/// As `Routes`, from `MapSolver::routes`. It needs neither that nor the map any longer.
class MapRoutes {
public:
    [[nodiscard]] double shortest_cost() const;
    [[nodiscard]] MapResult next(const Control& control = {});
    [[nodiscard]] RouteCount count(std::optional<std::uint64_t> limit = {}, const Control& control = {}) const;

private:
    friend class MapSolver;
    MapRoutes(Routes routes, const Frame& frame, PathForm form);

    Routes routes_;
    Frame frame_;
    PathForm form_;
};

/// Owns the scratch memory of searches: keep one for each thread, and reuse it. The map must outlive it, and its cells
/// may be edited between calls. Each function keeps the contract of its namesake in `Solver`, `Batch` or `Index`.
class MapSolver {
public:
    /// Throws `InputError` for rules that the map cannot serve. `threads` is for batches, fields and building an index;
    /// 0 is one for each core.
    explicit MapSolver(const Map& map, const MapRules& rules = {}, unsigned threads = 0);
    explicit MapSolver(const Map&& map, const MapRules& rules = {}, unsigned threads = 0) = delete;
    MapSolver(MapSolver&& other) noexcept;
    MapSolver& operator=(MapSolver&& other) noexcept;
    ~MapSolver();

    [[nodiscard]] Moves moves() const;
    /// Set under `MapRules::world`.
    [[nodiscard]] const std::optional<World>& world() const;
    /// The place that holds a position in metres; it may be off the map. Throws `InputError` unless the map has a
    /// world.
    [[nodiscard]] Place place_at(Position position) const;

    /// Fill in the ends that a query leaves out, as the functions below do, and say how they were found.
    std::string find_ends(MapQuery& query) const;
    std::string find_starts(MapQuery& query) const;

    [[nodiscard]] MapResult find_path(const MapQuery& query = {}, const Control& control = {});
    [[nodiscard]] MapResult find_path(Place start, Place goal);
    [[nodiscard]] double distance(Place start, Place goal);
    /// The distance from `starts[i]` to `goals[j]` is at `i * goals.size() + j`.
    [[nodiscard]] std::vector<double> distances(std::span<const Place> starts, std::span<const Place> goals,
                                                const Control& control = {});

    /// Uses the query's starts, `max_cost`, `sources` and `corridor`, and for a corridor its goals.
    [[nodiscard]] Field field(const MapQuery& query = {}, const Control& control = {});
    [[nodiscard]] std::vector<MapReachedCell> reach(const MapQuery& query, const Control& control = {});

    [[nodiscard]] MapTrace record(const MapQuery& query = {}, std::size_t max_events = 1'000'000,
                                  const Control& control = {});
    [[nodiscard]] std::optional<Field> step_numbers() const;

    /// Many queries, on all the threads.
    [[nodiscard]] std::vector<MapResult> find_paths(std::span<const MapTrip> trips, const MapQuery& options = {},
                                                    const Control& control = {});
    /// As `Batch::Preparation`.
    using Preparation = std::function<Batch::Delivery(std::size_t trip, MapResult result, double seconds)>;
    void stream(std::span<const MapTrip> trips, const MapQuery& options, const Preparation& prepare,
                const Control& control = {});

    [[nodiscard]] MapRoutes routes(const MapQuery& query = {}, RouteKind kind = RouteKind::shortest,
                                   const Control& control = {}) const;

    [[nodiscard]] std::int64_t count_regions() const;
    [[nodiscard]] bool is_walkable(std::span<const Place> path);
    [[nodiscard]] bool is_usable(Place place);

    /// An index of the map under these rules, to `use_index` or to save. See `IndexOptions` for `max_bytes`.
    [[nodiscard]] Index build_index(std::uint64_t max_bytes = 0, const Control& control = {}) const;
    /// From now on, paths, distances and batches come from `index`, which refuses the options that need a search. Any
    /// number of threads may then call `find_path`, `distance` and `distances` at once. Throws `InputError` for an
    /// index of another map or other rules, as those functions do after an edit that it does not survive: see
    /// `Index::updated`.
    void use_index(const Index& index);

private:
    class Engines;
    std::unique_ptr<Engines> engines_;
};

}  // namespace mazepath
