// To test a body's square against a wall, grow the wall up and to the left by the square's extra cells, and test the
// body's point against that.
#include "map/swath.hpp"

#include <bit>

namespace mazepath::detail::inline map {
namespace {

// Whether the cells of a row from `first` to `last` are all open. Cells off the grid are ignored.
bool is_run_open(const Bits& open, std::int32_t y, std::int32_t first, std::int32_t last) {
    constexpr std::int32_t stride = 56;
    last = std::min(last, open.width() - 1);
    for (std::int32_t x = std::max(first, 0); x <= last; x += stride) {
        if (std::countr_one(open.window(open.cell({x, y}))) < std::min(last - x + 1, stride)) return false;
    }
    return true;
}

}  // namespace

Swath::Swath(Body body, Point line) : extra_(body.side - 1) {
    const double rise = line.y * body.row_height;
    // The body may touch a wall.
    const double share = body.radius * (1 - 1e-9) / std::sqrt(1.0 * line.x * line.x + rise * rise);
    const double x = -share * rise;
    const double y = share * line.x / body.row_height;
    corners_ = {{{x, y}, {line.x + x, line.y + y}, {line.x - x, line.y - y}, {-x, -y}}};
    const auto margin = static_cast<std::int32_t>(std::abs(y) + 1);
    first_row_ = std::min(line.y, 0) - margin;
    last_row_ = std::max(line.y, 0) + margin + extra_;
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

// A line along a row or a column needs no test: no point between two cells' centres is nearer to a wall than both
// centres are.
bool is_line_clear(const Bits& open, Body body, Point from, Point to) {
    if (body.radius == 0 || from.x == to.x || from.y == to.y) return true;
    const Swath swath(body, to - from);
    for (std::int32_t y = std::max(from.y + swath.first_row(), 0);
         y <= std::min(from.y + swath.last_row(), open.height() - 1); ++y) {
        const auto [first, last] = swath.columns(y - from.y);
        if (!is_run_open(open, y, from.x + first, from.x + last)) return false;
    }
    return true;
}

}  // namespace mazepath::detail::inline map
