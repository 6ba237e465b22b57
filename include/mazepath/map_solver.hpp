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
#include "mazepath/sliced_search.hpp"

namespace mazepath {

/// As `Routes`, from `MapSolver::routes`. It needs neither that nor the map any longer.
class MapRoutes {
public:
    [[nodiscard]] double shortest_cost() const;
    [[nodiscard]] MapResult next(const Control& control = {});
    [[nodiscard]] RouteCount count(std::optional<std::uint64_t> limit = {}, const Control& control = {}) const;

private:
    friend class MapSolver;
    MapRoutes(Routes routes, const Frame& frame, PathForm form, double snap_distance);

    Routes routes_;
    Frame frame_;
    PathForm form_;
    double snap_distance_;
};

/// Owns the scratch memory of searches: keep one for each thread, and reuse it. The map must outlive it, and its cells
/// may be edited between calls. Each function keeps the contract of its namesake in `Solver`, `Batch` or `Index`.
class MapSolver {
public:
    /// Throws `InputError` for rules that the map cannot serve. `threads` is for batches, fields, stops, tables and
    /// building an index; 0 is one for each core.
    explicit MapSolver(const Map& map, const MapRules& rules = {}, unsigned threads = 0);
    explicit MapSolver(const Map&& map, const MapRules& rules = {}, unsigned threads = 0) = delete;
    MapSolver(MapSolver&& other) noexcept;
    MapSolver& operator=(MapSolver&& other) noexcept;
    ~MapSolver();

    [[nodiscard]] Moves moves() const;
    /// The map as these rules see it, with its tiles' costs and its inflation. It lasts until the next call.
    [[nodiscard]] const Map& seen_map() const;
    /// One for each rule that can have no effect, such as an inflation that ends within the radius. It throws for a
    /// tile that has no cost, as any query would.
    [[nodiscard]] std::vector<Message> warnings() const;
    /// Set under `MapRules::world`.
    [[nodiscard]] const std::optional<World>& world() const;

    /// Fill in the ends that a query leaves out and snap them, as the functions below do, and say how.
    std::string find_ends(MapQuery& query) const;
    std::string find_starts(MapQuery& query) const;

    [[nodiscard]] MapResult find_path(const MapQuery& query = {}, const Control& control = {});
    [[nodiscard]] MapResult find_path(Place start, Place goal);
    /// It runs A*, and refuses stops, `smooth` and `fewest_turns`.
    [[nodiscard]] SlicedSearch begin_search(const MapQuery& query);
    [[nodiscard]] double distance(Place start, Place goal);
    /// The distance from `starts[i]` to `goals[j]` is at `i * goals.size() + j`. It uses the limits on costs, `avoid`
    /// and `snap` of `options`, and refuses stops and named goals.
    [[nodiscard]] std::vector<double> distances(std::span<const Place> starts, std::span<const Place> goals,
                                                const MapQuery& options = {}, const Control& control = {});

    /// From the query's starts or, if it has goals instead, toward those. A corridor needs both. They also use its
    /// limits on costs, `sources`, `avoid` and `snap`.
    [[nodiscard]] Field field(const MapQuery& query = {}, const Control& control = {});
    [[nodiscard]] std::vector<MapReachedCell> reach(const MapQuery& query, const Control& control = {});

    [[nodiscard]] MapTrace record(const MapQuery& query = {}, std::size_t max_events = 1'000'000,
                                  const Control& control = {});
    /// Nothing after a query with stops, with avoided cells or on water.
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
    /// In a straight line, at any distance and through any wall, and the first in reading order in a tie. Nothing if no
    /// cell is usable. Throws `OutsideError`.
    [[nodiscard]] std::optional<Place> nearest_usable(Place place, const Control& control = {});
    /// It looks at cells alone. Throws `UnsupportedError` on hexagons, under `wrap`, and from one floor to another.
    [[nodiscard]] bool has_line_of_sight(Place from, Place to);
    /// Under other moves it takes a search.
    [[nodiscard]] bool are_connected(Place start, Place goal, const Control& control = {});

    /// An index of the map under these rules, to `use_index` or to save. See `IndexOptions` for `max_bytes`.
    [[nodiscard]] Index build_index(std::uint64_t max_bytes = 0, const Control& control = {}) const;
    /// From now on, paths, distances and batches come from `index`, which refuses the options that need a search;
    /// `avoid` and water are searched. Any number of threads may then call `find_path`, `distance` and `distances` at
    /// once. Throws `InputError` for an index of another map or other rules, as those functions do after an edit that
    /// it does not survive: see `Index::updated`.
    void use_index(const Index& index);

private:
    class Crew;
    std::unique_ptr<Crew> crew_;
};

}  // namespace mazepath
