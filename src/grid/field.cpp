// Looking up a cell of a field.
#include "mazepath/field.hpp"

#include "grid/outside.hpp"

namespace mazepath {
namespace {

std::size_t index_of(const Field& field, Point p) {
    detail::require_inside("the cell", p, field.width, field.height);
    return static_cast<std::size_t>(std::int64_t{p.y} * field.width + p.x);
}

}  // namespace

double Field::cost(Point p) const { return costs[index_of(*this, p)]; }

std::optional<Point> Field::next(Point p) const {
    const std::uint8_t direction = flow[index_of(*this, p)];
    if (direction == no_flow) return std::nullopt;
    return p + directions[direction];
}

}  // namespace mazepath
