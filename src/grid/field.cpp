// Looking up a cell of a field, and following its flow.
#include "mazepath/field.hpp"

#include <algorithm>
#include <cmath>

#include "grid/bounds.hpp"
#include "mazepath/error.hpp"

namespace mazepath {
namespace {

std::size_t index_of(Point size, Point p) {
    detail::require_inside("the cell", p, size);
    return static_cast<std::size_t>(std::int64_t{p.y} * size.x + p.x);
}

}  // namespace

double Field::cost(Point p) const { return costs[index_of({width, height}, p)]; }

std::optional<Point> Field::next(Point p) const {
    const std::uint8_t direction = flow[index_of({width, height}, p)];
    if (direction == no_flow) return std::nullopt;
    return p + directions[direction];
}

std::vector<Point> Field::path_to(Point p) const { return detail::follow_flow({width, height}, costs, flow, p); }

std::vector<Point> detail::follow_flow(Point size, std::span<const double> costs, std::span<const std::uint8_t> flow,
                                       Point last) {
    if (std::ssize(costs) != std::int64_t{size.x} * size.y || flow.size() != costs.size()) {
        throw InputError("a field needs a cost and a flow for each of its cells");
    }
    std::vector<Point> path;
    for (Point cell = last; std::isfinite(costs[index_of(size, cell)]);) {
        path.push_back(cell);
        const std::uint8_t direction = flow[index_of(size, cell)];
        if (direction >= Field::no_flow) break;
        if (path.size() > flow.size()) throw InputError("the field's flow goes round in a circle");
        cell = cell + directions[direction];
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace mazepath
