// Products of half numbers are exact in doubles.
#include "support/line_oracle.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mazepath::test {
namespace {

double side_of(Vertex from, Vertex to, double x, double y) {
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

}  // namespace

LineOracle::LineOracle(const Grid& grid, const CellSize& cell) : width_(cell.x), height_(cell.y) {
    const auto is_wall = [&](int x, int y) { return !grid.is_open({x, y}); };
    for (int y = -1; y < grid.height(); ++y) {
        for (int x = -1; x < grid.width(); ++x) {
            const int walls = static_cast<int>(std::ranges::count(
                std::array{is_wall(x, y), is_wall(x + 1, y), is_wall(x, y + 1), is_wall(x + 1, y + 1)}, true));
            if (walls == 1) corners_.push_back({x + 0.5, y + 0.5});
            if (walls == 2 && is_wall(x, y) == is_wall(x + 1, y + 1)) pinches_.push_back({x + 0.5, y + 0.5});
            const auto add_block = [&](Point last) {
                if (is_wall(x, y) && is_wall(last.x, last.y) && (grid.contains({x, y}) || grid.contains(last)))
                    blocks_.push_back({{x - 0.5, y - 0.5}, {last.x + 0.5, last.y + 0.5}});
            };
            // Two walls side by side also block the seam between them.
            for (const Point last : {Point{x, y}, {x + 1, y}, {x, y + 1}}) add_block(last);
        }
    }
}

bool LineOracle::is_clear(Vertex from, Vertex to) const {
    const Vertex low{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Vertex high{std::max(from.x, to.x), std::max(from.y, to.y)};
    for (const Block& block : blocks_) {
        if (high.x <= block.low.x || low.x >= block.high.x || high.y <= block.low.y || low.y >= block.high.y) continue;
        const auto [least, most] =
            std::minmax({side_of(from, to, block.low.x, block.low.y), side_of(from, to, block.high.x, block.low.y),
                         side_of(from, to, block.low.x, block.high.y), side_of(from, to, block.high.x, block.high.y)});
        if (from == to || (least < 0 && most > 0)) return false;
    }
    return std::ranges::none_of(pinches_, [&](Vertex at) {
        return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y && side_of(from, to, at.x, at.y) == 0;
    });
}

double LineOracle::distance(Vertex from, Vertex to) const {
    return std::hypot((to.x - from.x) * width_, (to.y - from.y) * height_);
}

double LineOracle::length_of(std::span<const Vertex> line) const {
    double sum = 0;
    for (std::size_t i = 1; i < line.size(); ++i) sum += distance(line[i - 1], line[i]);
    return sum;
}

// A*, with a list in place of a queue.
double LineOracle::length(std::span<const Point> starts, std::span<const Point> goals) const {
    struct Node {
        Vertex at;
        double cost;
        double rest;
    };
    std::vector<Node> waiting;
    const auto add = [&](Vertex at, double cost) {
        Node& node = waiting.emplace_back(Node{at, cost, HUGE_VAL});
        for (const Point goal : goals) node.rest = std::min(node.rest, distance(at, to_vertex(goal)));
    };
    for (const Point start : starts) add(to_vertex(start), 0);
    for (const Point goal : goals) add(to_vertex(goal), HUGE_VAL);
    for (const Vertex corner : corners_) add(corner, HUGE_VAL);
    while (!waiting.empty()) {
        const auto best = std::ranges::min_element(waiting, {}, [](const Node& node) { return node.cost + node.rest; });
        const Node from = *best;
        if (from.rest == 0 || std::isinf(from.cost)) return from.cost;
        waiting.erase(best);
        for (Node& node : waiting) {
            const double cost = from.cost + distance(from.at, node.at);
            if (cost < node.cost && is_clear(from.at, node.at)) node.cost = cost;
        }
    }
    return HUGE_VAL;
}

}  // namespace mazepath::test
