#include "search/angles/half_cells.hpp"

#include <utility>

#include "base/simd.hpp"
#include "map/bit_scan.hpp"

namespace mazepath::detail::search::angles {
namespace {

// Whether the line between two rows, or two columns, is open for this many cells. `cell` lies on one side of it, and
// `cell - side` on the other.
bool is_seam_open(const Bits& open, Cell cell, Cell step, Cell side, std::int64_t cells) {
    for (unsigned before = 3; cells > 0; --cells, cell += step) {
        const unsigned now = (open.test(cell) ? 1U : 0U) | (open.test(cell - side) ? 2U : 0U);
        if ((now & before) == 0) return false;
        before = now;
    }
    return true;
}

}  // namespace

MAZEPATH_NOINLINE bool is_in_sight(const Bits& open, FinePoint from, FinePoint to, int bits) {
    if (std::pair(from.y, from.x) > std::pair(to.y, to.x)) std::swap(from, to);
    const std::int64_t width = std::int64_t{1} << bits;
    const bool is_leftward = to.x < from.x;
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = to.y - from.y;
    // From here on, x and y count from the first cell's corner behind the line.
    const std::int64_t x = (is_leftward ? -from.x : from.x) & (width - 1);
    const std::int64_t y = from.y & (width - 1);
    const std::int64_t columns = std::max<std::int64_t>((x + across + width - 1) >> bits, 1);
    const std::int64_t rows = std::max<std::int64_t>((y + down + width - 1) >> bits, 1);
    Cell cell = open.cell({static_cast<std::int32_t>((from.x - (is_leftward ? 1 : 0)) >> bits),
                           static_cast<std::int32_t>(from.y >> bits)});
    if (down == 0 && y == 0) return across == 0 || is_seam_open(open, cell, 1, open.stride(), columns);
    if (across == 0 && x == 0) return down == 0 || is_seam_open(open, cell, open.stride(), 1, rows);

    const Cell step = is_leftward ? ~Cell{0} : 1;
    const auto open_run = [&] {
        return is_leftward ? ones_before(open.bytes(), cell + 1) : ones_after(open.bytes(), cell - 1);
    };
    std::int64_t column = 0;
    for (std::int64_t row = 1; row < rows; ++row) {
        const std::int64_t crossing = x * down + (row * width - y) * across;
        const std::int64_t next = crossing / (width * down);
        const std::int64_t spare = open_run() - (next - column);
        cell += static_cast<Cell>(next - column) * step + open.stride();
        column = next;
        // A line through a corner needs only one of the two cells beside it.
        if (spare < 0 || (spare == 0 && (crossing % (width * down) != 0 || !open.test(cell - step)))) return false;
    }
    return open_run() >= columns - column;
}

void set_line(Result& result, std::span<const Point> points, Ruler ruler, double cell_width, PathForm form) {
    result.status = Status::found;
    result.exact = true;
    result.start = cell_at(points.front());
    result.goal = cell_at(points.back());
    if (form != PathForm::none) {
        result.line.reserve(points.size());
        result.line.push_back(vertex_at(points.front()));
    }
    double length = 0;
    Point from = points.front();
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point to = points[i];
        if (to == from || (i + 1 < points.size() && cross(to - from, points[i + 1] - to) == 0)) continue;
        length += ruler(to - from);
        from = to;
        ++result.steps;
        if (form != PathForm::none) result.line.push_back(vertex_at(to));
    }
    result.cost = result.length = length * cell_width;
}

}  // namespace mazepath::detail::search::angles
