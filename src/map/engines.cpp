#include "map/engines.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grid/bounds.hpp"
#include "map/conversions.hpp"

namespace mazepath::detail::map {

Engines::Engines(const Map& answered, const MapRules& given, unsigned thread_count)
    : map(answered),
      movement(map, given),
      frame{map.frame.thin_walls, movement.world, map.frame.floor_rows},
      threads(thread_count),
      solver(map.grid, movement.flat, threads) {}

void Engines::require_flat(const Message& wanted) const {
    if (const std::optional<Message> rule = movement.beyond_flat_search(map)) graph::refuse_together(*rule, wanted);
}

graph::GraphSolver& Engines::general(unsigned worker) {
    while (generals_.size() <= worker) generals_.push_back(std::make_unique<graph::GraphSolver>(map, movement));
    return *generals_[worker];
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
    if (query.goal_centre && frame.has_floors()) graph::refuse_together({"a map with floors"}, {"the goal 'centre'"});
}

std::string Engines::fill_in(MapQuery& query, EndFinder find_missing) const {
    Query flat = checked(query);
    const auto keep_ends = [&] {
        query.starts = to_places(flat.starts, frame);
        query.goals = to_places(flat.goals, frame);
        query.goal_centre = false;
    };
    try {
        std::string how = (query.goal_keys ? find_starts : find_missing)(map, flat);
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

Query Engines::with_ends_on_grid(const MapQuery& query, EndFinder find_missing) const {
    Query flat = checked(query);
    find_missing(map, flat);
    return for_engine(std::move(flat), query);
}

Query Engines::with_starts_on_grid(const MapQuery& query) const {
    return with_ends_on_grid({.starts = query.starts, .max_cost = query.max_cost}, find_starts);
}

Query Engines::for_engine(Query flat, const MapQuery& query) const {
    if (!flat.starts.empty()) flat.max_cost *= cost_scale(frame, flat.starts.front());
    flat.path_form = engine_form(query, frame);
    return frame.to_grid(std::move(flat), map.grid);
}

void Engines::use_index(const Index& index) {
    require_flat({Option::index});
    index_ = ask([&] { return std::make_unique<LiveIndex>(index, map.grid, movement.flat); });
    batch_.reset();
}

const Index* Engines::index() const {
    if (!index_) return nullptr;
    require_flat({Option::index});
    return ask([&] { return &index_->now(); });
}

Batch& Engines::batch() {
    const Index* const from = index();
    if (from != nullptr && std::exchange(batch_at_, map.grid.journal().now()) != map.grid.journal().now())
        batch_.reset();
    if (batch_) return *batch_;
    return from != nullptr ? batch_.emplace(*from, threads) : batch_.emplace(map.grid, movement.flat, threads);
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
    if (query.goal_centre) std::ranges::copy(find_centre(map), std::back_inserter(flat.goals));
    return flat;
}

}  // namespace mazepath::detail::map
