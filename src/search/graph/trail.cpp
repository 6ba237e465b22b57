#include "search/graph/trail.hpp"

#include <algorithm>
#include <cmath>

#include "map/polyline.hpp"
#include "search/graph/ground.hpp"

namespace mazepath::detail::search::graph {
namespace {

bool leaps(const Space& space, const Trail::Stop& before, const Trail::Stop& stop) {
    return stop.way == StateLabels::by_link ||
           before.place + space.stencil().at(before.place).steps[stop.way].offset != stop.place;
}

char letter_into(const Space& space, const Trail::Stop& stop) {
    return stop.way == StateLabels::by_link ? '*'
                                            : letter_of(space.stencil().at(stop.place).steps[stop.way].offset.flat());
}

double length_along(const Space& space, std::span<const Trail::Stop> stops) {
    double length = 0;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (stops[i].way == StateLabels::by_link) continue;
        length += space.stencil().at(stops[i - 1].place).steps[stops[i].way].distance;
    }
    return length / space.steps_a_cell();
}

// Repeats one step until it arrives. False if it is barred first, or goes round.
bool walk_straight(Space& space, const Walker& walker, std::size_t way, Place from, Place to, Load& load) {
    const Slopes slopes(space);
    for (Place at = from;;) {
        const Around around = space.around(at, space.cell(at));
        const StepSet wanted = steps_along_arrows(space, at, around) & StepSet{1} << way;
        if ((walker.breaks_walls() ? wanted : around.free_steps(wanted)) == 0) return false;
        const Step& step = around.table.steps[way];
        const Place next = space.moved(at, step.offset);
        if (slopes.matter() && std::isinf(slopes.pace(at, around.table, step))) return false;
        if (!walker.enter(at, next, (around.usable & wanted) == 0, load)) return false;
        if (next == to || next == from) return next == to;
        at = next;
    }
}

// Of the ways from one point of a path to the next, takes a link, or else the one that breaks the fewest walls.
std::optional<Load> load_after(Space& space, const Walker& walker, Place from, Place to, const Load& before) {
    std::optional<Load> best = from == to ? std::optional(before) : std::nullopt;
    space.each_link(from, [&](Place exit, double /*cost*/) {
        if (Load load = before; exit == to && walker.enter(from, to, false, load)) best = load;
    });
    const std::vector<Step>& steps = space.stencil().at(from).steps;
    // The single step is tried first, which spares a path of cells every longer walk.
    const auto single = std::ranges::find(steps, to, [&](const Step& step) { return space.moved(from, step.offset); });
    if (Load load = before;
        single != steps.end() && walk_straight(space, walker, single - steps.begin(), from, to, load))
        return load;
    for (std::size_t way = 0; way < steps.size() && (!best || best->broken > before.broken); ++way) {
        Load load = before;
        if (walk_straight(space, walker, way, from, to, load) && (!best || load.broken < best->broken)) best = load;
    }
    return best;
}

}  // namespace

Place place_before(const Space& space, const StateLabels& labels, Slot slot, Place place) {
    if (labels.way(slot) == StateLabels::by_link) return space.place(labels.cell(labels.link_parents.at(slot)));
    return space.moved(place, space.stencil().at(place).steps[labels.way(slot)].back);
}

Trail trail_to(const Space& space, const StateLabels& labels, Slot last) {
    Trail trail{.stops = {{space.place(labels.cell(last)), labels.way(last)}}, .cost = labels.costs[last]};
    for (Slot slot = last; trail.stops.back().way != StateLabels::as_start;) {
        const bool has_parents = !labels.parents.empty();
        const Place place = has_parents ? space.place(labels.cell(labels.parents[slot]))
                                        : place_before(space, labels, slot, trail.stops.back().place);
        slot = has_parents ? labels.parents[slot] : labels.find(0, space.cell(place));
        trail.stops.push_back({place, labels.way(slot)});
    }
    std::ranges::reverse(trail.stops);
    return trail;
}

void extend_trail(const Space& space, const Trail& backward, Trail& trail) {
    for (std::size_t i = backward.stops.size() - 1; i > 0; --i) {
        Trail::Stop stop{backward.stops[i - 1].place, backward.stops[i].way};
        // Offsets keep their numbers when they are reversed. Of n other steps, the reverse of i is n - 1 - i.
        if (stop.way < max_steps && space.movement().moves != Moves::offsets)
            stop.way = static_cast<std::uint8_t>(space.stencil().tables()[0].steps.size() - 1 - stop.way);
        trail.stops.push_back(stop);
    }
    trail.cost += backward.cost;
}

void describe_trail(const Space& space, const Trail& trail, const MapQuery& query, MapResult& result) {
    const std::vector<Trail::Stop>& stops = trail.stops;
    result.start = space.to_user(stops.front().place);
    result.goal = space.to_user(stops.back().place);
    result.steps = -1;
    result.length = length_along(space, stops);
    if (query.path_form == PathForm::cells) result.path.reserve(stops.size());
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (!space.is_users(stops[i].place)) continue;
        ++result.steps;
        if (query.letters && i > 0) result.letters += letter_into(space, stops[i]);
        if (query.path_form == PathForm::none) continue;
        const bool has_leapt = i > 0 && leaps(space, stops[i - 1], stops[i]);
        if (has_leapt) result.leaps.push_back(result.path.size());
        const auto goes_straight_on = [&] {
            return i + 1 < stops.size() && stops[i + 1].way == stops[i].way && !leaps(space, stops[i], stops[i + 1]);
        };
        if (query.path_form == PathForm::cells || has_leapt || !goes_straight_on())
            result.path.push_back(space.to_user(stops[i].place));
    }
}

bool is_walkable(Space& space, std::span<const Place> path) {
    const auto is_on_map = [&](Place place) { return space.map().contains(place); };
    if (path.empty() || !std::ranges::all_of(path, is_on_map)) return false;
    if (!space.is_usable(space.to_grid(path.front())) || !space.is_usable(space.to_grid(path.back()))) return false;
    const Walker walker(space, 1);
    std::optional<Load> load = walker.first_load(space.to_grid(path.front()));
    for (std::size_t i = 1; i < path.size() && load; ++i)
        load = load_after(space, walker, space.to_grid(path[i - 1]), space.to_grid(path[i]), *load);
    return load.has_value();
}

}  // namespace mazepath::detail::search::graph
