// Scans ever wider windows around the goals, until one must hold the nearest reachable cells.
#include "search/options/nearest.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "grid/box.hpp"

namespace mazepath::detail::search::options {
namespace {

std::int64_t squared(Point gap) { return std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y; }

// Boxes around ever smaller halves of the points, as a binary heap, so that most need not be measured.
class BoxTree {
public:
    explicit BoxTree(std::span<const Point> points) : boxes_(2 * std::bit_ceil(points.size())) {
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

    // The squared distance to the nearest point, if it is below `bound`; else `bound`.
    std::int64_t distance_below(std::int64_t bound, Point p) {
        for (waiting_.assign(1, 1); !waiting_.empty();) {
            const std::size_t node = waiting_.back();
            waiting_.pop_back();
            const std::int64_t distance = squared(boxes_[node].gap(p));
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
    std::vector<Box> boxes_;
    std::vector<std::size_t> waiting_;
};

}  // namespace

std::vector<Point> nearest_cells(const Layout& layout, const std::function<bool(Cell)>& is_reachable,
                                 std::span<const Point> goals, const Meter& meter) {
    BoxTree tree(goals);
    std::int64_t best = std::numeric_limits<std::int64_t>::max() - 1;
    std::vector<Point> nearest;
    const auto consider = [&](Point p) {
        const std::int64_t distance = tree.distance_below(best + 1, p);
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
            if (y % 64 == 63) meter.poll();
            for (std::int32_t x = low.x; x <= high.x; ++x) {
                if (is_reachable(layout.cell({x, y}))) consider({x, y});
            }
        }
        if (best <= squared({margin, 0})) return nearest;
    }
}

}  // namespace mazepath::detail::search::options
