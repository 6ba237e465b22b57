// Converts each question for the map's grid, picks the engine that answers it, and converts the answer back.
#include "mazepath/map_solver.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "batch/in_order.hpp"
#include "core/threads.hpp"
#include "map/conversions.hpp"
#include "map/engines.hpp"
#include "mazepath/regions.hpp"

namespace mazepath {
namespace {

using detail::map::cost_scale;
using detail::map::to_user;

void stream_general(detail::map::Engines& engines, std::span<const MapTrip> trips, MapQuery options,
                    const MapSolver::Preparation& prepare, const Control& control) {
    const auto workers =
        static_cast<unsigned>(std::clamp<std::size_t>(trips.size(), 1, detail::thread_count(engines.threads)));
    const Algorithm algorithm = engines.general(workers - 1).check_options(options);
    options.goal_edges.clear();
    options.goal_keys = false;
    const auto job = [&](unsigned worker, std::size_t index, const Control& inner) {
        const auto began = std::chrono::steady_clock::now();
        detail::graph::GraphSolver& solver = engines.general(worker);
        const auto [start, goal] = trips[index];
        MapQuery query = options;
        query.starts = {start};
        query.goals = {goal};
        const bool may_go =
            solver.is_usable(start) && (query.nearest ? engines.map.contains(goal) : solver.is_usable(goal));
        MapResult result =
            may_go ? solver.find_path(query, inner) : MapResult{.status = Status::blocked, .algorithm = algorithm};
        return prepare(index, std::move(result),
                       std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    };
    detail::batch::run_in_order(trips.size(), workers, job, control);
}

}  // namespace

class MapSolver::Engines : public detail::map::Engines {
    using detail::map::Engines::Engines;
};

MapSolver::MapSolver(const Map& map, const MapRules& rules, unsigned threads)
    : engines_(std::make_unique<Engines>(map, rules, threads)) {}
MapSolver::MapSolver(MapSolver&& other) noexcept = default;
MapSolver& MapSolver::operator=(MapSolver&& other) noexcept = default;
MapSolver::~MapSolver() = default;

Moves MapSolver::moves() const { return engines_->movement.moves; }

const std::optional<World>& MapSolver::world() const { return engines_->frame.world; }

Place MapSolver::place_at(Position position) const {
    return to_place(detail::graph::world_of(engines_->map).to_cell(position));
}

std::string MapSolver::find_ends(MapQuery& query) const { return engines_->fill_in(query, mazepath::find_ends); }

std::string MapSolver::find_starts(MapQuery& query) const { return engines_->fill_in(query, mazepath::find_starts); }

MapResult MapSolver::find_path(const MapQuery& query, const Control& control) {
    const Index* const index = engines_->index();
    if (engines_->is_general()) {
        const MapQuery whole = engines_->with_ends(query);
        return engines_->ask([&] { return engines_->general().find_path(whole, control); });
    }
    const Query flat = engines_->with_ends_on_grid(query);
    const auto find = [&] {
        return index != nullptr ? index->find_path(flat, control) : engines_->solver.find_path(flat, control);
    };
    return to_user(engines_->ask(find), engines_->frame, query);
}

MapResult MapSolver::find_path(Place start, Place goal) { return find_path({.starts = {start}, .goals = {goal}}); }

double MapSolver::distance(Place start, Place goal) {
    const Index* const index = engines_->index();
    if (index == nullptr) return find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}).cost;
    detail::require_inside("the start", start, engines_->map);
    detail::require_inside("the goal", goal, engines_->map);
    const Point from = engines_->on_grid(start);
    const Point to = engines_->on_grid(goal);
    return to_user(engines_->ask([&] { return index->distance(from, to); }), engines_->frame, from);
}

std::vector<double> MapSolver::distances(std::span<const Place> starts, std::span<const Place> goals,
                                         const Control& control) {
    std::vector<double> costs;
    if (const Index* const index = engines_->index()) {
        const std::vector<Point> from = engines_->ends_on_grid("the start", starts);
        const std::vector<Point> to = engines_->ends_on_grid("the goal", goals);
        costs = engines_->ask([&] { return index->distances(from, to, control); });
        for (std::size_t i = 0; i < costs.size(); ++i)
            costs[i] = to_user(costs[i], engines_->frame, from[i / to.size()]);
        return costs;
    }
    const auto poll = [&](std::uint64_t, std::uint64_t) { control.poll(costs.size() / goals.size(), starts.size()); };
    for (const Place start : starts) {
        for (const Place goal : goals) {
            poll(0, 0);
            costs.push_back(
                find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}, {.progress = poll}).cost);
        }
    }
    return costs;
}

Field MapSolver::field(const MapQuery& query, const Control& control) {
    if (query.corridor && query.sources) {
        throw UnsupportedError(Message{Option::corridor, " cannot serve ", Option::sources, "; leave out one"});
    }
    if (engines_->is_general()) {
        const MapQuery whole = engines_->with_ends(query, mazepath::find_starts);
        return engines_->ask([&] { return engines_->general().field(whole, control); });
    }
    const Query flat = query.corridor ? engines_->with_ends_on_grid(query) : engines_->with_starts_on_grid(query);
    Solver& solver = engines_->solver;
    Field field = engines_->ask([&] {
        return query.corridor ? solver.corridor(flat, control) : solver.field(flat.starts, flat.max_cost, control);
    });
    if (query.sources) solver.add_sources(field, flat.starts, control);
    if (const double scale = cost_scale(engines_->frame, flat.starts.front()); scale != 1) {
        for (double& cost : field.costs) cost /= scale;
    }
    return engines_->frame.to_user(std::move(field));
}

std::vector<MapReachedCell> MapSolver::reach(const MapQuery& query, const Control& control) {
    if (engines_->is_general()) {
        const MapQuery whole = engines_->with_ends(query, mazepath::find_starts);
        return engines_->ask([&] { return engines_->general().reach(whole, control); });
    }
    const Query flat = engines_->with_starts_on_grid(query);
    const Frame& frame = engines_->frame;
    const double scale = to_user(1.0, frame, flat.starts.front());
    std::vector<MapReachedCell> cells;
    for (const ReachedCell& reached :
         engines_->ask([&] { return engines_->solver.reach(flat.starts, flat.max_cost, control); })) {
        const Point cell = frame.to_user(reached.cell);
        if (frame.to_grid(cell) == reached.cell)
            cells.push_back({to_place(cell), reached.cost * scale, Field().step(reached.flow, 0)});
    }
    return cells;
}

MapTrace MapSolver::record(const MapQuery& query, std::size_t max_events, const Control& control) {
    if (engines_->index() != nullptr) {
        throw UnsupportedError(Message{"an index makes no search to replay; leave out ", Option::index});
    }
    if (engines_->is_general()) {
        const MapQuery whole = engines_->with_ends(query);
        MapTrace trace;
        trace.result = engines_->ask([&] { return engines_->general().find_path(whole, control, &trace, max_events); });
        return trace;
    }
    const Query flat = engines_->with_ends_on_grid(query);
    return to_user(engines_->ask([&] { return engines_->solver.record(flat, max_events, control); }), engines_->frame,
                   query);
}

std::optional<Field> MapSolver::step_numbers() const {
    std::optional<Field> numbers = engines_->solver.step_numbers();
    if (!numbers) return std::nullopt;
    return engines_->frame.to_user(std::move(*numbers));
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
    engines_->check_options(options);
    if (engines_->index() == nullptr && engines_->is_general())
        return stream_general(*engines_, trips, options, prepare, control);
    if (engines_->movement.flat.cell_size.latitude && std::isfinite(options.max_cost)) {
        throw UnsupportedError(
            Message{"a batch on longitude and latitude cannot serve ", Option::max_cost, "; leave it out"});
    }
    std::vector<Trip> on_grid;
    on_grid.reserve(trips.size());
    for (const MapTrip& trip : trips) on_grid.push_back({engines_->on_grid(trip.start), engines_->on_grid(trip.goal)});
    const auto convert = [&](std::size_t index, Result result, double seconds) {
        return prepare(index, to_user(std::move(result), engines_->frame, options), seconds);
    };
    Query flat = options.flat();
    flat.starts = flat.goals = {};
    engines_->batch().stream(on_grid, engines_->for_engine(std::move(flat), options), convert, control);
}

MapRoutes MapSolver::routes(const MapQuery& query, RouteKind kind, const Control& control) const {
    engines_->require_flat({"a list of routes"});
    const Query flat = engines_->with_ends_on_grid(query);
    return {engines_->ask([&] { return Routes(engines_->map.grid, engines_->movement.flat, flat, kind, control); }),
            engines_->frame, query.path_form};
}

std::int64_t MapSolver::count_regions() const {
    if (engines_->is_general()) return detail::graph::GraphSolver(engines_->map, engines_->movement).count_regions();
    return mazepath::count_regions(engines_->map.grid, engines_->movement.flat);
}

bool MapSolver::is_walkable(std::span<const Place> path) {
    if (engines_->is_general()) return engines_->general().is_walkable(path);
    std::vector<Point> points;
    points.reserve(path.size());
    for (const Place place : path) points.push_back(engines_->on_grid(place));
    return engines_->solver.is_walkable(points);
}

bool MapSolver::is_usable(Place place) {
    return engines_->is_general() ? engines_->general().is_usable(place)
                                  : engines_->solver.is_usable(engines_->on_grid(place));
}

Index MapSolver::build_index(std::uint64_t max_bytes, const Control& control) const {
    engines_->require_flat({"an index"});
    return Index::build(engines_->map.grid, engines_->movement.flat, {max_bytes, engines_->threads}, control);
}

void MapSolver::use_index(const Index& index) { engines_->use_index(index); }

MapRoutes::MapRoutes(Routes routes, const Frame& frame, PathForm form)
    : routes_(std::move(routes)), frame_(frame), form_(form) {}

double MapRoutes::shortest_cost() const { return to_user(routes_.shortest_cost(), frame_, {}); }

MapResult MapRoutes::next(const Control& control) {
    return to_user(routes_.next(control), frame_, {.path_form = form_});
}

RouteCount MapRoutes::count(std::optional<std::uint64_t> limit, const Control& control) const {
    return routes_.count(limit, control);
}

}  // namespace mazepath
