// The picture of many agents. Each has a colour, a disc at its start and a square at its goal. The paths run side by
// side in lanes, of which a cell has as many as can be told apart.
#include <algorithm>
#include <iterator>
#include <utility>

#include "draw/scene.hpp"

namespace mazepath::detail::draw {
namespace {

// An agent's path without its waits.
MapResult route_of(const Plan& plan, const std::vector<Place>& ticks) {
    MapResult route{.path = {ticks.front()}};
    for (const Place place : ticks) {
        if (place == route.path.back()) continue;
        if (plan.is_leap(route.path.back(), place)) route.leaps.push_back(route.path.size());
        route.path.push_back(place);
    }
    return route;
}

// A step and its reverse have the same normal, so that agents that meet stay in different lanes.
Spot normal_of(Spot step) {
    const Spot normal = Spot{-step.y, step.x} * (1 / length(step));
    return normal.x + 1.01 * normal.y > 0 ? normal : normal * -1;
}

// The line, moved sideways by `shift` pixels. Its two ends stay, and a short slant joins each of them to the lane.
std::vector<Spot> in_lane(std::vector<Spot> line, double shift) {
    // In a projection, a step along the line of sight has no length.
    line.erase(std::unique(line.begin(), line.end(), [](Spot a, Spot b) { return length(a - b) == 0; }), line.end());
    if (line.size() == 1 || shift == 0) return line;
    const auto entry = [&](Spot end, Spot next) {
        const Spot step = next - end;
        return end + step * std::min(std::abs(shift) / length(step), 0.4) + normal_of(step) * shift;
    };
    std::vector<Spot> moved{line[0], entry(line[0], line[1])};
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const Spot before = normal_of(line[i] - line[i - 1]);
        const Spot after = normal_of(line[i + 1] - line[i]);
        moved.push_back(line[i] + (before + after) * (shift / std::max(1 + dot(before, after), 0.5)));
    }
    moved.insert(moved.end(), {entry(line.back(), line[line.size() - 2]), line.back()});
    return moved;
}

struct Lane {
    double shift = 0;
    double width = 0;
    Rgb colour = ink;
};

void add_route(Scene& scene, const Plan& plan, const MapResult& route, const Lane& lane) {
    const auto place = [&](Point cell) { return scene.place(plan.to_grid(cell)); };
    std::vector<std::vector<Spot>> lines;
    for (const std::vector<Point>& cells : plan.lines(route, PathForm::turns))
        std::ranges::transform(cells, std::back_inserter(lines.emplace_back()), place);
    const std::vector<Leap> leaps = plan.leaps(route);
    for (std::size_t i = 0; i < leaps.size(); ++i) {
        const auto [from, to, wraps] = leaps[i];
        if (wraps == Point{}) {
            scene.add_arc(place(from), place(to), std::min(lane.width, 2.5 * scene.unit), lane.colour);
        } else {
            lines.at(i).push_back(place(from) + scene.past_edge(wraps));
            lines.at(i + 1).insert(lines[i + 1].begin(), place(to) - scene.past_edge(wraps));
        }
    }
    for (std::vector<Spot>& line : lines)
        scene.strokes.push_back({in_lane(std::move(line), lane.shift), lane.width, lane.colour});
}

void add_goal(Scene& scene, Spot centre, double side, Rgb colour) {
    std::vector<Spot> square{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    for (Spot& corner : square) corner = centre + corner * (side / 2);
    scene.strokes.push_back({std::move(square), std::max(side / 9, 1.3 * scene.unit), colour});
}

void add_start(Scene& scene, Spot centre, double width, std::size_t agent) {
    const Rgb colour = agent_colour(agent);
    scene.strokes.push_back({{centre}, 1.14 * width, paper});
    scene.strokes.push_back({{centre}, width, colour});
    const std::string number = std::to_string(agent);
    const double height = width / (1.2 + 0.7 * static_cast<double>(number.size()));
    if (height >= 5 * scene.unit) scene.captions.push_back({number, centre, height, readable_on(colour)});
}

}  // namespace

void add_agents(Scene& scene, const Plan& plan) {
    const std::span<const std::vector<Place>> agents = plan.drawing().agents;
    if (agents.empty()) return;
    const bool are_few = agents.size() <= 24;
    // The size of a cell, or as much as makes the marks easy to find on a large map.
    const double room = std::max(scene.cell_size() * (scene.hexagons ? 0.9 : 1), (are_few ? 20 : 8) * scene.unit);
    const std::size_t lanes = std::min(static_cast<std::size_t>(scene.cell_size() / 4) + 1, agents.size());
    const double gap = scene.cell_size() * std::min(0.7 / static_cast<double>(lanes), 0.18);
    const double width = std::max(0.75 * gap, (are_few ? 2 : 1) * scene.unit);
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
        const double lane = static_cast<double>(agent % lanes) - static_cast<double>(lanes - 1) / 2;
        // Many paths are pale, so that the ends show among them.
        const Rgb colour = mix(agent_colour(agent), paper, are_few ? 0 : 0.45);
        add_route(scene, plan, route_of(plan, agents[agent]), {lane * gap, width, colour});
    }
    // A square is wider than a disc, since one agent's goal may be the start of another.
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
        for (const Point cell : plan.points(agents[agent].back()))
            add_goal(scene, scene.place(plan.to_grid(cell)), 0.78 * room, agent_colour(agent));
    }
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
        for (const Point cell : plan.points(agents[agent].front()))
            add_start(scene, scene.place(plan.to_grid(cell)), 0.6 * room, agent);
    }
}

}  // namespace mazepath::detail::draw
