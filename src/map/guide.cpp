#include "map/guide.hpp"

#include <algorithm>
#include <cmath>

#include "map/nearest_usable.hpp"

namespace mazepath::detail::map {
namespace {

constexpr std::string_view the_goal = "the goal";

// Calls `visit(what, place)` for each place that a path must be able to stand on.
template <class AnyQuery, class Visit>
void each_end(AnyQuery& query, Visit visit) {
    for (auto& start : query.starts) visit("the start", start);
    for (auto& stop : query.via) visit("the stop", stop);
    for (auto& goal : query.goals) visit(the_goal, goal);
}

}  // namespace

Guide::Guide(const Map& map, const MapRules& rules, unsigned threads)
    : base_(map), usual_(std::make_shared<Engines>(map, rules, threads)), body_(body_under(movement().flat)) {
    if (!rules.tile_costs.empty()) require_tiles(map);
}

bool Guide::needs_no_settling(const MapQuery& query) const {
    return query.avoid.empty() && query.via.empty() && !query.snap && !base_.has_water && !aims_at_centre(query);
}

bool Guide::is_one_usual_search(const MapQuery& query) const {
    return query.avoid.empty() && query.via.empty() && !is_on_water(query);
}

void Guide::check_options(const MapQuery& query) const {
    constexpr std::size_t most_in_any_order = 20;
    const Place size = base_.size();
    for (const Place cell : query.avoid) require_inside("the avoided cell", cell, size, base_.frame.has_floors());
    for (const Place stop : query.via) require_inside("the stop", stop, base_);
    if (const std::size_t most = query.any_order ? most_in_any_order : graph::Walker::max_stops;
        query.via.size() > most) {
        throw InputError(
            Message{std::to_string(query.via.size()) + " stops are past the limit of " + std::to_string(most)} +=
            query.any_order ? Message{" in any order; give fewer, or leave out ", Option::any_order}
                            : Message{"; give fewer"},
            ErrorCode::too_large);
    }
    if (query.any_order && !query.via.empty()) {
        if (const std::optional<Option> load = movement().carries(base_))
            graph::refuse_together({Option::any_order}, {*load});
        if (query.nearest) graph::refuse_together({Option::any_order}, {Option::nearest});
    }
}

std::string Guide::settle(MapQuery& query, EndFinder find_missing, const Control& control) const {
    check_options(query);
    const std::optional<std::vector<Place>> given_goals =
        aims_at_centre(query) && !query.nearest ? std::optional(query.goals) : std::nullopt;
    std::string how = usual().fill_in(query, find_missing);
    for (const Place start : query.starts)
        std::erase_if(query.avoid, [&](Place cell) { return is_under_unit(cell, start); });
    if (given_goals) drop_unusable_centres(query, *given_goals);
    if (query.snap) {
        const std::string moved = snap(query, control);
        how += (how.empty() || moved.empty() ? "" : "; ") + moved;
    }
    return how;
}

bool Guide::aims_at_centre(const MapQuery& query) const {
    return query.goal_centre || (base_.centre_is_goal && query.goals.empty() && query.goal_edges.empty());
}

// Several cells may be equally near to the middle, and one usable cell is enough.
void Guide::drop_unusable_centres(MapQuery& query, std::span<const Place> given_goals) const {
    const Lease engines = lend(query);
    std::vector<Place> kept = query.goals;
    std::erase_if(kept, [&](Place goal) {
        return !engines->is_usable(goal) && std::ranges::find(given_goals, goal) == given_goals.end();
    });
    if (!kept.empty()) query.goals = std::move(kept);
}

Lease Guide::engines_for(const MapQuery& query) const {
    Lease engines = lend(query);
    each_end(query, [&](std::string_view what, Place end) {
        if (engines->is_usable(end) || (query.nearest && what == the_goal)) return;
        if (std::ranges::count(query.avoid, end) == 0) return engines->require_usable(what, end);
        Message message{std::string(what) + " ",          end,         " is in ", Option::avoid,
                        "; take it out of that, or add ", Option::snap};
        throw BlockedError(base_.frame.has_floors() ? message += {Message::Floors{}} : message);
    });
    return engines;
}

Lease Guide::engines_along(std::span<const Place> places) const { return lend(is_water(places), {}); }

// Whether every place is on the tile W or w; false for none.
bool Guide::is_water(std::span<const Place> places) const {
    const auto is_wet = [&](Place end) {
        return base_.contains(end) && (base_.tile(end) == symbol_tile('W') || base_.tile(end) == symbol_tile('w'));
    };
    return base_.has_water && movement().given.tile_costs.empty() && !places.empty() &&
           std::ranges::all_of(places, is_wet);
}

bool Guide::is_on_water(const MapQuery& query) const {
    return query.starts.empty() ? is_water(query.goals)
                                : is_water(query.starts) && (query.goals.empty() || is_water(query.goals));
}

Lease Guide::lend(const MapQuery& query) const { return lend(is_on_water(query), query.avoid); }

// It never waits for another thread.
Lease Guide::lend(bool on_water, std::span<const Place> avoided) const {
    const std::size_t kind = on_water ? 1 : 0;
    if (!on_water && avoided.empty()) {
        usual_->catch_up();
        return usual_;
    }
    std::unique_ptr<Engines> engines(spares_->at(kind).idle.exchange(nullptr));
    if (!engines) {
        MapRules rules = movement().given;
        if (on_water) rules.tile_costs = "W=1,w=1,else=wall";
        engines = std::make_unique<Engines>(base_, rules, usual_->threads, true);
    }
    engines->catch_up(avoided);
    return {engines.release(),
            [spares = spares_, kind](Engines* lent) { delete spares->at(kind).idle.exchange(lent); }};
}

bool Guide::is_under_unit(Place cell, Place start) const {
    if (body_.is_one_cell() || cell.z != start.z) return cell == start;
    const auto gap_along = [&](std::int32_t Place::*axis, bool wraps) {
        const std::int32_t offset = cell.*axis - start.*axis;
        if (!wraps) return body_.gap(offset);
        const std::int32_t size = base_.size().*axis;
        return std::min(body_.gap(wrapped(offset, size)), body_.gap(wrapped(offset, size) - size));
    };
    return body_.reaches({gap_along(&Place::x, movement().wraps_x()), gap_along(&Place::y, movement().wraps_y())});
}

std::string Guide::snap(MapQuery& query, const Control& control) const {
    const Lease engines = lend(query);
    std::size_t moved = 0;
    each_end(query, [&](std::string_view /*what*/, Place& end) {
        const Place nearest = nearest_usable(*engines, end, control).value_or(end);
        moved += std::exchange(end, nearest) != nearest ? 1 : 0;
    });
    return moved == 0 ? "" : std::to_string(moved) + " moved to the nearest usable cell";
}

}  // namespace mazepath::detail::map
