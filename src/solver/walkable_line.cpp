// Checks a line that need not join the centres of cells. Its parts between the centres of cells are checked as a path
// of cells is, by all the rules. Any other part must keep the agent's radius from every wall, and touch none. At any
// angle, an agent without a radius may touch a wall.
#include <algorithm>
#include <cmath>

#include "map/polyline.hpp"
#include "solver/pipeline.hpp"

namespace mazepath::detail::solver {
namespace {

// In cells. It allows for positions that were stored as 32-bit floats.
constexpr double slack = 1e-3;

// The line without the points at which it goes straight on.
std::vector<Vertex> turns_of(std::span<const Vertex> line) {
    std::vector<Vertex> turns;
    for (const Vertex next : line) {
        if (turns.size() >= 2) {
            const Vertex first = turns[turns.size() - 2];
            const Vertex part{turns.back().x - first.x, turns.back().y - first.y};
            const Vertex whole{next.x - first.x, next.y - first.y};
            const double length = std::hypot(whole.x, whole.y);
            const double along = part.x * whole.x + part.y * whole.y;
            // This bounds how far the last point is from the earlier direction, so that no bend adds up unseen.
            const bool is_in_line = std::abs(part.x * whole.y - part.y * whole.x) <= slack * std::hypot(part.x, part.y);
            if (is_in_line && along >= 0 && along <= length * length) turns.pop_back();
        }
        turns.push_back(next);
    }
    return turns;
}

bool is_centre(Vertex at) { return std::hypot(at.x - std::round(at.x), at.y - std::round(at.y)) < slack; }

// The distance from a point of the line to a wall is convex along the line, so a ternary search finds its least value.
bool keeps_clear(const Grid& grid, const Body& body, Vertex from, Vertex to) {
    const double half = body.side / 2.0;
    const auto gap_to = [&](Point wall, double share) {
        const double across = std::abs(std::lerp(from.x, to.x, share) + half - 0.5 - wall.x) - half;
        const double along = std::abs(std::lerp(from.y, to.y, share) + half - 0.5 - wall.y) - half;
        return std::hypot(std::max(across, 0.0), std::max(along, 0.0) * body.row_height);
    };
    const auto is_hit = [&](Point wall) {
        double low = 0;
        double width = 1;
        for (int round = 0; round < 50; ++round, width *= 2.0 / 3)
            low += gap_to(wall, low + width / 3) > gap_to(wall, low + 2 * width / 3) ? width / 3 : 0;
        return gap_to(wall, low) < std::max(body.radius - slack, slack);
    };
    if (from.y > to.y) std::swap(from, to);
    const Vertex reach{body.radius + body.side + 1, body.radius / body.row_height + body.side + 1};
    const auto within = [](double at, std::int32_t count) {
        return static_cast<std::int32_t>(std::clamp<double>(at, -1, count));
    };
    const auto x_at = [&](double y) {
        return std::lerp(from.x, to.x, std::clamp((y - from.y) / std::max(to.y - from.y, 1e-12), 0.0, 1.0));
    };
    for (std::int32_t y = within(from.y - reach.y, grid.height()); y <= within(to.y + reach.y, grid.height()); ++y) {
        const auto [left, right] = std::minmax({x_at(y - reach.y), x_at(y + reach.y)});
        for (std::int32_t x = within(left - reach.x, grid.width()); x <= within(right + reach.x, grid.width()); ++x) {
            if (!grid.is_open({x, y}) && is_hit({x, y})) return false;
        }
    }
    return true;
}

// The line is on the grid.
bool is_walkable_on_grid(Pipeline& pipeline, std::vector<Vertex> line) {
    const bool is_at_any_angle = pipeline.rules.moves == Moves::any;
    if (!is_at_any_angle) line = turns_of(line);
    const auto cell_of = [&](Vertex at) {
        return Point{wrapped(static_cast<std::int32_t>(std::floor(at.x + 0.5)), pipeline.map.grid.width()),
                     static_cast<std::int32_t>(std::floor(at.y + 0.5))};
    };
    std::vector<Point> cells(line.size());
    std::ranges::transform(line, cells.begin(), cell_of);
    const Searcher searcher = pipeline.searcher_along(cells);
    if (is_at_any_angle && pipeline.rules.grid.radius == 0)
        return search::angles::is_line_open(searcher.engine.usable(), line);
    // Heights, links and the like are defined only between cells.
    if (line.empty() || pipeline.rules.features_on(pipeline.map).has_any(graph_features))
        return searcher.engine.is_walkable(cells);
    for (std::size_t i = line.size() > 1 ? 1 : 0; i < line.size(); ++i) {
        const std::size_t before = i > 0 ? i - 1 : 0;
        if (is_centre(line[before]) && is_centre(line[i])
                ? !searcher.engine.is_walkable(std::array{cells[before], cells[i]})
                : !keeps_clear(searcher.workspace->cells.map().grid, body_under(pipeline.rules.grid), line[before],
                               line[i]))
            return false;
    }
    return true;
}

}  // namespace

bool is_walkable(Pipeline& pipeline, const World& world, std::span<const Position> path) {
    std::vector<Vertex> line;
    for (const Position position : path) {
        if (!pipeline.map.rest.contains(to_place(world.to_cell(position)))) return false;
        const Position at = world.in_cells(position);
        line.push_back(shifted({at.x - 0.5, at.y - 0.5}, Point{} - pipeline.map.frame.first_tile));
    }
    return is_walkable_on_grid(pipeline, std::move(line));
}

bool is_walkable(Pipeline& pipeline, std::span<const Vertex> line) {
    if (pipeline.rules.moves != Moves::any) {
        throw UnsupportedError(
            Message{"a line with fractional coordinates needs ", Message::Setting(Option::moves, "any")});
    }
    const Place size = pipeline.map.size();
    const auto is_within = [](double at, std::int32_t count) { return at >= -0.5 && at <= count - 0.5; };
    std::vector<Vertex> on_grid;
    for (const Vertex vertex : line) {
        const Vertex at = on_grid.emplace_back(shifted(vertex, Point{} - pipeline.map.frame.first_tile));
        if (!is_within(at.x, size.x) || !is_within(at.y, size.y) || !is_within(at.z, size.z)) return false;
    }
    if (pipeline.rules.fills_volume())
        return pipeline.searcher_along({}).workspace->eikonal().is_line_walkable(on_grid);
    return is_walkable_on_grid(pipeline, std::move(on_grid));
}

}  // namespace mazepath::detail::solver
