// A distance is found in two steps, each in linear time: along each column, and then along each row as the lower
// envelope of a parabola for each column (Felzenszwalb and Huttenlocher, 2012).
#include "map/inflater.hpp"

#include <algorithm>
#include <cmath>

#include "base/portable_exp.hpp"
#include "map/bounds.hpp"
#include "map/put_cost.hpp"
#include "map/terrain.hpp"

namespace mazepath::detail::inline map {

Inflater::Inflater(const Grid& bare, const MapRef& map, const AgentRules& rules)
    : bare_(bare),
      map_(map),
      inflation_(rules.inflation.value_or(Inflation{})),
      body_(body_under(rules.grid)),
      wraps_x_(rules.wraps_x()),
      wraps_y_(rules.wraps_y()) {}

void Inflater::catch_up(Grid& inflated, const Control& control) {
    size_ = map_.size().flat();
    reach_ = {static_cast<std::int32_t>(std::min<double>(inflation_.reach, size_.x)),
              static_cast<std::int32_t>(std::min<double>(inflation_.reach / body_.row_height, size_.y))};
    std::vector<Place> edits;
    const bool are_known =
        bare_.journal().replay(std::exchange(seen_, {}), [&](Point p) { edits.push_back(map_.frame.folded(p)); });
    const double cells_per_edit = (2.0 * reach_.x + body_.side) * (2.0 * reach_.y + body_.side);
    if (are_known && 4 * cells_per_edit * static_cast<double>(edits.size()) < 1.0 * bare_.width() * bare_.height()) {
        for (const Place edit : edits) {
            const Box box = around(edit.flat());
            measure_columns(box, edit.z, control);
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
            measure_columns(box, part.z, control);
            for (std::int32_t y = box.low.y; y <= box.high.y; ++y) {
                control.poll(0, 0);
                inflate_row(box, y, part.z);
                inflated.set_cost_row(on_grid({0, y}, part.z).y, row_);
            }
        });
    }
    seen_ = bare_.journal().now();
}

// The cells whose distance an edit can change. The box may extend past an edge that wraps.
Box Inflater::around(Point edited) const {
    const Point low = edited - reach_ - Point{body_.side - 1, body_.side - 1};
    const Point high = edited + reach_;
    return {{wraps_x_ ? low.x : std::max(low.x, 0), wraps_y_ ? low.y : std::max(low.y, 0)},
            {wraps_x_ ? high.x : std::min(high.x, size_.x - 1), wraps_y_ ? high.y : std::min(high.y, size_.y - 1)}};
}

// The point of the grid for a cell of a floor. A cell outside its floor gives a point that is off the grid.
Point Inflater::on_grid(Point cell, std::int32_t floor) const {
    const std::int32_t y = wraps_y_ ? wrapped(cell.y, size_.y) : cell.y;
    if (y < 0 || y >= size_.y) return {-1, -1};
    return map_.frame.unfolded({wraps_x_ ? wrapped(cell.x, size_.x) : cell.x, y, floor});
}

void Inflater::measure_columns(const Box& box, std::int32_t floor, const Control& control) {
    const Point extra{body_.side - 1, body_.side - 1};
    Box seen{box.low - reach_, box.high + reach_ + extra};
    // Beyond an edge that does not wrap, the first line of walls hides the others.
    if (!wraps_x_)
        seen = {{std::max(seen.low.x, -1), seen.low.y}, {std::min(seen.high.x, size_.x + extra.x), seen.high.y}};
    if (!wraps_y_)
        seen = {{seen.low.x, std::max(seen.low.y, -1)}, {seen.high.x, std::min(seen.high.y, size_.y + extra.y)}};
    measured_ = {{seen.low.x, box.low.y}, {seen.high.x, box.high.y}};
    const auto width = static_cast<std::size_t>(seen.width());
    constexpr std::int32_t far = 1 << 29;
    gaps_.assign(width * box.height(), far);
    for (const std::int32_t sign : {1, -1}) {
        std::vector<std::int32_t> walls(width, -sign * far);
        for (std::int32_t y = sign > 0 ? seen.low.y : seen.high.y; y >= seen.low.y && y <= seen.high.y; y += sign) {
            control.poll(0, 0);
            for (std::size_t i = 0; i < width; ++i)
                walls[i] = bare_.is_open(on_grid({seen.low.x + static_cast<std::int32_t>(i), y}, floor)) ? walls[i] : y;
            if (y < box.low.y || y > box.high.y) continue;
            std::int32_t* const gaps = &gaps_[(y - box.low.y) * width];
            for (std::size_t i = 0; i < width; ++i) gaps[i] = std::min(gaps[i], body_.gap(walls[i] - y));
        }
    }
}

// Sets the row to the squared distances to the nearest wall within reach, or to infinity.
void Inflater::measure_row(const Box& box, std::int32_t y) {
    const std::int32_t* const gaps = &gaps_[static_cast<std::size_t>(y - measured_.low.y) * measured_.width()];
    envelope_.clear();
    for (std::int32_t i = 0; i + body_.side <= measured_.width(); ++i) {
        const std::int32_t gap = *std::min_element(gaps + i, gaps + i + body_.side);
        if (gap > reach_.y) continue;
        const double rise = gap * body_.row_height;
        Parabola next{measured_.low.x + i, rise * rise, -HUGE_VAL};
        for (; !envelope_.empty(); envelope_.pop_back()) {
            const Parabola& last = envelope_.back();
            next.nearest_from = (next.x + last.x + (next.squared_rise - last.squared_rise) / (next.x - last.x)) / 2;
            if (next.nearest_from > last.nearest_from) break;
        }
        envelope_.push_back(next);
    }
    row_.assign(box.width(), HUGE_VAL);
    auto nearest = envelope_.begin();
    for (std::int32_t x = box.low.x; x <= box.high.x && nearest != envelope_.end(); ++x) {
        while (nearest + 1 != envelope_.end() && nearest[1].nearest_from < x) ++nearest;
        row_[x - box.low.x] = 1.0 * (x - nearest->x) * (x - nearest->x) + nearest->squared_rise;
    }
}

void Inflater::inflate_row(const Box& box, std::int32_t y, std::int32_t floor) {
    measure_row(box, y);
    for (std::int32_t x = 0; x < box.width(); ++x) {
        const double distance = std::sqrt(row_[x]);
        row_[x] = bare_.cost(on_grid({box.low.x + x, y}, floor));
        if (distance > inflation_.reach || std::isinf(row_[x])) continue;
        const double fade = portable_exp(std::clamp(inflation_.scale * (distance - body_.radius), 0.0, 700.0));
        row_[x] = std::min(row_[x] * (1 + inflation_.weight / fade), std::numeric_limits<double>::max());
    }
}

}  // namespace mazepath::detail::inline map
