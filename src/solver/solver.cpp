// The entry to the pipeline. Each function puts its query on the grid, has it prepared, asks an engine, and converts
// the answer back.
#include "mazepath/solver.hpp"

#include <cmath>
#include <utility>

#include "base/option_table.hpp"
#include "base/stopwatch.hpp"
#include "map/names.hpp"
#include "map/tile_prices.hpp"
#include "search/options/path_options.hpp"
#include "solver/conversions.hpp"
#include "solver/nearest_usable.hpp"
#include "solver/pipeline.hpp"
#include "solver/resolver.hpp"

namespace mazepath {
namespace detail::solver {
namespace {

// Returns the trace on the grid, and sets what the user wants of its path.
Trace trace_on_grid(Pipeline& pipeline, Problem&& problem, Feature use, bool counts_places, const Caller& caller,
                    PathWish& wish) {
    Ready query = pipeline.prepare(std::move(problem), use, caller);
    wish = ask_for_path(query.problem, pipeline.map.frame, counts_places && !query.features.has_any(graph_features));
    wish.snap_distance = query.snap_distance;
    if (query.is_blocked) {
        return {
            .result = {.status = Status::blocked, .algorithm = query.engine.algorithm_for(query.problem.algorithm)}};
    }
    // Threads must not take turns at writing to one line of the cache.
    const bool is_plain = use != Feature::batch && query.problem.via.empty() && query.problem.avoid.empty() &&
                          !query.has_other_tiles && !query.features.has_any(graph_features);
    if (is_plain != pipeline.was_plain) pipeline.was_plain = is_plain;
    return find_tour(pipeline, query, caller);
}

template <class Cell>
BasicResult<Cell> find_path(Pipeline& pipeline, Problem&& problem, Feature use, const Caller& caller) {
    PathWish wish{};
    Trace trace = trace_on_grid(pipeline, std::move(problem), use, std::is_same_v<Cell, Place>, caller, wish);
    return to_user<Cell>(pipeline.map.frame, std::move(trace.result), wish);
}

// The query keeps the ends that were found, even if this throws.
template <class Cell>
std::string resolve_ends(Pipeline& pipeline, BasicQuery<Cell>& query, Feature use) {
    Prepared prepared = pipeline.validate(to_grid(pipeline.map, query), use);
    prepared.occupied = prepared.problem.avoid.size();
    const auto keep_ends = [&] {
        query.starts = to_user<Cell>(pipeline.map.frame, prepared.problem.starts);
        query.goals = to_user<Cell>(pipeline.map.frame, prepared.problem.goals);
        query.via = to_user<Cell>(pipeline.map.frame, prepared.problem.via);
        prepared.problem.avoid.resize(prepared.occupied);
        query.avoid = to_user<Cell>(pipeline.map.frame, prepared.problem.avoid);
        query.goal_centre = prepared.problem.goal_centre;
        query.start_areas = query.goal_areas = query.via_areas = {};
    };
    try {
        Resolver resolver(pipeline.map, pipeline.rules, prepared);
        resolver.find_ends();
        // Only a search can tell where a stop lies in its area.
        const auto resolve = query.via_areas.empty() ? &Resolver::snap_ends : &Resolver::check_ends;
        (resolver.*resolve)(pipeline.searcher_for(prepared, {{}}), {});
    } catch (const InputError&) {
        keep_ends();
        throw;
    }
    keep_ends();
    return prepared.how;
}

// Those of a query that takes its ends from elsewhere.
template <class Cell>
Problem options_on_grid(const MapRef& map, BasicQuery<Cell> options) {
    options.starts = options.goals = {};
    options.start_areas = options.goal_areas = {};
    return to_grid(map, options);
}

// An engine numbers the cells that it is given, and the user counts areas. The cells of a goal edge follow the `goals`.
void renumber_sources(Field& field, const Prepared& query, std::size_t goals) {
    const std::vector<std::int32_t>& numbers = field.toward_goals ? query.goal_numbers : query.start_numbers;
    if (numbers.empty()) return;
    for (std::int32_t& source : field.sources) {
        if (source == Field::no_source) continue;
        source =
            source < std::ssize(numbers) ? numbers[source] : static_cast<std::int32_t>(source + goals - numbers.size());
    }
}

std::string cost_unit(const MapRef& map, const Rules& rules) {
    const std::string unit = rules.hiking ? "s" : length_unit(map.rest, rules);
    return unit.empty() || map.grid.is_plain() ? unit : unit + " * cost";
}

bool is_usable_in(const Searcher& searcher, Point cell) {
    const Bits& usable = searcher.engine.usable();
    return usable.contains(cell) && usable.test(cell);
}

}  // namespace
}  // namespace detail::solver

using detail::Feature;
using detail::solver::as_place;
using detail::solver::is_usable_in;
using detail::solver::Ready;
using detail::solver::renumber_sources;
using detail::solver::resolve_ends;
using detail::solver::Searcher;
using detail::solver::to_grid;
using detail::solver::to_user;

template <class Cell>
bool BasicQuery<Cell>::add_goal(std::string_view name) {
    if (name == "centre" || name == "center") return goal_centre = true;
    if (name == "keys") return goal_keys = true;
    const std::optional<detail::Choice> edge = detail::option_info(Option::goal).find_choice(name);
    if (edge) goal_edges.push_back(static_cast<Edge>(edge->index));
    return edge.has_value();
}

template <class Cell>
BasicSolver<Cell>::BasicSolver(const MapOf<Cell>& map, const Rules& rules, unsigned threads)
    : pipeline_(std::make_shared<detail::solver::Pipeline>(detail::MapRef(map), rules, threads)) {}

template <class Cell>
BasicResult<Cell> BasicSolver<Cell>::find_path(const Query& query, const Control& control) const {
    return detail::solver::find_path<Cell>(*pipeline_, to_grid(pipeline_->map, query), Feature::path, {control});
}

template <class Cell>
BasicTrace<Cell> BasicSolver<Cell>::record(const Query& query, std::size_t max_events, const Control& control) const {
    detail::solver::Problem problem = to_grid(pipeline_->map, query);
    problem.max_events = max_events;
    detail::solver::PathWish wish{};
    Trace trace =
        detail::solver::trace_on_grid(*pipeline_, std::move(problem), Feature::replay, false, {control}, wish);
    return to_user<Cell>(pipeline_->map.frame, std::move(trace), wish);
}

template <class Cell>
std::optional<Field> BasicSolver<Cell>::step_numbers() const {
    std::optional<Field> numbers = pipeline_->searcher_along({}).workspace->grid.step_numbers();
    if (!numbers || !pipeline_->was_plain) return std::nullopt;
    return to_user(pipeline_->map.frame, std::move(*numbers));
}

template <class Cell>
double BasicSolver<Cell>::distance(Cell start, Cell goal) const {
    const detail::MapRef& map = pipeline_->map;
    if (const std::optional<double> cost =
            pipeline_->look_up(map.to_grid(as_place(start)), map.to_grid(as_place(goal))))
        return *cost / detail::steps_a_cell(map.frame);
    return find_path({.starts = {start}, .goals = {goal}, .path_form = PathForm::none}).cost;
}

template <class Cell>
std::optional<Message> BasicSolver<Cell>::explain_no_path(Query query, const Control& control) const {
    return detail::solver::explain_no_path(*this, *pipeline_, std::move(query), control);
}

template <class Cell>
BasicSlicedSearch<Cell> BasicSolver<Cell>::begin_search(const Query& query) const {
    return BasicSlicedSearch<Cell>(begin_slices(pipeline_, to_grid(pipeline_->map, query)));
}

template <class Cell>
BasicRoutes<Cell> BasicSolver<Cell>::routes(const Query& query, RouteKind kind, const Control& control) const {
    Ready ready = pipeline_->prepare(to_grid(pipeline_->map, query), Feature::routes, {control});
    return BasicRoutes<Cell>(list_routes(std::move(ready), kind, control));
}

template <class Cell>
Field BasicSolver<Cell>::field(const Query& query, const Control& control) const {
    const Ready ready = pipeline_->prepare(to_grid(pipeline_->map, query), Feature::field, {control});
    Field field =
        query.corridor ? ready.engine.corridor(ready.problem, control) : ready.engine.field(ready.problem, control);
    if (ready.cost_offset < 0) std::ranges::for_each(field.costs, [&](double& cost) { cost += ready.cost_offset; });
    if (ready.problem.is_toward_goals() && ready.occupied > 0) add_occupied_cells(*pipeline_, ready, field, control);
    field = to_user(pipeline_->map.frame, std::move(field));
    renumber_sources(field, ready, query.goals.size() + query.goal_areas.size());
    field.unit = detail::solver::cost_unit(ready.workspace->cells.map(), pipeline_->rules.given);
    return field;
}

template <class Cell>
std::vector<BasicReachedCell<Cell>> BasicSolver<Cell>::reach(const Query& query, const Control& control) const {
    const Ready ready = pipeline_->prepare(to_grid(pipeline_->map, query), Feature::reach, {control});
    std::vector<ReachedCell> cells = ready.engine.reach(ready.problem, control);
    for (ReachedCell& cell : cells) cell.cost += ready.cost_offset;
    return to_user<Cell>(pipeline_->map.frame, cells);
}

template <class Cell>
std::vector<double> BasicSolver<Cell>::distances(std::span<const Cell> starts, std::span<const Cell> goals,
                                                 const Query& options, const Control& control) const {
    const detail::MapRef& map = pipeline_->map;
    detail::solver::Problem problem = detail::solver::options_on_grid(map, options);
    problem.starts = to_grid(map, "the start", starts);
    problem.goals = to_grid(map, "the goal", goals);
    std::vector<double> costs = cost_table(*pipeline_, problem, {control});
    for (double& cost : costs) cost /= detail::steps_a_cell(map.frame);
    return costs;
}

template <class Cell>
std::vector<double> BasicSolver<Cell>::distances(const Query& query, const Control& control) const {
    std::vector<double> costs = area_table(*pipeline_, to_grid(pipeline_->map, query), {control});
    for (double& cost : costs) cost /= detail::steps_a_cell(pipeline_->map.frame);
    return costs;
}

template <class Cell>
std::vector<BasicResult<Cell>> BasicSolver<Cell>::find_paths(std::span<const BasicTrip<Cell>> trips,
                                                             const Query& options, const Control& control) const {
    std::vector<Result> results(trips.size());
    const auto keep = [&](std::size_t trip, Result result, double /*seconds*/) {
        results[trip] = std::move(result);
        return Delivery();
    };
    stream(trips, options, keep, control);
    return results;
}

template <class Cell>
void BasicSolver<Cell>::stream(std::span<const BasicTrip<Cell>> trips, const Query& options, const Preparation& prepare,
                               const Control& control) const {
    const detail::MapRef& map = pipeline_->map;
    detail::solver::Problem shared = detail::solver::options_on_grid(map, options);
    shared.goal_edges.clear();
    shared.goal_centre = shared.goal_keys = false;
    // Bad options are refused even if there is no trip.
    const Algorithm algorithm =
        pipeline_->searcher_for(pipeline_->validate(detail::solver::Problem(shared), Feature::batch), {control})
            .engine.algorithm_for(shared.algorithm);
    pipeline_->share(trips.size(), {control}, [&](std::size_t trip, const detail::solver::Caller& caller) {
        const detail::Stopwatch stopwatch;
        detail::solver::Problem problem = shared;
        problem.starts = {map.to_grid(as_place(trips[trip].start))};
        problem.goals = {map.to_grid(as_place(trips[trip].goal))};
        Result result = map.grid.contains(problem.starts[0]) && map.grid.contains(problem.goals[0])
                            ? detail::solver::find_path<Cell>(*pipeline_, std::move(problem), Feature::batch, caller)
                            : Result{.status = Status::blocked, .algorithm = algorithm};
        return prepare(trip, std::move(result), stopwatch.seconds());
    });
}

template <class Cell>
bool BasicSolver<Cell>::is_usable(Cell cell) const {
    const Point point = pipeline_->map.to_grid(as_place(cell));
    return is_usable_in(pipeline_->searcher_along({&point, 1}), point);
}

template <class Cell>
std::optional<Cell> BasicSolver<Cell>::nearest_usable(Cell cell, const Control& control) const {
    const Point point = pipeline_->map.to_grid("the cell", as_place(cell));
    const Searcher searcher = pipeline_->searcher_along({&point, 1}, control);
    if (is_usable_in(searcher, point)) return cell;
    const auto nearest =
        detail::solver::UsableCells(pipeline_->map, pipeline_->rules, searcher.engine.usable()).nearest(point, control);
    return nearest ? std::optional(to_user<Cell>(pipeline_->map.frame, nearest->cell)) : std::nullopt;
}

template <class Cell>
bool BasicSolver<Cell>::is_walkable(std::span<const Cell> path) const {
    std::vector<Point> points(path.size());
    std::ranges::transform(path, points.begin(), [&](Cell cell) { return pipeline_->map.to_grid(as_place(cell)); });
    return pipeline_->searcher_along(points).engine.is_walkable(points);
}

template <class Cell>
bool BasicSolver<Cell>::is_walkable(std::span<const Position> path) const {
    return detail::solver::is_walkable(*pipeline_, world(), path);
}

template <class Cell>
bool BasicSolver<Cell>::is_walkable(std::span<const Vertex> line) const {
    return detail::solver::is_walkable(*pipeline_, line);
}

template <class Cell>
World BasicSolver<Cell>::world() const {
    return pipeline_->map.rest.world().for_agent(detail::centred_side(pipeline_->map.rest, pipeline_->rules.given));
}

template <class Cell>
bool BasicSolver<Cell>::has_line_of_sight(Cell from, Cell to) const {
    validate(pipeline_->rules.features | detail::Features{Feature::line_of_sight});
    if (as_place(from).z != as_place(to).z) throw UnsupportedError("a line of sight needs both ends on one floor");
    const std::array ends{pipeline_->map.to_grid(as_place(from)), pipeline_->map.to_grid(as_place(to))};
    if (pipeline_->rules.moves == Moves::any) return pipeline_->searcher_along(ends).engine.is_walkable(ends);
    return detail::search::options::has_line_of_sight(pipeline_->searcher_along(ends).workspace->grid.terrain(),
                                                      ends[0], ends[1]);
}

template <class Cell>
bool BasicSolver<Cell>::are_connected(Cell start, Cell goal, const Control& control) const {
    const std::array ends{pipeline_->map.to_grid(as_place(start)), pipeline_->map.to_grid(as_place(goal))};
    const Searcher searcher = pipeline_->searcher_along(ends, control);
    return is_usable_in(searcher, ends[0]) && is_usable_in(searcher, ends[1]) &&
           searcher.engine.are_connected(ends[0], ends[1], control);
}

template <class Cell>
std::int64_t BasicSolver<Cell>::count_regions() const {
    return pipeline_->searcher_along({}).engine.count_components();
}

template <class Cell>
Index BasicSolver<Cell>::build_index(std::uint64_t max_bytes, const Control& control) const {
    const Searcher searcher = pipeline_->searcher_for(pipeline_->validate({}, Feature::new_index), {control});
    return Index(detail::index::IndexData::build(searcher.workspace->cells.map().grid, pipeline_->rules.grid, max_bytes,
                                                 pipeline_->threads, control));
}

template <class Cell>
void BasicSolver<Cell>::use_index(const Index& index) {
    const Searcher searcher = pipeline_->searcher_for(pipeline_->validate({}, Option::index), {{}});
    detail::index::IndexData::Shared data = index.data();
    std::ignore = searcher.workspace->on_index(data);
    if (const detail::GridRules rules = data->matching_rules(pipeline_->rules.grid); rules != data->file.rules)
        data = data->with(data->file.grid, rules);
    pipeline_->index = std::move(data);
}

template <class Cell>
std::string BasicSolver<Cell>::find_ends(Query& query) const {
    return resolve_ends(*pipeline_, query, query.corridor ? Feature::field : Feature::path);
}

template <class Cell>
std::string BasicSolver<Cell>::find_starts(Query& query) const {
    return resolve_ends(*pipeline_, query, Feature::field);
}

template <class Cell>
Moves BasicSolver<Cell>::moves() const {
    return pipeline_->rules.moves;
}

template <class Cell>
const Grid& BasicSolver<Cell>::seen_grid() const {
    return pipeline_->searcher_along({}).workspace->cells.map().grid;
}

template <class Cell>
std::vector<Message> BasicSolver<Cell>::warnings() const {
    std::vector<Message> warnings;
    const detail::AgentRules& rules = pipeline_->rules;
    const detail::Body body = detail::body_under(rules.grid);
    const double half_cell = std::min(1.0, body.row_height) / 2;
    if (rules.inflation && rules.inflation->reach < std::max(body.radius, half_cell) + half_cell)
        warnings.push_back({Option::inflate, " reaches no usable cell, and has no effect"});
    const Tiles& tiles = pipeline_->map.rest.tiles;
    if (tiles.empty() || seen_grid().count_open() > 0) return warnings;
    // The example comes last, so that no punctuation is copied with it.
    const std::string names = tiles.names.empty() ? "" : " (the tiles are " + detail::list_names(tiles.names) + ")";
    warnings.push_back({"every cell is a wall" + names + "; name the tiles that can be walked with ",
                        Option::tile_costs, ", as in " + detail::example_of_tile_costs(tiles)});
    return warnings;
}

template struct BasicQuery<Point>;
template struct BasicQuery<Place>;
template class BasicSolver<Point>;
template class BasicSolver<Place>;

}  // namespace mazepath
