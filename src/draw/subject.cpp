#include "draw/subject.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "grid/edges.hpp"
#include "grid/outside.hpp"

namespace mazepath::detail::drawing {

Ends ends_on_grid(const Map& map, const Query& query, const Result& result) {
    std::vector<Point> starts = query.starts;
    std::vector<Point> goals = query.goals;
    const auto add = [](std::vector<Point>& ends, Point end) {
        if (std::ranges::find(ends, end) == ends.end()) ends.push_back(end);
    };
    if (result.has_path()) add(starts, result.start);
    if (result.found()) {
        add(goals, result.goal);
    } else {
        const Point size = map.frame.size(map.grid);
        for (const Edge edge : query.goal_edges) {
            for_each_cell_of(edge, size.x, size.y, [&](Point cell) {
                if (map.grid.is_open(map.frame.to_grid(cell))) goals.push_back(cell);
            });
        }
    }
    return {points_on_grid(map, starts), points_on_grid(map, goals)};
}

std::vector<Point> points_on_grid(const Map& map, std::span<const Point> points) {
    const Point size = map.frame.size(map.grid);
    std::vector<Point> on_grid;
    on_grid.reserve(points.size());
    for (const Point point : points) {
        require_inside("the point", point, size.x, size.y);
        on_grid.push_back(map.frame.to_grid(point));
    }
    return on_grid;
}

void require_same_size(const Map& map, const Field& field) {
    const Point size = map.frame.size(map.grid);
    if (size != Point{field.width, field.height} || std::ssize(field.costs) != std::int64_t{size.x} * size.y) {
        throw InputError("the field is not of the map's size; draw a field of this map, after Frame::to_user");
    }
}

void Range::include(double cost) {
    if (!std::isfinite(cost)) return;
    low = std::min(low, cost);
    high = std::max(high, cost);
}

Range cost_range(const Grid& grid) {
    Range range;
    for (std::int32_t y = 0; y < grid.height() && grid.has_costs(); ++y) {
        for (std::int32_t x = 0; x < grid.width(); ++x) range.include(grid.cost({x, y}));
    }
    return range;
}

std::string short_number(double cost) {
    std::array<char, 32> text{};
    const auto written = [&](std::chars_format format, int precision) {
        return std::string(text.data(),
                           std::to_chars(text.data(), text.data() + text.size(), cost, format, precision).ptr);
    };
    if (std::abs(cost) < 1 || std::abs(cost) >= 1e9) return written(std::chars_format::general, 2);
    return written(std::chars_format::fixed, cost == std::floor(cost) || cost >= 1000 ? 0 : 1);
}

std::int32_t longest_number(const Field& field) {
    std::size_t longest = 1;
    for (const double cost : field.costs) {
        if (std::isfinite(cost)) longest = std::max(longest, short_number(cost).size());
    }
    return static_cast<std::int32_t>(longest);
}

}  // namespace mazepath::detail::drawing
