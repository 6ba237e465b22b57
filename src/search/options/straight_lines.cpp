// Straight lines across the terrain: checking a path, and smoothing one.
#include <cmath>
#include <optional>
#include <utility>

#include "map/cost_limit.hpp"
#include "map/polyline.hpp"
#include "map/swath.hpp"
#include "search/options/path_options.hpp"

namespace mazepath::detail::search::options {
namespace {

// The cost of the line between two cells' centres, each cell paid for by the length inside it. Returns nothing if the
// line enters a cell that is not usable, or passes through a corner that the rules do not allow.
std::optional<double> line_cost(const Terrain& terrain, Point from, Point to) {
    const Point step = step_toward(from, to);
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    // The line runs from time 0 to `end`, and crosses a border between columns, or rows, at even intervals.
    const std::int64_t column_time = 2 * std::max<std::int64_t>(down, 1);
    const std::int64_t row_time = 2 * std::max<std::int64_t>(across, 1);
    const std::int64_t end = column_time * row_time / 2;
    std::int64_t next_column = across == 0 ? end : column_time / 2;
    std::int64_t next_row = down == 0 ? end : row_time / 2;
    const double length = std::sqrt(terrain.lengths().squared(to - from, (from.y + to.y) / 2));
    double mean_cost = 0;
    for (std::int64_t now = 0; terrain.is_usable(from);) {
        const std::int64_t next = std::min({next_column, next_row, end});
        mean_cost += terrain.grid().cost(from) * (static_cast<double>(next - now) / static_cast<double>(end));
        if (next == end) return mean_cost * length;
        const Point move{next == next_column ? step.x : 0, next == next_row ? step.y : 0};
        if (!may_pass(terrain.rules().cut_corners, terrain.is_usable(from + Point{move.x, 0}),
                      terrain.is_usable(from + Point{0, move.y}))) {
            break;
        }
        next_column += move.x != 0 ? column_time : 0;
        next_row += move.y != 0 ? row_time : 0;
        from = from + move;
        now = next;
    }
    return std::nullopt;
}

// Whether the agent's radius clears every wall. A diagonal line follows the corner rule instead, as the steps of a path
// do. On a line along a row or a column, no point between two cells' centres is nearer to a wall than both centres are.
bool keeps_radius(const Terrain& terrain, Point from, Point to) {
    return std::abs(to.x - from.x) == std::abs(to.y - from.y) || from.x == to.x || from.y == to.y ||
           is_line_clear(terrain.grid().bits(), terrain.body(), to_vertex(from), to_vertex(to));
}

// A line may go at any angle, but a path of cells under four moves must not step diagonally.
bool has_forbidden_step(const Terrain& terrain, std::span<const Point> points) {
    const auto are_apart = [](Point a, Point b) { return steps_between(a, b) > 1; };
    const auto are_askew = [](Point a, Point b) { return a.x != b.x && a.y != b.y; };
    return terrain.rules().moves == Moves::four && std::ranges::adjacent_find(points, are_apart) == points.end() &&
           std::ranges::adjacent_find(points, are_askew) != points.end();
}

}  // namespace

bool has_line_of_sight(const Terrain& terrain, Point from, Point to) {
    return terrain.is_usable(from) && terrain.is_usable(to) && line_cost(terrain, from, to) &&
           keeps_radius(terrain, from, to);
}

bool is_walkable(const Terrain& terrain, std::span<const Point> polyline) {
    if (polyline.empty()) return false;
    Point at = polyline.front();
    for (const Point next : polyline) {
        if (!has_line_of_sight(terrain, std::exchange(at, next), next)) return false;
    }
    return !has_forbidden_step(terrain, polyline);
}

std::vector<Point> smoothed(const Terrain& terrain, std::span<const Point> cells, const ExpansionBudget& budget) {
    const auto can_skip = [&](std::size_t from, std::size_t to) {
        const std::optional<double> direct = line_cost(terrain, cells[from], cells[to]);
        if (!direct || !keeps_radius(terrain, cells[from], cells[to])) return false;
        if (!terrain.is_weighted()) return true;
        double stepwise = 0;
        for (std::size_t i = from; i < to; ++i) stepwise += line_cost(terrain, cells[i], cells[i + 1]).value_or(0);
        return *direct <= with_tolerance(stepwise);
    };
    std::vector<std::size_t> kept{0};
    for (std::size_t lines = 1; kept.back() + 1 < cells.size(); ++lines) {
        if (lines % 4096 == 0) budget.poll();
        // Doubling the leap, then halving it, finds a far cell in sight in O(its distance · log).
        std::size_t far = kept.back() + 1;
        std::size_t leap = 1;
        const auto try_leap = [&] {
            const std::size_t target = std::min(far + leap, cells.size() - 1);
            const bool leaps = target > far && can_skip(kept.back(), target);
            if (leaps) far = target;
            return leaps;
        };
        while (try_leap()) leap *= 2;
        for (leap /= 2; leap > 0; leap /= 2) try_leap();
        while (kept.size() > 1 && can_skip(kept[kept.size() - 2], far)) kept.pop_back();
        kept.push_back(far);
    }
    std::vector<Point> waypoints;
    waypoints.reserve(kept.size());
    for (const std::size_t i : kept) waypoints.push_back(cells[i]);
    if (has_forbidden_step(terrain, waypoints)) keep_turns(waypoints = {cells.begin(), cells.end()});
    return waypoints;
}

}  // namespace mazepath::detail::search::options
