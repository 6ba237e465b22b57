// To test a body's square against a wall, grow the wall up and to the left by the square's extra cells, and test the
// body's point against that.
#include "map/swath.hpp"

#include "map/bit_scan.hpp"

namespace mazepath::detail::inline map {

Swath::Swath(Body body, Vertex from, Vertex to) : extra_(body.side - 1) {
    const Vertex line{to.x - from.x, to.y - from.y};
    const double rise = line.y * body.row_height;
    // The body may touch a wall.
    const double share = body.radius * (1 - 1e-9) / std::sqrt(line.x * line.x + rise * rise);
    const double x = -share * rise;
    const double y = share * line.x / body.row_height;
    corners_ = {{{from.x + x, from.y + y}, {to.x + x, to.y + y}, {to.x - x, to.y - y}, {from.x - x, from.y - y}}};
    first_row_ = static_cast<std::int32_t>(std::floor(std::min(from.y, to.y) - std::abs(y)));
    last_row_ = static_cast<std::int32_t>(std::ceil(std::max(from.y, to.y) + std::abs(y))) + extra_;
}

std::pair<std::int32_t, std::int32_t> Swath::columns(std::int32_t row) const {
    const double top = row - 0.5 - extra_;
    const double bottom = row + 0.5;
    double low = 1e9;
    double high = -1e9;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const auto [x, y] = corners_[i];
        const auto [next_x, next_y] = corners_[(i + 1) % corners_.size()];
        if (y == next_y || std::max(y, next_y) <= top || std::min(y, next_y) >= bottom) continue;
        for (const double level : {std::clamp(y, top, bottom), std::clamp(next_y, top, bottom)}) {
            const double crossing = x + (next_x - x) * (level - y) / (next_y - y);
            low = std::min(low, crossing);
            high = std::max(high, crossing);
        }
    }
    return {static_cast<std::int32_t>(std::floor(low + 0.5)),
            static_cast<std::int32_t>(std::ceil(high - 0.5)) + extra_};
}

bool is_spot_clear(const Bits& open, Body body, Vertex at) {
    if (body.radius == 0) return true;
    const double radius = body.radius * (1 - 1e-9);
    const auto cell_at = [](double coordinate) { return static_cast<std::int32_t>(std::floor(coordinate + 0.5)); };
    for (std::int32_t y = cell_at(at.y - radius / body.row_height); y <= cell_at(at.y + radius / body.row_height);
         ++y) {
        const double along = std::max(std::abs(y - at.y) - 0.5, 0.0) * body.row_height;
        const double across = std::sqrt(std::max(radius * radius - along * along, 0.0));
        const Point first{cell_at(at.x - across), y};
        const Point last{cell_at(at.x + across), y};
        if (!open.contains(first) || !open.contains(last) || !is_run_open(open, y, first.x, last.x)) return false;
    }
    return true;
}

bool is_line_clear(const Bits& open, Body body, Vertex from, Vertex to) {
    if (body.radius == 0 || from == to) return true;
    // Small coordinates keep their precision.
    const Point origin{static_cast<std::int32_t>(from.x), static_cast<std::int32_t>(from.y)};
    const Swath swath(body, {from.x - origin.x, from.y - origin.y}, {to.x - origin.x, to.y - origin.y});
    for (std::int32_t y = std::max(origin.y + swath.first_row(), 0);
         y <= std::min(origin.y + swath.last_row(), open.height() - 1); ++y) {
        const auto [first, last] = swath.columns(y - origin.y);
        if (!is_run_open(open, y, origin.x + first, origin.x + last)) return false;
    }
    return true;
}

}  // namespace mazepath::detail::inline map
