#include "search/flood/survey.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "map/spread.hpp"

namespace mazepath::detail::search::flood {
namespace {

Survey count_sample(const Bits& usable) {
    constexpr std::uint64_t even_columns = 0x5555555555555555;
    // By the parity of the row, and then of the column.
    std::array<std::int32_t, 4> open{};
    std::int32_t new_edges = 0;
    std::int32_t cells = 0;
    for (std::uint64_t i = 0; i < 128; ++i) {
        const Point spot = spread_point(usable, i);
        // Pairs of rows, so that both parities get the same share.
        for (const std::int32_t y : {spot.y, spot.y + 1}) {
            const Point first{spot.x / 48 * 48, y};
            const std::int32_t count = std::min(48, usable.width() - first.x);
            const std::uint64_t inside = (std::uint64_t{1} << count) - 1;
            const std::uint64_t row = usable.window(usable.cell(first) - 1);
            const std::uint64_t above = usable.window(usable.cell(first) - 1 - usable.stride());
            open[y % 2 == 0 ? 0 : 2] += std::popcount(row >> 1U & inside & even_columns);
            open[y % 2 == 0 ? 1 : 3] += std::popcount(row >> 1U & inside & ~even_columns);
            new_edges += std::popcount((row ^ row >> 1U) & ~(above ^ above >> 1U) & inside);
            cells += count;
        }
    }
    const double scale = static_cast<double>(usable.width()) * usable.height() / cells;
    const auto posts = static_cast<std::int32_t>(std::ranges::min_element(open) - open.begin());
    // A rectangle starts with one new edge or two.
    return {.open_cells = scale * (open[0] + open[1] + open[2] + open[3]),
            .rectangles = scale * new_edges / 1.5,
            .first_room = {1 - posts % 2, 1 - posts / 2},
            .open_posts = scale * open[posts]};
}

}  // namespace

Survey survey(const Bits& usable, Processor processor) {
    return run_on(processor, [&] { return count_sample(usable); });
}

}  // namespace mazepath::detail::search::flood
