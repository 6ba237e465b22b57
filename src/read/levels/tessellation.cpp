// A polygon overlaps a cell if one of its edges passes through the cell, or else if it holds the cell's centre.
#include "read/levels/tessellation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mazepath::detail::read::levels {
namespace {

// Editors round their coordinates, so an overlap of less than this share of a cell is none.
constexpr double slack = 1e-4;

std::int32_t floor_within(double number, std::int32_t low, std::int32_t high) {
    return static_cast<std::int32_t>(std::clamp<double>(std::floor(number), low, high));
}

}  // namespace

Affine Affine::turn(double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
}

Affine Affine::then(const Affine& next) const {
    const Affine linear{next.across, next.down};
    return {linear(across), linear(down), next(origin)};
}

Affine Affine::inverse() const {
    const double area = across.x * down.y - across.y * down.x;
    return shift({-origin.x, -origin.y}).then({{down.y / area, -across.y / area}, {-down.x / area, across.x / area}});
}

Outline Outline::rectangle(Position size) { return {{{0, 0}, {size.x, 0}, size, {0, size.y}}}; }

Outline Outline::rounded(Position size, Position radii) {
    // With this many points the outline is within a hundredth of a pixel of the curve, up to a radius of 5,000 pixels.
    const int steps = static_cast<int>(std::clamp(5.6 * std::sqrt(std::max(radii.x, radii.y)), 4.0, 400.0));
    Outline outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Position centre{quarter % 3 == 0 ? size.x - radii.x : radii.x, quarter < 2 ? size.y - radii.y : radii.y};
        for (int step = 0; step <= steps; ++step) {
            const Position toward = Affine::turn(90 * (quarter + 1.0 * step / steps)).across;
            outline.points.push_back({centre.x + radii.x * toward.x, centre.y + radii.y * toward.y});
        }
    }
    return outline;
}

Outline Outline::transformed(const Affine& by) const {
    Outline moved = *this;
    std::ranges::transform(points, moved.points.begin(), by);
    return moved;
}

Tessellation::Tessellation(Position size, double side, HexLayout layout)
    : is_staggered_(true),
      is_transposed_(!Hexagons{layout}.shifts_rows()),
      shifted_rows_(1 - Hexagons{layout}.shift({})) {
    if (is_transposed_) std::swap(size.x, size.y);
    const double pitch = (size.y + side) / 2;
    to_screen_ = Affine::scale(size.x, pitch).then(Affine::shift({0, (size.y - pitch) / 2}));
    if (is_transposed_) to_screen_ = to_screen_.then({{0, 1}, {1, 0}});
    from_screen_ = to_screen_.inverse();
    tip_ = size.y / 2 / pitch;
    shoulder_ = side / 2 / pitch;
}

double Tessellation::cell_area() const {
    return std::abs(to_screen_.across.x * to_screen_.down.y - to_screen_.across.y * to_screen_.down.x);
}

Position Tessellation::centre_of(Point cell) const {
    cell = swapped(cell);
    return to_screen_({cell.x + 0.5 + shift_of(cell.y), cell.y + 0.5});
}

Outline Tessellation::outline_of(Point cell) const {
    const Outline around{
        {{0, -tip_}, {0.5, -shoulder_}, {0.5, shoulder_}, {0, tip_}, {-0.5, shoulder_}, {-0.5, -shoulder_}}};
    return around.transformed({to_screen_.across, to_screen_.down, centre_of(cell)});
}

Position Tessellation::image_corner(Point cell) const {
    const std::vector<Position> points = outline_of(cell).points;
    return {std::ranges::min(points, {}, &Position::x).x, std::ranges::max(points, {}, &Position::y).y};
}

Point Tessellation::cell_at(Position on_screen) const {
    constexpr std::int32_t far = 1 << 30;
    // A point on an edge belongs to the cell to the right of it or below it.
    const Position at = Affine::shift({1e-9, 2e-9})(from_screen_(on_screen));
    const std::int32_t upper = floor_within(at.y - 0.5, -far, far);
    const auto in_row = [&](std::int32_t row) { return Point{floor_within(at.x - shift_of(row), -far, far), row}; };
    const double across = std::abs(at.x - shift_of(upper) - in_row(upper).x - 0.5);
    return swapped(in_row(at.y - upper - 0.5 < std::lerp(tip_, shoulder_, 2 * across) ? upper : upper + 1));
}

bool Tessellation::fits_cell(const Outline& outline) const {
    const std::vector<Position> points = outline.transformed(from_screen_).points;
    const auto extent = [&](double Position::*axis) {
        return std::ranges::max(points, {}, axis).*axis - std::ranges::min(points, {}, axis).*axis;
    };
    return extent(&Position::x) <= 1 + slack && extent(&Position::y) <= 2 * tip_ + slack;
}

std::vector<Run> Tessellation::cells_of(const Outline& outline, Cover cover, Run window) const {
    const std::vector<Position> points = outline.transformed(from_screen_).points;
    for (Point& corner : window) corner = swapped(corner);
    std::vector<Run> runs;
    if (outline.is_closed) add_inside(points, window, runs);
    for (std::size_t i = outline.is_closed ? 0 : 1; i < points.size() && cover != Cover::centres; ++i) {
        const Position from = points[i > 0 ? i - 1 : points.size() - 1];
        const Position normal{points[i].y - from.y, from.x - points[i].x};
        const double length = std::copysign(std::hypot(normal.x, normal.y), normal.x + normal.y);
        // This is far enough to leave an edge, and too little to cut the corner of another cell.
        const double aside = cover == Cover::overlaps || length == 0 ? 0 : 1.2 * slack / length;
        const double factor = cover == Cover::before_line ? -aside : aside;
        const Affine shift = Affine::shift({factor * normal.x, factor * normal.y});
        add_edge(shift(from), shift(points[i]), window, runs);
    }
    for (Run& run : runs) run = {swapped(run[0]), swapped(run[1])};
    return runs;
}

// Clips the segment to each side of the cell in turn (Cyrus and Beck, 1978).
bool Tessellation::crosses(Position from, Position to, Point cell) const {
    const Position start{from.x - cell.x - 0.5 - shift_of(cell.y), from.y - cell.y - 0.5};
    const double slope = 2 * (tip_ - shoulder_);
    double first = 0;
    double last = 1;
    const auto keep_below = [&](Position normal, double bound) {
        const double room = bound - slack * std::hypot(normal.x, normal.y) - normal.x * start.x - normal.y * start.y;
        const double rate = normal.x * (to.x - from.x) + normal.y * (to.y - from.y);
        if (rate == 0 && room < 0) last = -1;
        if (rate > 0) last = std::min(last, room / rate);
        if (rate < 0) first = std::max(first, room / rate);
    };
    for (const double sign : {-1.0, 1.0}) {
        keep_below({sign, 0}, 0.5);
        keep_below({sign * slope, 1}, tip_);
        keep_below({sign * slope, -1}, tip_);
    }
    return first <= last;
}

// Of the cells that an edge passes in one row, only the first and the last few need a test.
void Tessellation::add_edge(Position from, Position to, Run window, std::vector<Run>& runs) const {
    if (from.y > to.y) std::swap(from, to);
    const auto x_at = [&](double y, double otherwise) {
        return from.y == to.y ? otherwise
                              : std::lerp(from.x, to.x, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0));
    };
    const std::int32_t last_row = floor_within(to.y - 0.5 + tip_, window[0].y - 1, window[1].y);
    for (std::int32_t y = floor_within(from.y + 0.5 - tip_, window[0].y, window[1].y + 1); y <= last_row; ++y) {
        const double one = x_at(y + 0.5 - tip_, from.x) - shift_of(y);
        const double other = x_at(y + 0.5 + tip_, to.x) - shift_of(y);
        Run run{{{floor_within(std::min(one, other), window[0].x, window[1].x + 1), y},
                 {floor_within(std::max(one, other), window[0].x - 1, window[1].x), y}}};
        while (run[0].x <= run[1].x && !crosses(from, to, run[0])) ++run[0].x;
        while (run[0].x < run[1].x && !crosses(from, to, run[1])) --run[1].x;
        if (run[0].x <= run[1].x) runs.push_back(run);
    }
}

// Scans the rows of centres, by the even-odd rule.
void Tessellation::add_inside(const std::vector<Position>& ring, Run window, std::vector<Run>& runs) const {
    std::vector<std::pair<std::int32_t, double>> crossings;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const auto [top, bottom] = std::ranges::minmax(ring[i], ring[(i + 1) % ring.size()], {}, &Position::y);
        for (std::int32_t y = floor_within(std::ceil(top.y - 0.5), window[0].y, window[1].y + 1);
             y <= window[1].y && y + 0.5 < bottom.y; ++y)
            crossings.emplace_back(y, std::lerp(top.x, bottom.x, (y + 0.5 - top.y) / (bottom.y - top.y)));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        const std::int32_t y = crossings[i].first;
        const auto first_after = [&](double x) {
            return floor_within(std::ceil(x - 0.5 - shift_of(y)), window[0].x, window[1].x + 1);
        };
        const Run run{{{first_after(crossings[i - 1].second), y}, {first_after(crossings[i].second) - 1, y}}};
        if (run[0].x <= run[1].x) runs.push_back(run);
    }
}

}  // namespace mazepath::detail::read::levels
