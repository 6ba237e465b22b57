#include "solver/guide.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text_writer.hpp"
#include "solver/nearest_usable.hpp"

namespace mazepath::detail::solver {
namespace {

constexpr std::string_view the_goal = "the goal";

// Calls `visit(what, place)` for each place that a path must be able to stand on.
template <class AnyQuery, class Visit>
void each_end(AnyQuery& query, Visit visit) {
    for (auto& start : query.starts) visit("the start", start);
    for (auto& stop : query.via) visit("the stop", stop);
    for (auto& goal : query.goals) visit(the_goal, goal);
}

Message about_end(std::string_view what, Place end, const Map& map) {
    Message message{std::string(what) + " ", end};
    return map.frame.has_floors() ? message += {Message::Floors{}} : message;
}

std::string rounded(double length) {
    std::string text;
    TextWriter writer(text);
    writer.write_rounded(length, 4);
    writer.flush();
    return text;
}

[[noreturn]] void refuse_snap(Message end, double within, bool is_open) {
    end += {" is not usable, and no usable cell is within " + rounded(within) + " of it",
            is_open ? " along a line that crosses no wall" : "", "; move it, or raise ", Option::snap_within};
    throw BlockedError(std::move(end), is_open ? ErrorCode::near_wall : ErrorCode::on_wall);
}

}  // namespace

Guide::Guide(const Map& map, const MapRules& rules, unsigned threads)
    : base_(map), usual_(std::make_shared<Engines>(map, rules, threads)) {
    if (!rules.tile_costs.empty()) require_tiles(map);
}

bool Guide::needs_no_settling(const MapQuery& query) const {
    return query.avoid.empty() && query.via.empty() && !query.snaps() && base_.report.other_tile_costs.empty() &&
           !aims_at_centre(query);
}

bool Guide::is_one_usual_search(const MapQuery& query) const {
    return query.avoid.empty() && query.via.empty() && !is_on_water(query);
}

void Guide::check_options(const MapQuery& query) const {
    constexpr std::size_t most_in_any_order = 20;
    const Place size = base_.size();
    for (const Place cell : query.avoid) require_inside("the avoided cell", cell, size, base_.frame.has_floors());
    for (const Place stop : query.via) require_inside("the stop", stop, base_);
    if (const std::size_t most = query.any_order ? most_in_any_order : search::graph::Agent::max_stops;
        query.via.size() > most) {
        throw InputError(
            Message{std::to_string(query.via.size()) + " stops are past the limit of " + std::to_string(most)} +=
            query.any_order ? Message{" in any order; give fewer, or leave out ", Option::any_order}
                            : Message{"; give fewer"},
            ErrorCode::too_large);
    }
    if (!(query.snap_within.value_or(0) >= 0))
        throw InputError(Message{Option::snap_within, " must be a number of 0 or more"});
    if (query.any_order && !query.via.empty()) {
        if (const std::optional<Option> load = movement().carries(base_))
            search::graph::refuse_together({Option::any_order}, {*load});
        if (query.nearest) search::graph::refuse_together({Option::any_order}, {Option::nearest});
    }
}

Settlement Guide::settle(MapQuery& query, EndFinder find_missing, const Control& control) const {
    check_options(query);
    const std::optional<std::vector<Place>> given_goals =
        aims_at_centre(query) && !query.nearest ? std::optional(query.goals) : std::nullopt;
    Settlement settlement{usual(control).fill_in(query, find_missing)};
    for (const Place start : query.starts)
        std::erase_if(query.avoid, [&](Place cell) { return is_under_unit(cell, start); });
    if (given_goals) drop_unusable_centres(query, *given_goals);
    if (query.snaps()) snap(query, settlement, control);
    return settlement;
}

bool Guide::aims_at_centre(const MapQuery& query) const {
    return query.goal_centre || (base_.report.centre_is_goal && query.goals.empty() && query.goal_edges.empty());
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

Lease Guide::engines_for(const MapQuery& query, const Control& control) const {
    Lease engines = lend(query, control);
    each_end(query, [&](std::string_view what, Place end) {
        if (engines->is_usable(end) || (query.nearest && what == the_goal)) return;
        lend(is_on_water(query), {})->require_usable(what, end);
        const bool is_avoided = std::ranges::count(query.avoid, end) > 0;
        throw BlockedError(
            about_end(what, end, base_) += {is_avoided ? " is in " : " is too near a cell in ", Option::avoid,
                                            "; take that cell out, or add ", Option::snap},
            is_avoided ? ErrorCode::on_wall : ErrorCode::near_wall);
    });
    return engines;
}

Lease Guide::engines_along(std::span<const Place> places) const { return lend(is_water(places), {}); }

// Whether every place is on the tile W or w; false for none.
bool Guide::is_water(std::span<const Place> places) const {
    const auto is_wet = [&](Place end) {
        return base_.contains(end) && (base_.tile(end) == symbol_tile('W') || base_.tile(end) == symbol_tile('w'));
    };
    return !base_.report.other_tile_costs.empty() && movement().given.tile_costs.empty() && !places.empty() &&
           std::ranges::all_of(places, is_wet);
}

bool Guide::is_on_water(const MapQuery& query) const {
    return query.starts.empty() ? is_water(query.goals)
                                : is_water(query.starts) && (query.goals.empty() || is_water(query.goals));
}

Lease Guide::lend(const MapQuery& query, const Control& control) const {
    return lend(is_on_water(query), query.avoid, control);
}

// It never waits for another thread.
Lease Guide::lend(bool on_water, std::span<const Place> avoided, const Control& control) const {
    const std::size_t kind = on_water ? 1 : 0;
    if (!on_water && avoided.empty()) {
        usual_->catch_up({}, control);
        return usual_;
    }
    std::unique_ptr<Engines> engines(spares_->at(kind).idle.exchange(nullptr));
    if (!engines) {
        MapRules rules = movement().given;
        if (on_water) rules.tile_costs = base_.report.other_tile_costs;
        engines = std::make_unique<Engines>(base_, rules, usual_->threads, true);
    }
    engines->catch_up(avoided, control);
    return {engines.release(),
            [spares = spares_, kind](Engines* lent) { delete spares->at(kind).idle.exchange(lent); }};
}

bool Guide::is_under_unit(Place cell, Place start) const {
    const auto is_covered = [&](std::int32_t Place::*axis, bool wraps) {
        const std::int32_t offset =
            wraps ? wrapped(cell.*axis - start.*axis, base_.size().*axis) : cell.*axis - start.*axis;
        return offset >= 0 && std::cmp_less(offset, movement().flat.unit);
    };
    return cell.z == start.z && is_covered(&Place::x, movement().wraps_x()) &&
           is_covered(&Place::y, movement().wraps_y());
}

void Guide::snap(MapQuery& query, Settlement& settlement, const Control& control) const {
    const Lease engines = lend(query, control);
    const bool on_water = is_on_water(query);
    std::optional<UsableCells> cells;
    std::size_t moved = 0;
    each_end(query, [&](std::string_view what, Place& end) {
        if (engines->is_usable(end)) return;
        if (!cells) cells.emplace(*engines);
        const double within = query.snap_within.value_or(cells->usual_snap_limit(end));
        // An end that is itself avoided may have to cross other avoided cells, but no wall of the map.
        const Lease walls = std::ranges::count(query.avoid, end) > 0 ? lend(on_water, {}, control) : engines;
        const std::optional<UsableCells::Nearest> nearest = cells->snap(end, within, walls->map.grid, control);
        if (!nearest && query.nearest && what == the_goal) return;
        if (!nearest) refuse_snap(about_end(what, end, base_), within, walls->map.grid.is_open(walls->on_grid(end)));
        ++moved;
        end = nearest->place;
        settlement.snap_distance = std::max(settlement.snap_distance, nearest->distance);
    });
    if (moved == 0) return;
    settlement.how += (settlement.how.empty() ? "" : "; ") + std::to_string(moved) +
                      " moved to the nearest usable cell, by " + (moved > 1 ? "up to " : "") +
                      rounded(settlement.snap_distance);
}

}  // namespace mazepath::detail::solver
