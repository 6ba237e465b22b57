// Chooses a picture's scale, and adds the arcs, markers and legends that all pictures share.
#include "draw/scene.hpp"

#include <algorithm>
#include <utility>

#include "draw/cost_scale.hpp"

namespace mazepath::detail::draw {
namespace {

// The side, in pixels, at which a picture is usually seen whole.
constexpr std::int32_t screenful = 960;

std::int32_t rounded(double pixels) { return static_cast<std::int32_t>(std::lround(pixels)); }

Axis make_axis(std::int32_t count, std::int32_t pitch, std::int32_t shrink, bool thin_walls) {
    Axis axis{.count = count, .shrink = shrink, .even = pitch, .odd = pitch};
    if (thin_walls) {
        axis.even = std::max(1, pitch / 8);
        axis.odd = std::max(1, pitch - axis.even);
    }
    return axis;
}

// A long strip of a grid would be a hairline, so its short side is drawn at a scale of its own.
void widen(Axis& axis, std::int32_t least_pixels) {
    if (axis.pixels() >= least_pixels) return;
    axis.shrink = std::max(1, axis.count / least_pixels);
    axis.even = axis.odd = (least_pixels + axis.tiles() - 1) / axis.tiles();
}

}  // namespace

std::int32_t natural_pitch(const Plan& plan) {
    const Point cells = plan.size();
    const std::int32_t side = std::max({cells.x, cells.y, 1});
    // A maze that is larger than a screen still gets a few pixels a cell, so that the user can zoom in on the path.
    return std::max(std::min(screenful / side, 48), std::clamp(4100 / side, 1, 4));
}

Scene::Scene(const Plan& plan, std::int32_t pitch, std::int32_t max_side) {
    const Point cells = plan.size();
    pitch = std::clamp(max_side / std::max({cells.x, cells.y, 1}), 1, pitch);
    const std::int32_t shrink = (std::max({plan.grid().width(), plan.grid().height(), 1}) + max_side - 1) / max_side;
    across = make_axis(plan.grid().width(), pitch, shrink, plan.has_thin_walls());
    down = make_axis(plan.grid().height(), pitch, shrink, plan.has_thin_walls());
    if (pitch >= 3) hexagons = plan.hexagons();
    if (hexagons) {
        Axis& packed = hexagons->shifts_rows() ? down : across;
        packed.even = packed.odd = rounded(pitch * Hexagons::line_gap);
    }
    unit = std::max(1.0, 1.0 * std::max(across.pixels(), down.pixels()) / screenful);
    for (Axis* const axis : {&across, &down}) {
        if (!hexagons) widen(*axis, rounded(12 * unit));
        axis->margin = rounded(16 * unit) + (hexagons ? pitch / 4 : 0);
    }
    size = {across.pixels() + 2 * across.margin, down.pixels() + 2 * down.margin};
}

Spot Scene::place(Point p) const {
    const double shift = hexagons ? hexagons->shift(p) / 2.0 - 0.25 : 0;
    return place(hexagons && hexagons->shifts_rows() ? Spot{p.x + shift, 1.0 * p.y} : Spot{1.0 * p.x, p.y + shift});
}

std::array<Spot, 6> hexagon(const Scene& scene, Point cell) {
    // Here x runs along the shifted rows or columns, and y across them.
    std::array<Spot, 6> corners{{{0, -2}, {1.5, -1}, {1.5, 1}, {0, 2}, {-1.5, 1}, {-1.5, -1}}};
    for (Spot& corner : corners) {
        if (scene.hexagons && !scene.hexagons->shifts_rows()) std::swap(corner.x, corner.y);
        corner = scene.place(cell) + Spot{corner.x * scene.across.odd, corner.y * scene.down.odd} * (1.0 / 3);
    }
    return corners;
}

double Scene::cell_size() const { return std::min(1.0 * across.odd / across.shrink, 1.0 * down.odd / down.shrink); }

Spot Scene::past_edge(Point direction) const {
    return Spot{1.0 * direction.x, 1.0 * direction.y} * (cell_size() / 2 + 4 * unit);
}

// An arc bends to the same side in both directions, so that a link and its reverse make one arc with two heads.
void Scene::add_arc(Spot from, Spot to, double width, Rgb colour) {
    const Spot run = std::pair(from.x, from.y) < std::pair(to.x, to.y) ? to - from : from - to;
    Spot bend = (from + to) * 0.5 + Spot{run.y, -run.x} * 0.25;
    bend = {std::clamp(bend.x, 0.0, 1.0 * size.x), std::clamp(bend.y, 0.0, 1.0 * size.y)};
    if (length(to - bend) == 0) return;
    Stroke arc{{}, width, colour, 0.85};
    for (int i = 0; i <= 32; ++i) {
        const double share = i / 32.0;
        arc.points.push_back(from * ((1 - share) * (1 - share)) + bend * (2 * share * (1 - share)) +
                             to * (share * share));
    }
    const Spot back = (bend - to) * (4 * width / length(to - bend));
    const Spot aside{back.y * 0.6, -back.x * 0.6};
    strokes.push_back(std::move(arc));
    strokes.push_back({{to + back + aside, to, to + back - aside}, width, colour});
}

void Scene::add_markers(const Plan& plan, std::span<const Point> cells, const std::string& label, Rgb colour) {
    // Many ends, such as a whole edge, are easy to see, so their markers are small and do not hide the maze.
    const double least = cells.size() <= 12 ? 20 * unit : 4 * unit;
    const double width = std::max(0.8 * cell_size(), least);
    const bool lettered = width >= 12 * unit;
    // A round trip ends where it starts, and two letters cannot share a disc.
    if (cells.size() == 1) {
        std::erase_if(captions,
                      [&](const Caption& below) { return length(below.centre - place(plan.to_grid(cells[0]))) == 0; });
    }
    Spot last{-width, -width};
    for (const Point cell : cells) {
        const Spot centre = place(plan.to_grid(cell));
        if (!lettered && length(centre - last) < width / 2) continue;
        last = centre;
        if (lettered) strokes.push_back({{centre}, width * 1.16, paper});
        strokes.push_back({{centre}, width, colour});
        if (lettered) captions.push_back({label, centre, width * 0.48, paper});
    }
}

void Scene::add_legend(const std::string& title, Rgb (*ramp)(double), std::span<const Tick> ticks) {
    constexpr std::int32_t bands = 100;
    const Point band{rounded(4 * unit), rounded(14 * unit)};
    const Point corner{across.margin + rounded(48 * unit), size.y};
    for (std::int32_t i = 0; i < bands; ++i) {
        rectangles.push_back({corner + Point{i * band.x, 0}, band, ramp(i / (bands - 1.0))});
    }
    captions.push_back({title, {across.margin + 18 * unit, corner.y + 6 * unit}, 12 * unit});
    for (const Tick& tick : ticks) {
        const Spot top{corner.x + tick.share * bands * band.x, 1.0 * corner.y + band.y};
        strokes.push_back({{top, top + Spot{0, 4 * unit}}, unit});
        captions.push_back({short_number(tick.value), top + Spot{0, 15 * unit}, 11 * unit});
    }
    size = {std::max(size.x, corner.x + bands * band.x + rounded(48 * unit)), size.y + rounded(48 * unit)};
}

}  // namespace mazepath::detail::draw
