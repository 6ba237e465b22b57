// Picks the engine that answers each question, and converts its answer back.
#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/conversions.hpp"
#include "solver/engines.hpp"

namespace mazepath::detail::solver {

MapResult Engines::find_path(const MapQuery& query, const Control& control) {
    const Index* const from = index();
    if (is_general()) {
        const MapQuery whole = with_ends(query);
        return ask([&] { return general().find_path(whole, control); });
    }
    const Query flat = with_ends_on_grid(query);
    const auto find = [&] {
        return from != nullptr ? from->find_path(flat, control) : solver.find_path(flat, control);
    };
    return to_user(ask(find), frame, query);
}

MapTrace Engines::record(const MapQuery& query, std::size_t max_events, const Control& control) {
    if (index() != nullptr) {
        throw UnsupportedError(Message{"an index makes no search to replay; leave out ", Option::index});
    }
    if (is_general()) {
        const MapQuery whole = with_ends(query);
        MapTrace trace;
        trace.result = ask([&] { return general().find_path(whole, control, &trace, max_events); });
        return trace;
    }
    const Query flat = with_ends_on_grid(query);
    return to_user(ask([&] { return solver.record(flat, max_events, control); }), frame, query);
}

Field Engines::field(const MapQuery& query, const Control& control) {
    const MapQuery whole = with_ends_of_field(query);
    if (is_general()) return ask([&] { return general().field(whole, control); });
    const Query flat = for_engine(checked(whole), whole);
    const std::vector<Point>& origins = flat.starts.empty() ? flat.goals : flat.starts;
    Field field = ask([&] {
        if (query.corridor) return solver.corridor(flat, control);
        return flat.starts.empty() ? solver.field_to(origins, flat.max_cost, control)
                                   : solver.field(origins, flat.max_cost, control);
    });
    if (query.sources) solver.add_sources(field, origins, control);
    return frame.to_user(std::move(field));
}

std::vector<MapReachedCell> Engines::reach(const MapQuery& query, const Control& control) {
    if (query.corridor) search::graph::refuse_together({"a list of cells"}, {Option::corridor});
    const MapQuery whole = with_ends_of_field(query);
    if (is_general()) return ask([&] { return general().reach(whole, control); });
    const Query flat = for_engine(checked(whole), whole);
    const std::vector<Point>& origins = flat.starts.empty() ? flat.goals : flat.starts;
    const auto find = [&] {
        return flat.starts.empty() ? solver.reach_to(origins, flat.max_cost, control)
                                   : solver.reach(origins, flat.max_cost, control);
    };
    std::vector<MapReachedCell> cells;
    for (const ReachedCell& reached : ask(find)) {
        const Point cell = frame.to_user(reached.cell);
        if (frame.to_grid(cell) == reached.cell)
            cells.push_back({to_place(cell), to_user(reached.cost, frame), Field().step(reached.flow, 0)});
    }
    return cells;
}

Routes Engines::routes(const MapQuery& query, RouteKind kind, const Control& control) const {
    require_flat({"a list of routes"});
    if (!query.via.empty()) search::graph::refuse_together({"a list of routes"}, {Option::via});
    if (!map.grid.is_plain() && basis_.view && basis_.base.grid.is_plain())
        search::graph::refuse_together({"a list of routes"},
                                       {movement.inflation ? Option::inflate : Option::tile_costs});
    const Query flat = with_ends_on_grid(query);
    return ask([&] { return Routes(map.grid, movement.flat, flat, kind, control); });
}

void Engines::stream(std::span<const MapTrip> trips, const MapQuery& options, const MapSolver::Preparation& prepare,
                     const Control& control) {
    check_options(options);
    const Index* const from = index();
    if (from != nullptr && std::exchange(batch_at_, map.grid.journal().now()) != map.grid.journal().now())
        batch_.reset();
    if (!batch_) batch_ = from != nullptr ? Batch(*from, threads) : Batch(map.grid, movement.flat, threads);

    std::vector<Trip> points;
    points.reserve(trips.size());
    for (const MapTrip& trip : trips) points.push_back({on_grid(trip.start), on_grid(trip.goal)});
    const auto convert = [&](std::size_t index, Result result, double seconds) {
        return prepare(index, to_user(std::move(result), frame, options), seconds);
    };
    Query flat = options.flat();
    flat.starts = flat.goals = {};
    batch_->stream(points, for_engine(std::move(flat), options), convert, control);
}

double Engines::look_up(Place start, Place goal) const {
    require_inside("the start", start, map);
    require_inside("the goal", goal, map);
    return to_user(ask([&] { return index()->distance(frame.to_grid(start.flat()), frame.to_grid(goal.flat())); }),
                   frame);
}

std::vector<double> Engines::look_up(std::span<const Place> starts, std::span<const Place> goals,
                                     const Control& control) const {
    const std::vector<Point> from = ends_on_grid("the start", starts);
    const std::vector<Point> to = ends_on_grid("the goal", goals);
    std::vector<double> costs = ask([&] { return index()->distances(from, to, control); });
    for (double& cost : costs) cost = to_user(cost, frame);
    return costs;
}

bool Engines::is_walkable(std::span<const Place> path) {
    if (is_general()) return general().is_walkable(path);
    std::vector<Point> points;
    points.reserve(path.size());
    for (const Place place : path) points.push_back(on_grid(place));
    return solver.is_walkable(points);
}

bool Engines::has_line_of_sight(Place from, Place to) {
    if (movement.hexagons || movement.given.wrap || from.z != to.z) {
        throw UnsupportedError(
            Message{"a line of sight needs square cells, both ends on one floor, and no ", Option::wrap});
    }
    return solver.has_line_of_sight(on_grid(from), on_grid(to));
}

}  // namespace mazepath::detail::solver
