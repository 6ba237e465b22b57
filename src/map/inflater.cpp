// A distance is found in two steps: along each row, and then over the rows within reach.
#include "map/inflater.hpp"

#include <algorithm>
#include <cmath>

#include "core/portable_exp.hpp"
#include "grid/bounds.hpp"
#include "grid/put_cost.hpp"
#include "grid/terrain.hpp"

namespace mazepath::detail::map {

Inflater::Inflater(const Grid& bare, const Map& map, const graph::Movement& movement)
    : bare_(bare),
      map_(map),
      inflation_(movement.inflation.value_or(Inflation{})),
      body_(body_under(movement.flat)),
      wraps_x_(movement.wraps_x()),
      wraps_y_(movement.wraps_y()) {}

void Inflater::catch_up(Grid& inflated) {
    size_ = map_.size().flat();
    reach_ = {static_cast<std::int32_t>(std::min<double>(inflation_.reach, size_.x)),
              static_cast<std::int32_t>(std::min<double>(inflation_.reach / body_.row_height, size_.y))};
    std::vector<Place> edits;
    const bool are_known =
        bare_.journal().replay(std::exchange(seen_, {}), [&](Point p) { edits.push_back(map_.frame.folded(p)); });
    const double cells_an_edit = (2.0 * reach_.x + body_.side) * (2.0 * reach_.y + body_.side);
    if (are_known && 4 * cells_an_edit * static_cast<double>(edits.size()) < 1.0 * bare_.width() * bare_.height()) {
        for (const Place edit : edits) {
            const Box box = around(edit.flat());
            measure_rows(box, edit.z);
            for (std::int32_t y = box.low.y; y <= box.high.y; ++y) {
                inflate_row(box, y, edit.z);
                for (std::int32_t x = 0; x < box.width(); ++x)
                    put_cost(inflated, on_grid({box.low.x + x, y}, edit.z), row_[x]);
            }
        }
    } else {
        inflated = Grid(Bits(bare_.width(), bare_.height(), false));
        const std::int32_t band = 256 + 4 * reach_.y;
        each_place({1, (size_.y - 1) / band + 1, map_.size().z}, [&](Place part) {
            const Box box{{0, part.y * band}, {size_.x - 1, std::min((part.y + 1) * band, size_.y) - 1}};
            measure_rows(box, part.z);
            for (std::int32_t y = box.low.y; y <= box.high.y; ++y) {
                inflate_row(box, y, part.z);
                inflated.set_cost_row(on_grid({0, y}, part.z).y, row_);
            }
        });
    }
    seen_ = bare_.journal().now();
}

// The cells whose distance an edit can change. They run on past an edge that wraps.
Box Inflater::around(Point edited) const {
    const Point low = edited - reach_ - Point{body_.side - 1, body_.side - 1};
    const Point high = edited + reach_;
    return {{wraps_x_ ? low.x : std::max(low.x, 0), wraps_y_ ? low.y : std::max(low.y, 0)},
            {wraps_x_ ? high.x : std::min(high.x, size_.x - 1), wraps_y_ ? high.y : std::min(high.y, size_.y - 1)}};
}

// A cell beyond its floor is off the grid.
Point Inflater::on_grid(Point cell, std::int32_t floor) const {
    const std::int32_t y = wraps_y_ ? wrapped(cell.y, size_.y) : cell.y;
    if (y < 0 || y >= size_.y) return {-1, -1};
    return map_.frame.unfolded({wraps_x_ ? wrapped(cell.x, size_.x) : cell.x, y, floor});
}

void Inflater::measure_rows(const Box& box, std::int32_t floor) {
    const std::int32_t first = box.low.y - reach_.y;
    const std::int32_t last = box.high.y + reach_.y + body_.side - 1;
    const std::int32_t far = 4 * size_.x + (1 << 28);
    gaps_.resize(static_cast<std::size_t>(last - first + 1) * box.width());
    for (std::int32_t y = first; y <= last; ++y) {
        std::int32_t* const gaps = &gaps_[static_cast<std::size_t>(y - first) * box.width()];
        std::int32_t wall = -far;
        for (std::int32_t x = box.low.x - reach_.x; x <= box.high.x; ++x) {
            if (!bare_.is_open(on_grid({x, y}, floor))) wall = x;
            if (x >= box.low.x) gaps[x - box.low.x] = x - wall;
        }
        wall = far;
        for (std::int32_t x = box.high.x + reach_.x + body_.side - 1; x >= box.low.x; --x) {
            if (!bare_.is_open(on_grid({x, y}, floor))) wall = x;
            if (x <= box.high.x) gaps[x - box.low.x] = std::min(gaps[x - box.low.x], body_.gap(wall - x));
        }
    }
}

void Inflater::inflate_row(const Box& box, std::int32_t y, std::int32_t floor) {
    row_.assign(box.width(), HUGE_VAL);
    const auto take_row = [&](std::int32_t offset) {
        const double rise = body_.gap(offset) * body_.row_height;
        const std::int32_t* const gaps = &gaps_[(y + offset - box.low.y + reach_.y) * row_.size()];
        for (std::size_t x = 0; x < row_.size(); ++x)
            row_[x] = std::min(row_[x], 1.0 * gaps[x] * gaps[x] + rise * rise);
    };
    for (std::int32_t offset = 0; offset < body_.side; ++offset) take_row(offset);
    for (std::int32_t gap = 1; gap <= reach_.y; ++gap) {
        if (gap % 16 == 0 && std::sqrt(std::ranges::max(row_)) <= gap * body_.row_height) break;
        take_row(-gap);
        take_row(body_.side - 1 + gap);
    }
    // Past this lies only the stand-in for a row with no wall.
    const double reach = std::min(inflation_.reach, 0x1p27);
    for (std::int32_t x = 0; x < box.width(); ++x) {
        const double distance = std::sqrt(row_[x]);
        row_[x] = bare_.cost(on_grid({box.low.x + x, y}, floor));
        if (distance > reach || std::isinf(row_[x])) continue;
        const double fade = portable_exp(std::clamp(inflation_.scale * (distance - body_.radius), 0.0, 700.0));
        row_[x] = std::min(row_[x] * (1 + inflation_.weight / fade), std::numeric_limits<double>::max());
    }
}

}  // namespace mazepath::detail::map
