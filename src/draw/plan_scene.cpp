// The whole picture of a plan: its walls or its field, and over them the titles, links, paths, signs, ends and stops.
#include <algorithm>
#include <utility>

#include "draw/centre_line.hpp"
#include "draw/scene.hpp"

namespace mazepath::detail::draw {
namespace {

// More links than this would hide the maze.
constexpr std::size_t most_links = 2000;

void add_panels(Scene& scene, const Plan& plan) {
    scene.background = [&plan, within = std::move(scene.background)](std::int32_t y, std::span<Rgb> row) {
        within(y, row);
        for (std::int32_t x = 0; x < std::ssize(row); ++x)
            row[x] = plan.is_between_panels({x, y}) ? bare_paper : row[x];
    };
    const double gap = plan.panels().front().corner.y * scene.cell_size();
    const double height = std::min(16 * scene.unit, 0.6 * gap);
    for (const Panel& panel : plan.panels()) {
        const Spot low = scene.place(Spot{panel.corner.x - 0.5, panel.corner.y - 0.5});
        const Spot high = scene.place(Spot{panel.corner.x + panel.size.x - 0.5, panel.corner.y + panel.size.y - 0.5});
        if (!scene.hexagons)
            scene.strokes.push_back({{low, {high.x, low.y}, high, {low.x, high.y}, low}, scene.unit, pale_ink});
        scene.captions.push_back(
            {panel.title, {(low.x + high.x) / 2, low.y - height * (scene.hexagons ? 1.2 : 0.8)}, height});
    }
}

void add_sign(Scene& scene, const Sign& sign, Spot centre) {
    const double cell = std::max(scene.cell_size(), sign.is_arrow ? 0 : 8 * scene.unit);
    const auto draw = [&](std::vector<Spot> shape, double width, Rgb colour) {
        for (Spot& spot : shape) spot = centre + spot * cell;
        scene.strokes.push_back({std::move(shape), width * cell, colour});
    };
    if (sign.is_arrow) {
        const Point direction = directions.at(std::string_view("^<v>").find(sign.symbol));
        const Spot ahead{0.16 * direction.x, 0.16 * direction.y};
        const Spot aside{0.26 * direction.y, 0.26 * direction.x};
        draw({aside - ahead, ahead, aside * -1 - ahead}, 0.1, ink);
    } else if (sign.symbol >= 'a') {
        draw({{-0.2, 0}, {0.2, 0}}, 0.58, paper);
        draw({{-0.2, 0}, {0.36, 0}, {0.36, 0.17}}, 0.12, key_colour(sign.symbol));
        draw({{-0.2, 0}}, 0.44, key_colour(sign.symbol));
        draw({{-0.2, 0}}, 0.16, paper);
    } else {
        draw({{-0.2, -0.2}, {0.2, -0.2}, {0.2, 0.2}, {-0.2, 0.2}, {-0.2, -0.2}}, 0.52, key_colour(sign.symbol));
        draw({{0, -0.1}, {0, 0.2}}, 0.1, paper);
        draw({{0, -0.1}}, 0.24, paper);
    }
}

template <class Points, class ToPixels>
std::vector<Spot> in_pixels(const Points& points, ToPixels to_pixels) {
    std::vector<Spot> spots(points.size());
    std::ranges::transform(points, spots.begin(), to_pixels);
    return spots;
}

// The line without its detail below `tolerance`.
std::vector<Spot> coarse(const std::vector<Spot>& line, double tolerance) {
    std::vector<Spot> kept{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (i + 1 == line.size() || length(line[i] - kept.back()) > tolerance ||
            length(line[i + 1] - line[i]) > 2 * tolerance) {
            kept.push_back(line[i]);
        }
    }
    return kept;
}

// `corridor` is the width, in pixels, that the line has to run in.
double width_in(double corridor) { return std::max({std::min(corridor, 4.0), 0.36 * corridor, 1.0}); }

void add_path(Scene& scene, std::vector<Spot> line, double corridor) {
    // The line stays inside its corridor. If that makes it too thin to see in the whole picture, it gets a halo.
    const double width = width_in(corridor);
    if (width < 3 * scene.unit) {
        scene.strokes.push_back({coarse(line, 1.5 * scene.unit), 5 * scene.unit, halo_colour, 0.7});
    }
    scene.strokes.push_back({std::move(line), width, path_colour});
}

void add_waypoints(Scene& scene, const std::vector<Spot>& waypoints) {
    const double width = std::max(2 * scene.unit, 0.12 * scene.cell_size());
    scene.strokes.push_back({waypoints, width, waypoint_colour});
    if (waypoints.size() > 1000) return;
    for (const Spot waypoint : waypoints) scene.strokes.push_back({{waypoint}, 3 * width, waypoint_colour});
}

// A shortest line touches the corners of walls. Like a string, it is drawn around them, and so hides no thin wall.
void add_string(Scene& scene, const Plan& plan, const MapResult& result) {
    const double corridor = std::max(scene.cell_size() / 2, plan.picture() != nullptr ? 9 * scene.unit : 0);
    const std::span<const Vertex> line = plan.line(result);
    const std::vector<Spot> taut = in_pixels(line, [&](Vertex at) { return scene.place(Spot{at.x, at.y}); });
    std::vector<Spot> drawn = taut;
    for (std::size_t i = 1; i + 1 < taut.size() && result.exact; ++i) {
        if (line[i].x == std::floor(line[i].x)) continue;  // a stop
        const Spot in = (taut[i] - taut[i - 1]) * (1 / length(taut[i] - taut[i - 1]));
        const Spot out = (taut[i + 1] - taut[i]) * (1 / length(taut[i + 1] - taut[i]));
        const double side = in.x * out.y > in.y * out.x ? 1 : -1;
        const double mitre = side * width_in(corridor) / 2 / (1 + dot(in, out));
        if (dot(in, out) > -0.5) drawn[i] = taut[i] + Spot{in.y + out.y, -in.x - out.x} * mitre;
    }
    add_path(scene, std::move(drawn), corridor);
}

void add_lines(Scene& scene, const Plan& plan, const MapResult& result) {
    const bool is_centred = plan.picture() != nullptr && plan.centres(result);
    const auto to_pixels = [&](auto on_grid) { return scene.place(on_grid); };
    if (!plan.line(result).empty()) add_string(scene, plan, result);
    for (std::vector<Point>& line : plan.lines(result, PathForm::turns)) {
        for (Point& point : line) point = plan.to_grid(point);
        if (is_centred) {
            const auto [points, corridor] = centre_line(plan.grid(), line);
            add_path(scene, in_pixels(points, to_pixels), std::min(corridor * scene.cell_size(), 32 * scene.unit));
        } else {
            add_path(scene, in_pixels(line, to_pixels), scene.cell_size());
        }
    }
}

void add_result(Scene& scene, const Plan& plan, double arc_width) {
    const auto place = [&](Point cell) { return scene.place(plan.to_grid(cell)); };
    add_agents(scene, plan);
    for (const MapResult& path : plan.drawing().network) add_lines(scene, plan, path);
    add_lines(scene, plan, plan.result());
    for (const Leap& leap : plan.leaps(plan.result())) {
        const Spot out = scene.past_edge(leap.wraps);
        if (leap.wraps == Point{}) {
            scene.add_arc(place(leap.from), place(leap.to), arc_width, path_colour);
        } else {
            add_path(scene, {place(leap.from), place(leap.from) + out}, scene.cell_size());
            add_path(scene, {place(leap.to) - out, place(leap.to)}, scene.cell_size());
        }
    }
    if (const std::vector<Place>& waypoints = plan.result().waypoints; !waypoints.empty())
        add_waypoints(scene, in_pixels(waypoints, [&](Place waypoint) { return place(plan.point(waypoint)); }));
    for (const Sign& sign : plan.signs()) add_sign(scene, sign, place(sign.cell));
    const Ends ends = plan.ends(plan.result());
    scene.add_markers(plan, ends.goals, "G", goal_colour);
    scene.add_markers(plan, ends.starts, "S", start_colour);
}

}  // namespace

Scene plan_scene(const Plan& plan, std::int32_t max_side) {
    Scene scene = plan.field() != nullptr ? field_scene(plan, *plan.field(), max_side) : wall_scene(plan, max_side);
    const auto place = [&](Point cell) { return scene.place(plan.to_grid(cell)); };
    if (plan.has_floors()) add_panels(scene, plan);
    const double thin = std::clamp(0.08 * scene.cell_size(), 1.2 * scene.unit, 2.5 * scene.unit);
    for (const Leap& link : plan.drawing().map.links.size() <= most_links ? plan.links() : std::vector<Leap>())
        scene.add_arc(place(link.from), place(link.to), thin, waypoint_colour);
    if (plan.field() == nullptr) add_result(scene, plan, 1.3 * thin);
    for (std::size_t number = 0; const Point stop : plan.stops())
        scene.add_markers(plan, {&stop, 1}, std::to_string(++number), waypoint_colour);
    return scene;
}

}  // namespace mazepath::detail::draw
