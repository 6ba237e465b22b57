// Making the engines, and turning a user's question into one that they take.
#include "solver/engines.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "map/bounds.hpp"
#include "map/checked_ends.hpp"
#include "map/cost_limit.hpp"
#include "map/edges.hpp"
#include "read/find_ends.hpp"
#include "search/algorithm_table.hpp"
#include "solver/conversions.hpp"

namespace mazepath::detail::solver {

EndFinder ends_of_field(const MapQuery& query) {
    if (query.corridor) return find_ends;
    if (query.goals.empty() && query.goal_edges.empty() && !query.goal_centre && !query.goal_keys)
        return read::find_starts;
    if (query.goal_keys) search::graph::refuse_together({"a field"}, {"the goal 'keys'"});
    if (query.starts.empty()) return [](const Map& /*map*/, Query& /*query*/) { return std::string(); };
    throw InputError(
        Message{"a field is from its starts or toward its goals; leave out one, or add ", Option::corridor});
}

Engines::Basis::Basis(const Map& given_map, const MapRules& rules, bool avoids)
    : base(given_map), movement(base, rules) {
    if (avoids || movement.inflation || !rules.tile_costs.empty()) view.emplace(base, movement);
}

Engines::Engines(const Map& base, const MapRules& given, unsigned thread_count, bool avoids)
    : basis_(base, given, avoids), frame(base.frame), threads(thread_count), solver(map.grid, movement.flat, threads) {}

// With an index many threads may ask at once. A map that is never edited needs no lock, which a forked process could
// have inherited shut.
void Engines::catch_up_view(std::span<const Place> avoided, const Control& control) {
    if (index_ && basis_.base.grid.journal().now() == indexed_at_ && basis_.base.links.empty() && map.links.empty())
        return;
    const std::scoped_lock lock(view_mutex_);
    if (basis_.view) basis_.view->catch_up(avoided, control);
}

void Engines::require_flat(const Message& wanted) const {
    if (const std::optional<Message> rule = movement.beyond_flat_search(map))
        search::graph::refuse_together(*rule, wanted);
}

search::graph::GraphSolver& Engines::general() {
    if (!general_) general_ = std::make_unique<search::graph::GraphSolver>(map, movement);
    return *general_;
}

Algorithm Engines::choose_algorithm(const MapQuery& query) {
    check_options(query);
    std::ignore = CostLimit(query.max_cost);
    if (const Index* const from = index()) {
        // A batch of no trips throws for the options that an index refuses.
        std::ignore = Batch(*from, 1).find_paths({}, query.flat());
        return Algorithm::index;
    }
    if (is_general()) return general().check_options(query);
    return search::choose_algorithm(query.algorithm, movement.flat, map.grid).algorithm;
}

std::vector<Point> Engines::ends_on_grid(std::string_view what, std::span<const Place> ends) const {
    std::vector<Point> points;
    points.reserve(ends.size());
    for (const Place end : ends) {
        require_inside(what, end, map);
        points.push_back(on_grid(end));
    }
    return points;
}

void Engines::check_options(const MapQuery& query) const {
    if (query.letters && movement.moves != Moves::four) {
        throw UnsupportedError(Message{Option::letters, " needs ", Message::Setting(Option::moves, "4")});
    }
    if (query.goal_keys && map.keys.empty()) throw InputError(Message{"the goal 'keys' needs ", Option::keys});
    if (query.goal_centre && frame.has_floors())
        search::graph::refuse_together({"a map with floors"}, {"the goal 'centre'"});
}

std::string Engines::fill_in(MapQuery& query, EndFinder find_missing) const {
    Query flat = checked(query);
    const auto keep_ends = [&] {
        query.starts = to_places(flat.starts, frame);
        query.goals = to_places(flat.goals, frame);
        query.goal_centre = false;
    };
    try {
        std::string how = (query.goal_keys ? read::find_starts : find_missing)(map, flat);
        keep_ends();
        return how;
    } catch (InputError& error) {
        keep_ends();
        restate(error, {.floor_rows = frame.floor_rows});
        throw;
    }
}

MapQuery Engines::with_ends(MapQuery query, EndFinder find_missing) const {
    fill_in(query, find_missing);
    return query;
}

// With starts, or goals, or for a corridor both. Except for a corridor, goal edges become their usable cells.
MapQuery Engines::with_ends_of_field(const MapQuery& query) {
    if (query.corridor && query.sources) {
        throw UnsupportedError(Message{Option::corridor, " cannot serve ", Option::sources, "; leave out one"});
    }
    if (!query.via.empty()) search::graph::refuse_together({"a field"}, {Option::via});
    MapQuery whole = with_ends(query, ends_of_field(query));
    if (query.corridor) return whole;
    for (const Place cell : edge_places(std::exchange(whole.goal_edges, {}), map.size())) {
        if (is_usable(cell)) whole.goals.push_back(cell);
    }
    if (!whole.starts.empty() || !whole.goals.empty()) return whole;
    throw InputError(Message{"no cell of that edge is usable; give another ", Option::goal}, ErrorCode::unknown_ends);
}

Query Engines::with_ends_on_grid(const MapQuery& query) const {
    Query flat = checked(query);
    find_ends(map, flat);
    return for_engine(std::move(flat), query);
}

Query Engines::for_engine(Query flat, const MapQuery& query) const {
    flat.path_form = engine_form(query, frame);
    return frame.to_grid(std::move(flat), map.grid);
}

bool Engines::is_usable(Place place) {
    if (is_general()) return general().is_usable(place);
    return index_ ? index()->is_usable(on_grid(place)) : solver.is_usable(on_grid(place));
}

void Engines::require_usable(std::string_view what, Place place) {
    require_inside(what, place, map);
    if (!is_usable(place)) ask([&] { refuse_end(map.grid, movement.flat, what, on_grid(place)); });
}

void Engines::use_index(const Index& index) {
    require_flat({Option::index});
    index_ = ask([&] { return std::make_unique<LiveIndex>(index, map.grid, movement.flat); });
    indexed_at_ = basis_.base.grid.journal().now();
    batch_.reset();
}

const Index* Engines::index() const {
    if (!index_) return nullptr;
    require_flat({Option::index});
    return ask([&] { return &index_->now(); });
}

void Engines::restate(Error& error, const Frame& frame) {
    if (error.place()) error = Error(to_user(error.message(), frame), error.code());
}

Query Engines::checked(const MapQuery& query) const {
    check_options(query);
    Query flat = query.flat();
    const auto unfold = [&](std::string_view what, std::span<const Place> ends, std::vector<Point>& points) {
        for (std::size_t i = 0; i < ends.size(); ++i) {
            require_inside(what, ends[i], map);
            points[i] = frame.unfolded(ends[i]);
        }
    };
    unfold("the start", query.starts, flat.starts);
    unfold("the goal", query.goals, flat.goals);
    if (query.goal_centre) std::ranges::copy(read::find_centre(map), std::back_inserter(flat.goals));
    return flat;
}

}  // namespace mazepath::detail::solver
