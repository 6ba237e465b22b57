#include "support/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>

namespace mazepath::test {
namespace {

bool is_clear(const Grid& grid, Point p, double radius, const CellSize& size) {
    const Point reach{static_cast<int>(radius / size.x) + 1, static_cast<int>(radius / std::abs(size.y)) + 1};
    for (int dy = -reach.y; dy <= reach.y; ++dy) {
        for (int dx = -reach.x; dx <= reach.x; ++dx) {
            const double apart =
                std::hypot(std::max(std::abs(dx) - 0.5, 0.0) * size.x, std::max(std::abs(dy) - 0.5, 0.0) * size.y);
            if ((apart < radius - 1e-9 || apart == 0) && !grid.is_open({p.x + dx, p.y + dy})) return false;
        }
    }
    return true;
}

std::pair<double, double> size_in_row(const CellSize& size, int y) {
    return size.rows.empty() ? std::pair(size.x, size.y) : std::pair(size.rows.at(y).width, size.rows.at(y).height);
}

}  // namespace

Oracle::Oracle(const Grid& grid, const GridRules& rules) : grid_(grid), rules_(rules) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            usable_.push_back(is_clear(grid, {x, y}, rules.radius, rules.cell_size));
            if (usable_.back()) usable_cells_.push_back({x, y});
        }
    }
}

bool Oracle::is_usable(Point p) const { return grid_.contains(p) && usable_[index(p)]; }

std::optional<double> Oracle::step_cost(Point from, Point to) const {
    const int dx = std::abs(to.x - from.x);
    const int dy = std::abs(to.y - from.y);
    if (std::max(dx, dy) != 1 || !is_usable(from) || !is_usable(to)) return std::nullopt;
    if (dx + dy == 2) {
        const int walls = (is_usable({from.x, to.y}) ? 0 : 1) + (is_usable({to.x, from.y}) ? 0 : 1);
        if (rules_.moves == Moves::four || walls > static_cast<int>(rules_.cut_corners)) return std::nullopt;
    }
    const double rate = rules_.step_cost == StepCost::enter ? grid_.cost(to) : (grid_.cost(from) + grid_.cost(to)) / 2;
    if (rules_.cell_size == CellSize{}) return rate * std::sqrt(dx + dy);
    const auto [width, height] = size_in_row(rules_.cell_size, from.y);
    const auto [next_width, next_height] = size_in_row(rules_.cell_size, to.y);
    return rate * std::hypot(dx * (width + next_width), dy * (height + next_height)) / 2;
}

std::optional<double> Oracle::walk(std::span<const Point> path) const {
    if (path.empty() || !is_usable(path.front())) return std::nullopt;
    double total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const std::optional<double> step = step_cost(path[i - 1], path[i]);
        if (!step) return std::nullopt;
        total += *step;
    }
    return total;
}

std::vector<double> Oracle::costs_from(std::span<const Point> starts) const {
    std::vector<double> costs(usable_.size(), std::numeric_limits<double>::infinity());
    using Entry = std::tuple<double, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const Point start : starts) queue.emplace(0, start.x, start.y);
    while (!queue.empty()) {
        const auto [cost, x, y] = queue.top();
        queue.pop();
        if (cost >= costs[index({x, y})]) continue;
        costs[index({x, y})] = cost;
        for (int i = 0; i < 9; ++i) {
            const Point to{x + i % 3 - 1, y + i / 3 - 1};
            const std::optional<double> step = step_cost({x, y}, to);
            if (step && std::isinf(costs[index(to)])) queue.emplace(cost + *step, to.x, to.y);
        }
    }
    return costs;
}

double Oracle::cost(Point start, Point goal) const { return costs_from({&start, 1})[index(goal)]; }

std::vector<Point> flat(std::span<const Place> places) {
    std::vector<Point> points(places.size());
    std::ranges::transform(places, points.begin(), &Place::flat);
    return points;
}

GridRules grid_rules_of(const Rules& rules) {
    return {rules.moves.value_or(Moves::four),
            rules.cut_corners,
            rules.step_cost,
            rules.radius,
            rules.cell_size.value_or(CellSize{}),
            static_cast<std::uint64_t>(rules.unit.value_or(1))};
}

std::vector<Point> fill_in(std::span<const Point> turns) {
    std::vector<Point> cells;
    for (const Point turn : turns) {
        if (cells.empty()) cells.push_back(turn);
        while (cells.back() != turn) {
            const Point at = cells.back();
            cells.push_back({at.x + std::clamp(turn.x - at.x, -1, 1), at.y + std::clamp(turn.y - at.y, -1, 1)});
        }
    }
    return cells;
}

}  // namespace mazepath::test
