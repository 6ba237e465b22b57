#include "solver/resolver.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/rounded.hpp"
#include "map/bounds.hpp"
#include "read/find_ends.hpp"
#include "search/costs/path_costs.hpp"
#include "solver/areas.hpp"
#include "solver/nearest_usable.hpp"

namespace mazepath::detail::solver {
namespace {

constexpr std::string_view the_goal = "the goal";

}  // namespace

// Calls `visit(what, cell)` for each cell that a path must be able to stand on.
void Resolver::each_end(const std::function<void(std::string_view, Point&)>& visit) {
    for (Point& start : problem_.starts) visit("the start", start);
    for (Point& stop : problem_.via) visit("the stop", stop);
    for (Point& goal : problem_.goals) visit(the_goal, goal);
}

bool Resolver::is_field() const {
    return query_.features.has_any({Feature::field, Feature::reach}) && !problem_.corridor;
}

void Resolver::find_ends() {
    start_count_ = static_cast<std::int32_t>(problem_.starts.size() + problem_.start_areas.size());
    query_.start_numbers = list_areas("the start", problem_.start_areas, problem_.starts);
    query_.goal_numbers = list_areas(the_goal, problem_.goal_areas, problem_.goals);
    if (!query_.has(Feature::table)) find_missing_ends();
    // Under `nearest`, a path to an occupied goal ends beside it. The middle cells are like an area.
    const std::span goals = std::span(problem_.goals).first(first_centre_.value_or(problem_.goals.size()));
    if (!problem_.nearest) exempt(goals, query_.goal_numbers, problem_.avoid);
    exempt(problem_.starts, query_.start_numbers, problem_.avoid);
    query_.occupied = problem_.avoid.size();
    for (std::vector<Point>& barrier : std::exchange(problem_.avoid_areas, {})) {
        exempt(problem_.starts, query_.start_numbers, barrier);
        problem_.avoid.insert(problem_.avoid.end(), barrier.begin(), barrier.end());
    }
    const auto are_other = [&](const std::vector<Point>& ends) { return are_on_other_tiles(map_, rules_, ends); };
    query_.has_other_tiles = are_other(problem_.origins()) && (problem_.goals.empty() || are_other(problem_.goals));
}

void Resolver::find_missing_ends() {
    const bool has_goal =
        !problem_.goals.empty() || !problem_.goal_edges.empty() || problem_.goal_centre || problem_.goal_keys;
    const bool has_start = !problem_.starts.empty() || !problem_.start_costs.empty();
    if (is_field() && has_start && has_goal) {
        throw InputError(
            Message{"a field is from its starts or toward its goals; remove one of them, or add ", Option::corridor});
    }
    const bool is_whole = is_field() ? has_start || has_goal : has_start && has_goal;
    if (is_whole && !problem_.goal_centre && (problem_.goal_edges.empty() || is_field())) return;
    if (!is_whole && map_.is_bare_grid()) {
        throw InputError(has_start ? Message{"there is no goal; give ", Option::goal}
                                   : Message{"there is no start; give ", Option::start},
                         ErrorCode::unknown_ends);
    }
    if (problem_.goal_centre || (!has_goal && map_.rest.report.centre_is_goal)) first_centre_ = problem_.goals.size();
    take_ends_from_map(is_whole);
}

// The readers know a map's ends in the user's cells, with the floors one below the other.
void Resolver::take_ends_from_map(bool has_all_ends) {
    Query ends{.goal_edges = problem_.goal_edges};
    const auto convert = [&](Query& from, Query& to, Point (Frame::*change)(Point) const) {
        for (const auto list : {&Query::starts, &Query::goals}) {
            to.*list = from.*list;
            for (Point& end : to.*list) end = (map_.frame.*change)(end);
        }
    };
    convert(problem_, ends, &Frame::to_user);
    if (std::exchange(problem_.goal_centre, false)) {
        const std::vector<Point> centre =
            map_.is_bare_grid() ? read::find_centre({.grid = map_.grid}) : read::find_centre(map_.rest);
        ends.goals.insert(ends.goals.end(), centre.begin(), centre.end());
    }
    try {
        if (!problem_.start_costs.empty()) {
            if (!has_all_ends)
                throw InputError(Message{"there is no goal; give ", Option::goal}, ErrorCode::unknown_ends);
        } else if (!is_field() && !problem_.goal_keys) {
            query_.how = mazepath::find_ends(map_.rest, ends);
        } else if (!has_all_ends) {
            query_.how = read::find_starts(map_.rest, ends);
        }
    } catch (const InputError&) {
        convert(ends, problem_, &Frame::to_grid);
        throw;
    }
    convert(ends, problem_, &Frame::to_grid);
}

// Takes the cells that the agent covers at these ends out of the list. An agent does not stand on every cell of an
// area.
void Resolver::exempt(std::span<const Point> ends, std::span<const std::int32_t> numbers,
                      std::vector<Point>& avoided) const {
    if (avoided.empty()) return;
    std::vector<Point> covered;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const auto is_of_same_area = [&](std::size_t other) {
            return std::max(i, other) < numbers.size() && numbers[other] == numbers[i];
        };
        if ((i == 0 || !is_of_same_area(i - 1)) && !is_of_same_area(i + 1))
            add_covered_cells(map_, rules_, ends[i], covered);
    }
    std::ranges::sort(covered);
    std::erase_if(avoided, [&](Point cell) { return std::ranges::binary_search(covered, cell); });
}

void Resolver::check_ends(const Searcher& searcher, const Control& control) {
    snap_ends(searcher, control);
    const Bits& usable = searcher.engine.usable();
    each_end([&](std::string_view what, Point end) {
        if (usable.test(end) || (problem_.nearest && what == the_goal)) return;
        query_.is_blocked = true;
        if (!query_.has(Feature::batch)) refuse_end(what, end, searcher.workspace->cells);
    });
    add_edge_cells(usable);
    if (!problem_.start_costs.empty()) add_start_costs(usable);
    if (is_field() && problem_.origins().empty()) {
        throw InputError(Message{"no cell of that edge is usable; give another ", Option::goal},
                         ErrorCode::unknown_ends);
    }
    if (problem_.via_areas.empty() || query_.is_blocked) return;
    choose_stops(searcher.workspace->graph(), problem_, control);
}

void Resolver::drop_unusable_centres(std::size_t first, const Bits& usable) {
    std::vector<Point> kept = problem_.goals;
    kept.erase(std::remove_if(kept.begin() + static_cast<std::ptrdiff_t>(first), kept.end(),
                              [&](Point goal) { return !usable.test(goal); }),
               kept.end());
    if (!kept.empty()) problem_.goals = std::move(kept);
}

void Resolver::snap_ends(const Searcher& searcher, const Control& control) {
    const Bits& usable = searcher.engine.usable();
    if (first_centre_ && !problem_.nearest) drop_unusable_centres(*first_centre_, usable);
    drop_unusable(usable, problem_.starts, query_.start_numbers);
    if (!problem_.nearest) drop_unusable(usable, problem_.goals, query_.goal_numbers);
    list_stops(usable, problem_);
    if (!problem_.snap && !problem_.snap_within) return;
    const AgentMap& cells = searcher.workspace->cells;
    std::size_t moved = 0;
    each_end([&](std::string_view what, Point& end) {
        if (usable.test(end)) return;
        const UsableCells candidates(cells.map(), rules_, usable);
        // An end that is itself avoided may have to cross other avoided cells, but no wall of the map.
        const bool is_avoided = std::ranges::count(problem_.avoid, end) > 0;
        const auto is_wall = [&](Point cell) {
            return is_avoided ? cells.is_wall(cell) : !cells.map().grid.is_open(cell);
        };
        const double within = problem_.snap_within.value_or(candidates.usual_snap_limit(end));
        if (const std::optional<UsableCells::Nearest> nearest = candidates.snap(end, within, is_wall, control)) {
            ++moved;
            end = nearest->cell;
            query_.snap_distance = std::max(query_.snap_distance, nearest->distance);
        } else if (!query_.has(Feature::batch) && !(problem_.nearest && what == the_goal)) {
            throw BlockedError(
                about(what, end) +=
                {" is not usable, and no usable cell is within " + rounded(within, 4) + " of it",
                 is_wall(end) ? "" : " along a line that crosses no wall", "; move it, or raise ", Option::snap_within},
                is_wall(end) ? ErrorCode::on_wall : ErrorCode::near_wall);
        }
    });
    if (moved == 0) return;
    query_.how += (query_.how.empty() ? "" : "; ") + std::to_string(moved) + " moved to the nearest usable cell, by " +
                  (moved > 1 ? "up to " : "") + rounded(query_.snap_distance, 4);
}

// Under `nearest` the walls of an edge count too.
void Resolver::add_edge_cells(const Bits& usable) {
    each_edge_place(std::exchange(problem_.goal_edges, {}), map_.size(), [&](Place place) {
        const Point cell = map_.to_grid(to_place(map_.frame.first_tile) + place);
        if (problem_.nearest || usable.test(cell)) problem_.goals.push_back(cell);
    });
}

void Resolver::add_start_costs(const Bits& usable) {
    const std::vector<double> given = std::exchange(problem_.start_costs, std::vector<double>(problem_.starts.size()));
    if (given.size() != count_cells(map_.size())) {
        throw InputError(Message{Option::start_costs, " has " + std::to_string(given.size()) +
                                                          " numbers, but the map has " +
                                                          std::to_string(count_cells(map_.size())) + " cells"});
    }
    std::vector<std::int32_t>& numbers = query_.start_numbers;
    if (numbers.empty()) {
        numbers.resize(problem_.starts.size());
        std::iota(numbers.begin(), numbers.end(), 0);
    }
    std::int32_t number = start_count_;
    each_place(map_.size(), [&, cost = given.begin()](Place place) mutable {
        if (!std::isfinite(*cost++)) return;
        const Point cell = map_.to_grid(to_place(map_.frame.first_tile) + place);
        if (usable.test(cell)) {
            problem_.starts.push_back(cell);
            problem_.start_costs.push_back(cost[-1] * steps_a_cell(map_.frame));
            numbers.push_back(number);
            ++problem_.listed_start_costs;
        }
        ++number;
    });
    if (number == start_count_)
        throw InputError(Message{Option::start_costs, " has no finite number, so there is no start"});
    if (problem_.starts.empty()) {
        throw BlockedError(Message{"each finite number of ", Option::start_costs,
                                   " is on a wall, or on a cell that the agent cannot use"});
    }
    query_.cost_offset = std::min(0.0, std::ranges::min(problem_.start_costs));
    for (double& cost : problem_.start_costs) cost = search::costs::require_finite(cost - query_.cost_offset);
    problem_.max_cost -= query_.cost_offset;
}

Message Resolver::about(std::string_view what, Point end) const {
    Message message{std::string(what) + " ", map_.to_user(end)};
    return map_.frame.has_floors() ? message += {Message::Floors{}} : message;
}

void Resolver::refuse_end(std::string_view what, Point end, const AgentMap& cells) const {
    Message message = about(what, end);
    if (cells.is_wall(end)) {
        message += {map_.grid.has_costs() ? " is on a wall, or a cell with no data" : " is on a wall"};
        throw BlockedError(message += {"; choose an open cell (", Message::AxisOrder{}, ")"});
    }
    const Body body = body_under(rules_.grid);
    const auto is_in_the_way = [&](Point cell) {
        return body.overlaps({body.gap(cell.x - end.x), body.gap(cell.y - end.y)});
    };
    const bool is_avoided = std::ranges::count(problem_.avoid, end) > 0;
    if (std::ranges::any_of(problem_.avoid, is_in_the_way)) {
        message +=
            {is_avoided ? " is in " : " is too near a cell in ", Option::avoid, "; move it, or take that cell out"};
    } else {
        message += {" is too near a wall or the map's edge; move it, or lower ",
                    rules_.grid.unit > 1 ? Option::unit : Option::radius};
    }
    throw BlockedError(message, is_avoided ? ErrorCode::on_wall : ErrorCode::near_wall);
}

void add_covered_cells(const MapRef& map, const AgentRules& rules, Point place, std::vector<Point>& cells) {
    const auto side = static_cast<std::int32_t>(rules.grid.unit);
    const Point size{map.grid.width(), map.frame.has_floors() ? map.frame.floor_rows : map.grid.height()};
    each_place({std::min(side, size.x), std::min(side, size.y), 1}, [&](Place offset) {
        Place cell = map.frame.folded(place) + offset;
        if (rules.wraps_x()) cell.x %= size.x;
        if (rules.wraps_y()) cell.y %= size.y;
        if (cell.x < size.x && cell.y < size.y) cells.push_back(map.frame.unfolded(cell));
    });
}

bool are_on_other_tiles(const MapRef& map, const AgentRules& rules, std::span<const Point> cells) {
    if (map.rest.report.other_tile_costs.empty() || !rules.given.tile_costs.empty() || cells.empty()) return false;
    const TilePrices prices(map.rest.report.other_tile_costs, map.rest.tiles);
    return std::ranges::all_of(cells, [&](Point cell) {
        return map.grid.contains(cell) && std::isfinite(prices.cost_at(map.rest, map.to_user(cell)));
    });
}

}  // namespace mazepath::detail::solver
