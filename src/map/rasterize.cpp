// Finds the cells that shapes touch, as runs along the rows: first those of each edge, and then those inside a polygon.
#include <algorithm>
#include <cmath>

#include "map/line_in_cells.hpp"

namespace mazepath::detail {
namespace {

class Runs {
public:
    explicit Runs(Point size) : size_(size) {}

    // Positions are in cells. A positive `margin` widens the segment, and a negative one narrows the cells.
    void add_segment(Position a, Position b, double margin) {
        if (a.y > b.y) std::swap(a, b);
        const auto x_at = [&](double y) { return std::lerp(a.x, b.x, std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0)); };
        for (std::int32_t y = first(a.y - margin); y <= last(b.y + margin, size_.y); ++y) {
            const double one = a.y == b.y ? a.x : x_at(y - margin);
            const double other = a.y == b.y ? b.x : x_at(y + 1 + margin);
            add_run(y, std::min(one, other) - margin, std::max(one, other) + margin);
        }
    }

    // Adds the cells whose centres are inside the rings, by the even-odd rule.
    void add_inside(std::span<const Line> rings) {
        std::vector<std::pair<std::int32_t, double>> crossings;
        for (const Line& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const auto [a, b] = std::minmax(ring[i], ring[(i + 1) % ring.size()],
                                                [](Position one, Position other) { return one.y < other.y; });
                for (std::int32_t y = first(std::ceil(a.y - 0.5)); y < size_.y && y + 0.5 < b.y; ++y)
                    crossings.emplace_back(y, std::lerp(a.x, b.x, (y + 0.5 - a.y) / (b.y - a.y)));
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2)
            add_run(crossings[i].first, crossings[i - 1].second + 0.5, crossings[i].second - 0.5);
    }

    void add_run(std::int32_t y, double from, double to) {
        if (first(from) <= last(to, size_.x)) runs_.push_back({y, first(from), last(to, size_.x)});
    }

    [[nodiscard]] std::vector<Place> cells(Point first_cell) {
        std::ranges::sort(runs_);
        std::vector<Place> cells;
        for (const auto [y, from, to] : runs_) {
            const bool continues_row = !cells.empty() && cells.back().y == y;
            for (std::int32_t x = continues_row ? std::max(from, cells.back().x + 1) : from; x <= to; ++x)
                cells.push_back({x, y});
        }
        for (Place& cell : cells) cell = cell + to_place(first_cell);
        return cells;
    }

private:
    static std::int32_t first(double at) { return static_cast<std::int32_t>(std::clamp(std::floor(at), 0.0, 1e9)); }
    static std::int32_t last(double at, std::int32_t count) {
        return static_cast<std::int32_t>(std::clamp(std::floor(at), -1.0, count - 1.0));
    }

    Point size_;
    std::vector<std::array<std::int32_t, 3>> runs_;
};

template <class Test>
bool all_positions(std::span<const Shape> shapes, const Test& test) {
    return std::ranges::all_of(shapes, [&](const Shape& shape) {
        return std::ranges::all_of(shape.parts, [&](const Line& part) { return std::ranges::all_of(part, test); });
    });
}

void add_shape(const Shape& shape, Runs& runs) {
    const bool is_polygon = shape.kind == Shape::Kind::polygon;
    for (const Line& part : shape.parts) {
        for (std::size_t i = 0; i < part.size(); ++i) {
            const std::size_t next = is_polygon ? (i + 1) % part.size() : std::min(i + 1, part.size() - 1);
            runs.add_segment(part[i], part[next], is_polygon ? -border_slack : border_slack);
        }
    }
    if (is_polygon) runs.add_inside(shape.parts);
}

// On a map whose x repeats, the shape is added at each turn around the globe that may lie on the map.
void add_at_each_turn(Shape shape, double turn, Runs& runs) {
    add_shape(shape, runs);
    if (turn == 0) return;
    for (const double shift : {turn, -2 * turn}) {
        for (Line& part : shape.parts) {
            for (Position& position : part) position.x += shift;
        }
        add_shape(shape, runs);
    }
}

}  // namespace

std::vector<Place> cells_touched(std::vector<Shape> shapes, const Map& map, const Reprojection& to_map) {
    const Point first = map.frame.first_tile;
    World world = map.world();
    world.origin = {world.origin.x + first.x * world.transform()[1], world.origin.y + first.y * world.transform()[5]};
    const Point size = map.size().flat();
    Runs runs(size);
    for (Shape& shape : shapes) {
        if (shape.kind != Shape::Kind::points) {
            const bool is_ring = shape.kind == Shape::Kind::polygon;
            for (Line& part : shape.parts) part = line_in_cells(std::move(part), is_ring, world, size, to_map);
            add_at_each_turn(std::move(shape), world.period / world.resolution, runs);
            continue;
        }
        if (to_map) std::ranges::for_each(shape.parts, to_map);
        for (const Line& points : shape.parts) {
            for (const Position point : points) {
                const Point cell = is_finite(point) ? world.to_cell(point) : Point{-1, -1};
                if (is_inside(to_place(cell), map.size())) runs.add_run(cell.y, cell.x, cell.x);
            }
        }
    }
    return runs.cells(first);
}

bool fit_degrees(std::span<const Shape> shapes) {
    return all_positions(shapes,
                         [](Position position) { return std::abs(position.x) <= 540 && std::abs(position.y) < 91; });
}

bool are_in_degrees(std::span<const Shape> shapes, const Map& map) {
    return !map.crs.empty() && !map.world().degrees && fit_degrees(shapes) &&
           all_positions(shapes, [&](Position position) { return !map.contains(map.place_at(position)); });
}

}  // namespace mazepath::detail
