// Converts each question for the map's grid, picks the engine that answers it, and converts the answer back.
#include "mazepath/map_solver.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "grid/bounds.hpp"
#include "map/conversions.hpp"
#include "map/live_index.hpp"
#include "mazepath/regions.hpp"
#include "mazepath/solver.hpp"

namespace mazepath {
namespace {

using detail::map::cost_scale;
using detail::map::engine_form;
using detail::map::to_places;
using detail::map::to_user;

const World& world_of(const Map& map) {
    if (map.frame.world) return *map.frame.world;
    throw InputError(Message{Option::world, " needs a ROS map, an ASCII grid, or a GeoTIFF that is read with ",
                             Option::costs, " and holds its own position, not in a .tfw file; leave it out, or give ",
                             Option::cell_size});
}

Rules rules_for_grid(const Map& map, const MapRules& given) {
    Rules rules{given.moves.value_or(map.moves), given.cut_corners, given.step_cost, given.radius,
                given.cell_size.value_or(CellSize{})};
    if (given.world && given.cell_size) {
        throw InputError(
            Message{Option::world, " takes the map's own cell size; leave out that or ", Option::cell_size});
    }
    if (given.world) {
        const CellSize size = world_of(map).cell_size();
        rules.cell_size = size.latitude ? size : CellSize{.y = size.y / size.x};
        rules.radius = world_of(map).to_cells(given.radius);
    }
    return map.frame.to_grid(rules);
}

using EndFinder = std::string (*)(const Map&, Query&);

}  // namespace

class MapSolver::Engines {
public:
    Engines(const Map& answered, const MapRules& given, unsigned thread_count)
        : map(answered),
          frame{map.frame.thin_walls, given.world ? std::optional(world_of(map)) : std::nullopt},
          rules(rules_for_grid(map, given)),
          threads(thread_count),
          solver(map.grid, rules, threads) {}

    // A place that is off the map stays off the grid.
    [[nodiscard]] Point on_grid(Place place) const {
        return place.z == 0 ? frame.to_grid(place.flat()) : Point{-1, -1};
    }

    [[nodiscard]] Point end_on_grid(std::string_view what, Place end) const {
        detail::require_inside(what, end, map.size().flat());
        return on_grid(end);
    }

    [[nodiscard]] std::vector<Point> ends_on_grid(std::string_view what, std::span<const Place> ends) const {
        std::vector<Point> points;
        points.reserve(ends.size());
        for (const Place end : ends) points.push_back(end_on_grid(what, end));
        return points;
    }

    // Still in the user's coordinates.
    [[nodiscard]] Query checked(const MapQuery& query) const {
        for (const Place start : query.starts) detail::require_inside("the start", start, map.size().flat());
        for (const Place goal : query.goals) detail::require_inside("the goal", goal, map.size().flat());
        Query flat = query.flat();
        if (query.goal_centre) std::ranges::copy(find_centre(map), std::back_inserter(flat.goals));
        return flat;
    }

    [[nodiscard]] Query with_ends_on_grid(const MapQuery& query, EndFinder find_missing = mazepath::find_ends) const {
        Query flat = checked(query);
        find_missing(map, flat);
        return for_engine(std::move(flat));
    }

    [[nodiscard]] Query with_starts_on_grid(const MapQuery& query) const {
        return with_ends_on_grid({.starts = query.starts, .max_cost = query.max_cost}, mazepath::find_starts);
    }

    [[nodiscard]] Query for_engine(Query flat) const {
        if (!flat.starts.empty()) flat.max_cost *= cost_scale(frame, flat.starts.front());
        flat.path_form = engine_form(flat.path_form, frame);
        return frame.to_grid(std::move(flat), map.grid);
    }

    // Returns `ask_engine()`. The places in its errors are the grid's, and become the user's.
    template <class Ask>
    auto ask(const Ask& ask_engine) const {
        try {
            return ask_engine();
        } catch (Error& error) {
            if (error.place()) error = Error(to_user(error.message(), frame), error.code());
            throw;
        }
    }

    // The end that was found is kept even if the other is not.
    std::string fill_in(MapQuery& query, EndFinder find_missing) const {
        Query flat = checked(query);
        const auto keep_ends = [&] {
            query.starts = to_places(flat.starts);
            query.goals = to_places(flat.goals);
            query.goal_centre = false;
        };
        try {
            std::string how = find_missing(map, flat);
            keep_ends();
            return how;
        } catch (const InputError&) {
            keep_ends();
            throw;
        }
    }

    void use_index(const Index& index) {
        index_ = ask([&] { return std::make_unique<detail::map::LiveIndex>(index, map.grid, rules); });
        batch_.reset();
    }

    // Null where searches answer. Throws after an edit that the index does not survive.
    [[nodiscard]] const Index* index() const {
        return index_ ? ask([&] { return &index_->now(); }) : nullptr;
    }

    Batch& batch() {
        const Index* const from = index();
        if (from != nullptr && std::exchange(batch_at_, map.grid.journal().now()) != map.grid.journal().now())
            batch_.reset();
        if (batch_) return *batch_;
        return from != nullptr ? batch_.emplace(*from, threads) : batch_.emplace(map.grid, rules, threads);
    }

    const Map& map;
    // The map's, with its world only if the rules ask for metres.
    Frame frame;
    Rules rules;
    unsigned threads;
    Solver solver;

private:
    std::unique_ptr<detail::map::LiveIndex> index_;
    std::optional<Batch> batch_;
    detail::Journal::Mark batch_at_;
};

MapSolver::MapSolver(const Map& map, const MapRules& rules, unsigned threads)
    : engines_(std::make_unique<Engines>(map, rules, threads)) {}
MapSolver::MapSolver(MapSolver&& other) noexcept = default;
MapSolver& MapSolver::operator=(MapSolver&& other) noexcept = default;
MapSolver::~MapSolver() = default;

Moves MapSolver::moves() const { return engines_->rules.moves; }

const std::optional<World>& MapSolver::world() const { return engines_->frame.world; }

Place MapSolver::place_at(Position position) const { return to_place(world_of(engines_->map).to_cell(position)); }

std::string MapSolver::find_ends(MapQuery& query) const { return engines_->fill_in(query, mazepath::find_ends); }

std::string MapSolver::find_starts(MapQuery& query) const { return engines_->fill_in(query, mazepath::find_starts); }

MapResult MapSolver::find_path(const MapQuery& query, const Control& control) {
    const Query flat = engines_->with_ends_on_grid(query);
    const Index* const index = engines_->index();
    const auto find = [&] {
        return index != nullptr ? index->find_path(flat, control) : engines_->solver.find_path(flat, control);
    };
    return to_user(engines_->ask(find), engines_->frame, query.path_form);
}

MapResult MapSolver::find_path(Place start, Place goal) { return find_path({.starts = {start}, .goals = {goal}}); }

double MapSolver::distance(Place start, Place goal) {
    const Index* const index = engines_->index();
    if (index == nullptr) return find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}).cost;
    const Point from = engines_->end_on_grid("the start", start);
    const Point to = engines_->end_on_grid("the goal", goal);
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
    const Query flat = engines_->with_starts_on_grid(query);
    const Frame& frame = engines_->frame;
    const double scale = to_user(1.0, frame, flat.starts.front());
    std::vector<MapReachedCell> cells;
    for (const ReachedCell& reached :
         engines_->ask([&] { return engines_->solver.reach(flat.starts, flat.max_cost, control); })) {
        const Point cell = frame.to_user(reached.cell);
        if (frame.to_grid(cell) == reached.cell) cells.push_back({to_place(cell), reached.cost * scale, reached.flow});
    }
    return cells;
}

MapTrace MapSolver::record(const MapQuery& query, std::size_t max_events, const Control& control) {
    if (engines_->index() != nullptr) {
        throw UnsupportedError(Message{"an index makes no search to replay; leave out ", Option::index});
    }
    const Query flat = engines_->with_ends_on_grid(query);
    return to_user(engines_->ask([&] { return engines_->solver.record(flat, max_events, control); }), engines_->frame,
                   query.path_form);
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
    if (engines_->rules.cell_size.latitude && std::isfinite(options.max_cost)) {
        throw UnsupportedError(
            Message{"a batch on longitude and latitude cannot serve ", Option::max_cost, "; leave it out"});
    }
    std::vector<Trip> on_grid;
    on_grid.reserve(trips.size());
    for (const MapTrip& trip : trips) on_grid.push_back({engines_->on_grid(trip.start), engines_->on_grid(trip.goal)});
    const auto convert = [&](std::size_t index, Result result, double seconds) {
        return prepare(index, to_user(std::move(result), engines_->frame, options.path_form), seconds);
    };
    Query flat = options.flat();
    flat.starts = flat.goals = {};
    engines_->batch().stream(on_grid, engines_->for_engine(std::move(flat)), convert, control);
}

MapRoutes MapSolver::routes(const MapQuery& query, RouteKind kind, const Control& control) const {
    const Query flat = engines_->with_ends_on_grid(query);
    return {engines_->ask([&] { return Routes(engines_->map.grid, engines_->rules, flat, kind, control); }),
            engines_->frame, query.path_form};
}

std::int64_t MapSolver::count_regions() const { return mazepath::count_regions(engines_->map.grid, engines_->rules); }

bool MapSolver::is_walkable(std::span<const Place> path) {
    std::vector<Point> points;
    points.reserve(path.size());
    for (const Place place : path) points.push_back(engines_->on_grid(place));
    return engines_->solver.is_walkable(points);
}

bool MapSolver::is_usable(Place place) { return engines_->solver.is_usable(engines_->on_grid(place)); }

Index MapSolver::build_index(std::uint64_t max_bytes, const Control& control) const {
    return Index::build(engines_->map.grid, engines_->rules, {max_bytes, engines_->threads}, control);
}

void MapSolver::use_index(const Index& index) { engines_->use_index(index); }

MapRoutes::MapRoutes(Routes routes, const Frame& frame, PathForm form)
    : routes_(std::move(routes)), frame_(frame), form_(form) {}

double MapRoutes::shortest_cost() const { return to_user(routes_.shortest_cost(), frame_, {}); }

MapResult MapRoutes::next(const Control& control) { return to_user(routes_.next(control), frame_, form_); }

RouteCount MapRoutes::count(std::optional<std::uint64_t> limit, const Control& control) const {
    return routes_.count(limit, control);
}

}  // namespace mazepath
