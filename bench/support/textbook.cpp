#include "support/textbook.hpp"

#include <algorithm>
#include <limits>
#include <numbers>
#include <queue>
#include <span>
#include <tuple>

#include "mazepath/field.hpp"

namespace bench {

using mazepath::directions;
using mazepath::Point;

constexpr double infinity = std::numeric_limits<double>::infinity();

Textbook::Textbook(const mazepath::Grid& grid) : width_(grid.width()), height_(grid.height()) {
    for (int i = 0; i < width_ * height_; ++i) {
        open_.push_back(grid.is_open({i % width_, i / width_}) ? 1 : 0);
        if (grid.has_costs()) costs_.push_back(grid.cost({i % width_, i / width_}));
    }
}

std::vector<int> Textbook::bfs_field(Point start, Point goal) const {
    std::vector<int> distances(open_.size(), -1);
    const auto distance = [&](Point p) -> int& { return distances[p.y * width_ + p.x]; };
    std::queue<Point> queue;
    distance(start) = 0;
    for (queue.push(start); !queue.empty() && queue.front() != goal; queue.pop()) {
        const Point at = queue.front();
        for (const Point step : std::span(directions).first<4>()) {
            const Point next = at + step;
            if (!is_open(next.x, next.y) || distance(next) >= 0) continue;
            distance(next) = distance(at) + 1;
            queue.push(next);
        }
    }
    return distances;
}

double Textbook::bfs(mazepath::Trip trip) {
    const std::vector<int> distances = bfs_field(trip.start, trip.goal);
    const auto distance = [&](Point p) { return distances[p.y * width_ + p.x]; };
    if (distance(trip.goal) < 0) return infinity;
    for (path_ = {trip.goal}; path_.back() != trip.start;) {
        const Point at = path_.back();
        path_.push_back(at + *std::ranges::find_if(directions, [&](Point step) {
                            return is_open(at.x + step.x, at.y + step.y) && distance(at + step) == distance(at) - 1;
                        }));
    }
    std::ranges::reverse(path_);
    return distance(trip.goal);
}

template <class Estimate>
std::vector<double> Textbook::best_first(mazepath::Trip trip, Estimate estimate) {
    std::vector<double> distances(open_.size(), infinity);
    parents_.assign(open_.size(), -1);
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    distances[trip.start.y * width_ + trip.start.x] = 0;
    heap.emplace(estimate(trip.start), trip.start.y * width_ + trip.start.x);
    while (!heap.empty()) {
        const auto [priority, cell] = heap.top();
        heap.pop();
        const Point at{cell % width_, cell / width_};
        if (at == trip.goal) break;
        if (priority > distances[cell] + estimate(at)) continue;
        for (const Point step : directions) {
            const Point next = at + step;
            const bool is_diagonal = step.x != 0 && step.y != 0;
            if (!is_open(next.x, next.y) || (is_diagonal && !(is_open(next.x, at.y) && is_open(at.x, next.y))))
                continue;
            const int index = next.y * width_ + next.x;
            const double distance = distances[cell] + (costs_.empty() ? 1 : (costs_[cell] + costs_[index]) / 2) *
                                                          (is_diagonal ? std::numbers::sqrt2 : 1);
            if (distance >= distances[index]) continue;
            distances[index] = distance;
            parents_[index] = cell;
            heap.emplace(distance + estimate(next), index);
        }
    }
    return distances;
}

double Textbook::astar(mazepath::Trip trip) {
    const int goal = trip.goal.y * width_ + trip.goal.x;
    const double cost = best_first(trip, [&](Point p) {
        const int dx = std::abs(p.x - trip.goal.x);
        const int dy = std::abs(p.y - trip.goal.y);
        return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
    })[goal];
    path_.clear();
    for (int cell = goal; cell >= 0; cell = parents_[cell]) path_.push_back({cell % width_, cell / width_});
    return cost;
}

std::vector<double> Textbook::dijkstra(Point start, Point goal) {
    return best_first({start, goal}, [](Point) { return 0.0; });
}

}  // namespace bench
