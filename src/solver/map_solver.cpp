// The front door: has each query settled, and hands it to the engines that suit it.
#include "mazepath/map_solver.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <utility>

#include "mazepath/regions.hpp"
#include "read/find_ends.hpp"
#include "solver/conversions.hpp"
#include "solver/cost_table.hpp"
#include "solver/nearest_usable.hpp"
#include "solver/sliced_work.hpp"
#include "solver/tour.hpp"

namespace mazepath {
namespace {

using detail::solver::ends_of_field;
using detail::solver::Engines;
using detail::solver::Guide;
using detail::solver::to_user;

// Returns `ask(engines, query)`, with the query of a field settled if it needs that.
template <class Ask>
auto with_engines(const Guide& guide, const MapQuery& query, const Control& control, Ask ask) {
    const detail::solver::EndFinder find_missing = ends_of_field(query);
    if (guide.needs_no_settling(query)) return ask(guide.usual(control), query);
    MapQuery settled = query;
    guide.settle(settled, find_missing, control);
    return ask(*guide.engines_for(settled, control), settled);
}

// A trip with a bad end gets the status of `blocked`.
MapResult find_trip(const Guide& guide, MapQuery query, const MapResult& blocked, const Control& control) {
    if (!guide.base().contains(query.starts[0]) || !guide.base().contains(query.goals[0])) return blocked;
    try {
        const double snap_distance = guide.settle(query, find_ends, control).snap_distance;
        MapResult result = find_tour(guide, query, {}, detail::solver::Crew::alone(guide, control), control).result;
        result.snap_distance = snap_distance;
        return result;
    } catch (const BlockedError&) {
        return blocked;
    }
}

}  // namespace

class MapSolver::Crew : public detail::solver::Crew {
public:
    using detail::solver::Crew::Crew;

    /// Whether the last search of the usual engines is that of the last query for a path.
    [[nodiscard]] bool holds_last_search() const { return holds_last_search_; }
    void note_query(const MapQuery& settled) {
        // Threads that share an index must not take turns at writing to one line of the cache.
        const bool holds = guide.is_one_usual_search(settled);
        if (holds != holds_last_search_) holds_last_search_ = holds;
    }

    MapTrace find_tour(MapQuery query, std::optional<std::size_t> max_events, const detail::solver::Share& share,
                       const Control& control) {
        const double snap_distance = guide.settle(query, mazepath::find_ends, control).snap_distance;
        note_query(query);
        MapTrace trace = detail::solver::find_tour(guide, query, max_events, share, control);
        trace.result.snap_distance = snap_distance;
        return trace;
    }

private:
    std::atomic<bool> holds_last_search_ = true;
};

MapSolver::MapSolver(const Map& map, const MapRules& rules, unsigned threads)
    : crew_(std::make_unique<Crew>(map, rules, threads)) {}
MapSolver::MapSolver(MapSolver&& other) noexcept = default;
MapSolver& MapSolver::operator=(MapSolver&& other) noexcept = default;
MapSolver::~MapSolver() = default;

Moves MapSolver::moves() const { return crew_->guide.movement().moves; }

const Map& MapSolver::seen_map() const { return crew_->guide.usual().map; }

std::vector<Message> MapSolver::warnings() const {
    std::vector<Message> warnings = crew_->guide.movement().idle_rules();
    if (!crew_->guide.base().tiles.empty() && seen_map().grid.count_open() == 0) {
        warnings.push_back(
            Message{"every cell is a wall; name the tiles that can be walked with ", Option::tile_costs});
    }
    return warnings;
}

const std::optional<World>& MapSolver::world() const { return crew_->guide.movement().world; }

std::string MapSolver::find_ends(MapQuery& query) const { return crew_->guide.settle(query, mazepath::find_ends).how; }

std::string MapSolver::find_starts(MapQuery& query) const {
    return crew_->guide.settle(query, detail::read::find_starts).how;
}

MapResult MapSolver::find_path(const MapQuery& query, const Control& control) {
    if (crew_->guide.needs_no_settling(query)) {
        crew_->note_query(query);
        return crew_->guide.usual(control).find_path(query, control);
    }
    return crew_->find_tour(query, {}, crew_->together(control), control).result;
}

MapResult MapSolver::find_path(Place start, Place goal) { return find_path({.starts = {start}, .goals = {goal}}); }

MapTrace MapSolver::record(const MapQuery& query, std::size_t max_events, const Control& control) {
    return crew_->find_tour(query, max_events, Crew::alone(crew_->guide, control), control);
}

SlicedSearch MapSolver::begin_search(const MapQuery& query) {
    MapQuery settled = query;
    const double snap_distance = crew_->guide.settle(settled, mazepath::find_ends).snap_distance;
    return SlicedSearch(std::make_unique<SlicedSearch::Work>(crew_->guide, settled, snap_distance));
}

double MapSolver::distance(Place start, Place goal) {
    const Engines& usual = crew_->guide.usual();
    if (usual.index() != nullptr && usual.map.report.other_tile_costs.empty()) return usual.look_up(start, goal);
    return find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}).cost;
}

std::vector<double> MapSolver::distances(std::span<const Place> starts, std::span<const Place> goals,
                                         const MapQuery& options, const Control& control) {
    return cost_table(*crew_, starts, goals, options, control);
}

Field MapSolver::field(const MapQuery& query, const Control& control) {
    return with_engines(crew_->guide, query, control,
                        [&](Engines& engines, const MapQuery& asked) { return engines.field(asked, control); });
}

std::vector<MapReachedCell> MapSolver::reach(const MapQuery& query, const Control& control) {
    return with_engines(crew_->guide, query, control,
                        [&](Engines& engines, const MapQuery& asked) { return engines.reach(asked, control); });
}

std::optional<Field> MapSolver::step_numbers() const {
    const Engines& engines = crew_->guide.usual();
    std::optional<Field> numbers = engines.solver.step_numbers();
    if (!numbers || !crew_->holds_last_search()) return std::nullopt;
    return engines.frame.to_user(std::move(*numbers));
}

std::vector<MapResult> MapSolver::find_paths(std::span<const MapTrip> trips, const MapQuery& options,
                                             const Control& control) {
    std::vector<MapResult> results(trips.size());
    const auto keep = [&](std::size_t index, MapResult result, double /*seconds*/) {
        results[index] = std::move(result);
        return [] {};
    };
    stream(trips, options, keep, control);
    return results;
}

void MapSolver::stream(std::span<const MapTrip> trips, const MapQuery& options, const Preparation& prepare,
                       const Control& control) {
    Engines& usual = crew_->guide.usual(control);
    if (crew_->guide.needs_no_settling(options) && !usual.is_general())
        return usual.stream(trips, options, prepare, control);

    crew_->guide.check_options(options);
    const MapResult blocked{.status = Status::blocked, .algorithm = usual.choose_algorithm(options)};
    crew_->together(control)(trips.size(), [&](const Guide& guide, std::size_t index, const Control& inner) {
        const auto began = std::chrono::steady_clock::now();
        MapQuery query = options;
        query.starts = {trips[index].start};
        query.goals = {trips[index].goal};
        query.goal_edges.clear();
        query.goal_centre = query.goal_keys = false;
        MapResult result = find_trip(guide, std::move(query), blocked, inner);
        return prepare(index, std::move(result),
                       std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    });
}

MapRoutes MapSolver::routes(const MapQuery& query, RouteKind kind, const Control& control) const {
    MapQuery settled = query;
    const double snap_distance = crew_->guide.settle(settled, mazepath::find_ends, control).snap_distance;
    const detail::solver::Lease engines = crew_->guide.engines_for(settled, control);
    return {engines->routes(settled, kind, control), engines->frame, query.path_form, snap_distance};
}

std::int64_t MapSolver::count_regions() const {
    const Engines& engines = crew_->guide.usual();
    if (engines.is_general()) return detail::search::graph::GraphSolver(engines.map, engines.movement).count_regions();
    return mazepath::count_regions(engines.map.grid, engines.movement.flat);
}

bool MapSolver::is_walkable(std::span<const Place> path) { return crew_->guide.engines_along(path)->is_walkable(path); }

bool MapSolver::is_usable(Place place) { return crew_->guide.engines_along({&place, 1})->is_usable(place); }

std::optional<Place> MapSolver::nearest_usable(Place place, const Control& control) {
    detail::require_inside("the cell", place, crew_->guide.base());
    const detail::solver::Lease engines = crew_->guide.engines_along({&place, 1});
    if (engines->is_usable(place)) return place;
    const auto nearest = detail::solver::UsableCells(*engines).nearest(place, control);
    return nearest ? std::optional(nearest->place) : std::nullopt;
}

bool MapSolver::has_line_of_sight(Place from, Place to) {
    return crew_->guide.engines_along(std::array{from, to})->has_line_of_sight(from, to);
}

bool MapSolver::are_connected(Place start, Place goal, const Control& control) {
    const detail::solver::Lease engines = crew_->guide.engines_along(std::array{start, goal});
    if (!engines->is_general())
        return engines->solver.are_connected(engines->on_grid(start), engines->on_grid(goal), control);
    return engines->is_usable(start) && engines->is_usable(goal) &&
           std::isfinite(detail::solver::certain_cost(
               engines->find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}, control)));
}

Index MapSolver::build_index(std::uint64_t max_bytes, const Control& control) const {
    const Engines& engines = crew_->guide.usual(control);
    engines.require_flat({"an index"});
    return Index::build(engines.map.grid, engines.movement.flat, {max_bytes, engines.threads}, control);
}

void MapSolver::use_index(const Index& index) { crew_->guide.usual().use_index(index); }

MapRoutes::MapRoutes(Routes routes, const Frame& frame, PathForm form, double snap_distance)
    : routes_(std::move(routes)), frame_(frame), form_(form), snap_distance_(snap_distance) {}

double MapRoutes::shortest_cost() const { return to_user(routes_.shortest_cost(), frame_); }

MapResult MapRoutes::next(const Control& control) {
    MapResult route = to_user(routes_.next(control), frame_, {.path_form = form_});
    route.snap_distance = snap_distance_;
    return route;
}

RouteCount MapRoutes::count(std::optional<std::uint64_t> limit, const Control& control) const {
    return routes_.count(limit, control);
}

}  // namespace mazepath
