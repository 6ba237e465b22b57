// Scans ever wider windows around the goals, until one must hold the nearest reachable cells.
#include "search/options/nearest.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "map/box.hpp"

namespace mazepath::detail::search::options {
namespace {

// Boxes around ever smaller halves of the points, as a binary heap, so that most need not be measured.
class BoxTree {
public:
    BoxTree(std::span<const Point> points, const StepLengths& lengths)
        : lengths_(lengths), boxes_(2 * std::bit_ceil(points.size())) {
        std::vector<Point> sorted(points.begin(), points.end());
        std::vector<std::span<Point>> parts(boxes_.size());
        parts[1] = sorted;
        for (std::size_t node = 1; node < parts.size(); ++node) {
            const std::span<Point> part = parts[node];
            if (part.empty()) continue;
            const Box box = boxes_[node] = Box::around(part);
            if (box.low == box.high) continue;
            const Point size = box.high - box.low;
            const std::size_t half = part.size() / 2;
            std::ranges::nth_element(part, part.begin() + std::ssize(part) / 2, {},
                                     size.x > size.y ? &Point::x : &Point::y);
            parts[2 * node] = part.first(half);
            parts[2 * node + 1] = part.subspan(half);
        }
    }

    [[nodiscard]] const Box& box() const { return boxes_[1]; }
    [[nodiscard]] double squared(Point gap) const { return lengths_.squared(gap, box().centre().y); }

    // The squared distance to the nearest point, if it is below `bound`; else `bound`.
    double distance_below(double bound, Point p) {
        for (waiting_.assign(1, 1); !waiting_.empty();) {
            const std::size_t node = waiting_.back();
            waiting_.pop_back();
            const double distance = squared(boxes_[node].gap(p));
            if (distance >= bound) continue;
            if (boxes_[node].low == boxes_[node].high) {
                bound = distance;
            } else {
                const std::size_t nearer = 2 * node + (squared(boxes_[2 * node + 1].gap(p)) == distance ? 1 : 0);
                waiting_.push_back(nearer ^ 1U);
                waiting_.push_back(nearer);
            }
        }
        return bound;
    }

private:
    const StepLengths& lengths_;
    std::vector<Box> boxes_;
    std::vector<std::size_t> waiting_;
};

}  // namespace

std::vector<Point> nearest_cells(const Terrain& terrain, const std::function<bool(Cell)>& is_reachable,
                                 std::span<const Point> goals, const ExpansionBudget& budget) {
    const Layout& layout = terrain.usable();
    BoxTree tree(goals, terrain.lengths());
    double best = std::numeric_limits<double>::max();
    std::vector<Point> nearest;
    const auto consider = [&](Point p) {
        const double distance = tree.distance_below(std::nextafter(best, 2 * best + 1), p);
        if (distance < best) nearest.clear();
        if (distance <= best) nearest.push_back(p);
        best = std::min(best, distance);
    };
    for (std::int32_t margin = 2;; margin *= 2) {
        nearest.clear();
        const Point low{std::max(tree.box().low.x - margin, 0), std::max(tree.box().low.y - margin, 0)};
        const Point high{std::min(tree.box().high.x + margin, layout.width() - 1),
                         std::min(tree.box().high.y + margin, layout.height() - 1)};
        for (std::int32_t y = low.y; y <= high.y; ++y) {
            if (y % 64 == 63) budget.poll();
            for (std::int32_t x = low.x; x <= high.x; ++x) {
                if (is_reachable(layout.cell({x, y}))) consider({x, y});
            }
        }
        const bool is_whole = margin > std::max(layout.width(), layout.height());
        if (is_whole || best <= std::min(tree.squared({margin, 0}), tree.squared({0, margin}))) return nearest;
    }
}

}  // namespace mazepath::detail::search::options
