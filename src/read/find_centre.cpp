// Looks in ever larger squares around the middle. Distances are in half cells, since the middle may lie between cells.
#include <algorithm>
#include <cmath>

#include "read/find_ends.hpp"

namespace mazepath::detail::read {

std::vector<Point> find_centre(const Map& map) {
    const Point last = map.size().flat() - Point{1, 1};
    const Point twice = map.report.centre ? *map.report.centre + *map.report.centre : last;
    for (std::int64_t reach = 1; reach < 4 * std::int64_t{std::max(last.x, last.y)} + 4; reach *= 2) {
        const auto from = [&](std::int32_t middle) { return std::max<std::int64_t>(0, middle / 2 - reach); };
        std::vector<Point> nearest;
        auto least = static_cast<double>(2 * reach - 1);
        for (std::int64_t y = from(twice.y); y <= std::min<std::int64_t>(last.y, twice.y / 2 + reach); ++y) {
            for (std::int64_t x = from(twice.x); x <= std::min<std::int64_t>(last.x, twice.x / 2 + reach); ++x) {
                const Point cell =
                    map.frame.first_tile + Point{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
                if (!map.grid.is_open(map.frame.to_grid(cell))) continue;
                const double distance = std::hypot(2 * x - twice.x, 2 * y - twice.y);
                if (distance < least) nearest.clear();
                if (distance <= least) nearest.push_back(cell);
                least = std::min(least, distance);
            }
        }
        if (!nearest.empty()) return nearest;
    }
    throw InputError("the maze has no open cell, and so no centre");
}

}  // namespace mazepath::detail::read
