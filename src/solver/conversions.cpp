#include "solver/conversions.hpp"

#include <cmath>
#include <unordered_map>
#include <utility>

#include "base/pages.hpp"

namespace mazepath::detail::solver {
namespace {

std::vector<Place> every_place(const std::vector<Point>& polyline) {
    if (polyline.empty()) return {};
    const std::size_t count = count_steps(polyline) + 1;
    std::vector<Place> places;
    reserve_for_full_use(places, count);
    places.resize(count);
    Place* out = places.data();
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        Point at = polyline[i - 1];
        const Point step = step_toward(at, polyline[i]);
        for (const Place* const end = out + steps_between(at, polyline[i]); out != end; at = at + step)
            *out++ = to_place(at);
    }
    *out = to_place(polyline.back());
    return places;
}

std::string letters_along(const std::vector<Point>& polyline) {
    std::string letters;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Point from = polyline[i - 1];
        letters.append(steps_between(from, polyline[i]), letter_of(step_toward(from, polyline[i])));
    }
    return letters;
}

// The result has every point and every letter. It keeps those of the user's cells, in the form that is wanted.
void drop_doorways(Result& result, PathForm form) {
    std::erase_if(result.waypoints, is_doorway);
    const std::vector<Point> points = std::exchange(result.path, {});
    const std::string letters = std::exchange(result.letters, {});
    result.leaps.clear();
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (is_doorway(points[i])) continue;
        if (i > 0) result.letters += letters[i - 1];
        const bool has_leapt = i > 0 && letters[i - 1] == '*';
        const bool goes_straight_on = i > 0 && i < letters.size() && letters[i] == letters[i - 1] && !has_leapt;
        if (form == PathForm::none || (form == PathForm::turns && goes_straight_on)) continue;
        if (has_leapt) result.leaps.push_back(result.path.size());
        result.path.push_back(points[i]);
    }
    result.steps = std::ssize(result.letters);
    result.cost /= 2;
    result.length /= 2;
}

// A search has the doorways on its frontier, where its user thinks of the cells behind them. So each cell's discovery
// swaps places with that of the doorway that led to it.
void discover_through_doorways(std::vector<Event>& events) {
    std::unordered_map<Point, std::size_t> discoveries;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event event = events[i];
        if (event.kind != EventKind::discover) continue;
        if (is_doorway(event.place)) {
            discoveries[event.place] = i;
            continue;
        }
        for (const Point step : std::span(directions).first(4)) {
            const auto found = discoveries.find(event.place + step);
            if (found == discoveries.end() || std::abs(events[found->second].cost + 1 - event.cost) > 1e-6) continue;
            std::swap(events[i], events[found->second]);
            discoveries.erase(found);
            break;
        }
    }
}

// Between thin walls a step of 1 leads to a doorway, and stands for the step through it. A link's step is even.
Place step_between_cells(const Frame& frame, Point from, Place step) {
    if (frame.thin_walls) return {step.x % 2 == 0 ? step.x / 2 : step.x, step.y % 2 == 0 ? step.y / 2 : step.y};
    return frame.stagger ? to_place(frame.to_user(from + step.flat()) - frame.to_user(from)) : step;
}

}  // namespace

PathWish ask_for_path(search::Problem& problem, const Frame& frame, bool takes_turns) {
    const PathWish wish{problem.path_form, problem.letters, 0};
    if (wish.form == PathForm::cells ? takes_turns : wish.letters) problem.path_form = PathForm::turns;
    if (frame.thin_walls || (frame.renumbers_cells() && wish.form == PathForm::cells))
        problem.path_form = PathForm::cells;
    problem.letters = wish.letters || frame.thin_walls;
    return wish;
}

template <class Cell>
BasicResult<Cell> to_user(const Frame& frame, Result&& result, const PathWish& wish) {
    // Only the graph engine gives letters itself.
    if ((wish.letters || frame.thin_walls) && result.letters.empty()) result.letters = letters_along(result.path);
    if (frame.thin_walls) drop_doorways(result, wish.form);
    if (!wish.letters) result.letters.clear();
    if (wish.form == PathForm::none) {
        result.path.clear();
        result.leaps.clear();
    }
    result.snap_distance = wish.snap_distance;
    if constexpr (std::is_same_v<Cell, Point>) {
        return std::move(result);
    } else {
        const bool has_gaps = wish.form == PathForm::cells && std::ssize(result.path) <= result.steps;
        for (Vertex& vertex : result.line) vertex = shifted(vertex, frame.first_tile);
        return {result.status,
                result.cost,
                result.steps,
                to_user<Cell>(frame, result.start),
                to_user<Cell>(frame, result.goal),
                has_gaps ? every_place(result.path) : to_user<Cell>(frame, std::move(result.path)),
                to_user<Cell>(frame, std::move(result.waypoints)),
                result.algorithm,
                result.expanded,
                result.length,
                result.exact,
                std::move(result.letters),
                std::move(result.leaps),
                std::move(result.order),
                result.snap_distance,
                std::move(result.line)};
    }
}

template <class Cell>
BasicTrace<Cell> to_user(const Frame& frame, Trace trace, const PathWish& wish) {
    if (frame.thin_walls) {
        discover_through_doorways(trace.events);
        std::erase_if(trace.events, [](const Event& event) { return is_doorway(event.place); });
    }
    BasicTrace<Cell> converted{.cut = trace.cut, .result = to_user<Cell>(frame, std::move(trace.result), wish)};
    for (const auto& [from, to] : trace.segments)
        converted.segments.push_back({shifted(from, frame.first_tile), shifted(to, frame.first_tile)});
    converted.events.reserve(trace.events.size());
    for (const Event& event : trace.events) {
        converted.events.push_back(
            {event.kind, to_user<Cell>(frame, event.place), event.cost / steps_a_cell(frame), event.keys});
    }
    return converted;
}

template <class Cell>
std::vector<BasicReachedCell<Cell>> to_user(const Frame& frame, const std::vector<ReachedCell>& cells) {
    std::vector<BasicReachedCell<Cell>> converted;
    converted.reserve(cells.size());
    for (const auto& [point, cost, step] : cells) {
        if (frame.thin_walls && is_doorway(point)) continue;
        converted.push_back(
            {to_user<Cell>(frame, point), cost / steps_a_cell(frame), step_between_cells(frame, point, step)});
    }
    if (frame.stagger) std::ranges::sort(converted, {}, &BasicReachedCell<Cell>::place);
    return converted;
}

Field to_user(const Frame& frame, Field field) {
    field.first_tile = frame.first_tile;
    if (!frame.thin_walls && !frame.stagger) return field;
    const Point size = frame.stagger ? frame.stagger->size : Point{field.width / 2, field.height / 2};
    Field cells{.width = size.x, .height = size.y, .toward_goals = field.toward_goals, .first_tile = frame.first_tile};
    if (frame.stagger) cells.other_steps = {{0, -2}, {-2, 0}, {0, 2}, {2, 0}};
    cells.flow.resize(field.flow.empty() ? 0 : count_cells(cells.size()));
    each_place(cells.size(), [&](Place place) {
        const Point point = frame.to_grid(frame.first_tile + place.flat());
        const std::size_t at = index_of(to_place(point), field.size());
        if (!field.flow.empty())
            cells.set_step(cells.costs.size(), step_between_cells(frame, point, field.step(field.flow[at], at)));
        cells.costs.push_back(field.costs[at] / steps_a_cell(frame));
        if (!field.sources.empty()) cells.sources.push_back(field.sources[at]);
    });
    return cells;
}

template Result to_user(const Frame&, Result&&, const PathWish&);
template MapResult to_user(const Frame&, Result&&, const PathWish&);
template Trace to_user(const Frame&, Trace, const PathWish&);
template MapTrace to_user(const Frame&, Trace, const PathWish&);
template std::vector<ReachedCell> to_user(const Frame&, const std::vector<ReachedCell>&);
template std::vector<MapReachedCell> to_user(const Frame&, const std::vector<ReachedCell>&);

}  // namespace mazepath::detail::solver
