#include "draw/plan_scene.hpp"

#include <algorithm>
#include <utility>

#include "draw/cost_scale.hpp"
#include "draw/marked_points.hpp"

namespace mazepath::detail::draw {
namespace {

// More would hide the maze.
constexpr std::size_t most_links = 2000;

Scene ground_scene(const Plan& plan, const Drawing& drawing, const Field* field, std::int32_t max_side) {
    const Map& sheet = plan.sheet();
    if (field != nullptr) return field_scene(sheet, *field, max_side);
    if (!plan.projects() || drawing.map.grid.has_costs())
        return path_scene(sheet, drawing.result != nullptr ? sheet.picture.get() : nullptr, {}, {}, max_side);
    Scene scene(sheet, natural_pitch(sheet), max_side);
    scene.ground = [&sheet, share_of = log_shares(cost_range(sheet.grid))](std::int32_t y, std::span<Rgb> row) {
        for (std::int32_t x = 0; x < sheet.grid.width(); ++x)
            row[x] = mix(paper, ink, 0.85 * share_of(sheet.grid.cost({x, y})));
    };
    return scene;
}

void add_panels(Scene& scene, const Plan& plan) {
    scene.ground = [&plan, within = std::move(scene.ground)](std::int32_t y, std::span<Rgb> row) {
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
        const Point way = directions.at(std::string_view("^<v>").find(sign.symbol));
        const Spot ahead{0.16 * way.x, 0.16 * way.y};
        const Spot aside{0.26 * way.y, 0.26 * way.x};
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

// It bows to the same side both ways, so that a link and its reverse make one arc with two heads.
void add_arc(Scene& scene, Spot from, Spot to, double width, Rgb colour) {
    const Spot run = std::pair(from.x, from.y) < std::pair(to.x, to.y) ? to - from : from - to;
    Spot bend = (from + to) * 0.5 + Spot{run.y, -run.x} * 0.25;
    bend = {std::clamp(bend.x, 0.0, 1.0 * scene.size.x), std::clamp(bend.y, 0.0, 1.0 * scene.size.y)};
    if (length(to - bend) == 0) return;
    Stroke arc{{}, width, colour, 0.85};
    for (int i = 0; i <= 32; ++i) {
        const double share = i / 32.0;
        arc.points.push_back(from * ((1 - share) * (1 - share)) + bend * (2 * share * (1 - share)) +
                             to * (share * share));
    }
    const Spot back = (bend - to) * (4 * width / length(to - bend));
    const Spot aside{back.y * 0.6, -back.x * 0.6};
    scene.strokes.push_back(std::move(arc));
    scene.strokes.push_back({{to + back + aside, to, to + back - aside}, width, colour});
}

}  // namespace

Scene plan_scene(const Plan& plan, const Drawing& drawing, const Field* field, std::int32_t max_side) {
    Scene scene = ground_scene(plan, drawing, field, max_side);
    const auto place = [&](Point cell) { return scene.place(plan.sheet().frame.to_grid(cell)); };
    if (drawing.map.frame.has_floors()) add_panels(scene, plan);
    const double thin = std::clamp(0.08 * scene.cell_size(), 1.2 * scene.unit, 2.5 * scene.unit);
    for (const Leap& link : drawing.map.links.size() <= most_links ? plan.links() : std::vector<Leap>())
        add_arc(scene, place(link.from), place(link.to), thin, waypoint_colour);
    if (field != nullptr) return scene;

    const MapResult nothing;
    const MapResult& result = drawing.result != nullptr ? *drawing.result : nothing;
    for (const std::vector<Point>& cells : plan.lines(result)) {
        std::vector<Spot> line(cells.size());
        std::ranges::transform(cells, line.begin(), place);
        add_path(scene, std::move(line), scene.cell_size());
    }
    for (const Leap& leap : plan.leaps(result)) {
        const Spot out = Spot{1.0 * leap.wraps.x, 1.0 * leap.wraps.y} * (scene.cell_size() / 2 + 4 * scene.unit);
        if (leap.wraps == Point{}) {
            add_arc(scene, place(leap.from), place(leap.to), 1.3 * thin, path_colour);
        } else {
            add_path(scene, {place(leap.from), place(leap.from) + out}, scene.cell_size());
            add_path(scene, {place(leap.to) - out, place(leap.to)}, scene.cell_size());
        }
    }
    const Ends ends = ends_on_grid(plan.sheet(), plan.ends(drawing.ends, &result), {});
    for (const Sign& sign : plan.signs()) add_sign(scene, sign, place(sign.cell));
    scene.add_markers(ends.goals, "G", goal_colour);
    scene.add_markers(ends.starts, "S", start_colour);
    return scene;
}

}  // namespace mazepath::detail::draw
