// A* over rectangles, which are found as the search meets them.
//
//   # a a a a # #    A rectangle is a run of open cells from wall to wall, with the equal runs above and
//   # a a a a # #    below it. Paths thus leave it only by its top and bottom. Inside, the distance between
//   # # # b b b #    two cells is Manhattan, and a sideways step can always wait. So a visit crosses
//   # # # c # d #    into the next rectangle at the nearest cell, and stands for all the others.
//
// A rectangle may be visited again, unless an earlier visit could walk to the new one in no more steps. Among many
// small obstacles that happens often, which is why the search has a budget.
#include "search/flood/rectangles.hpp"

#include <bit>

#include "base/simd.hpp"
#include "map/bit_scan.hpp"

namespace mazepath::detail::search::flood {
namespace {

constexpr std::int32_t tile_side = 8;
constexpr std::int32_t window_size = 56;

std::uint64_t first_bits(std::int32_t count) { return (std::uint64_t{1} << std::min(count, window_size)) - 1; }

std::uint64_t distance(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

}  // namespace

class Rectangles::Run {
public:
    Run(Rectangles& rectangles, const Search& search, std::int64_t work_limit)
        : owner_(rectangles),
          queue_(rectangles.queue_),
          visits_(rectangles.visits_),
          search_(search),
          usable_(search.usable()),
          goal_box_(search.goals.box()),
          work_left_(work_limit * visit_work),
          bound_(static_cast<std::uint64_t>(std::min(search.max_cost, 0x1p32 - 2)) + 1) {}

    std::optional<Polyline> find_path() {
        for (const Point start : search_.starts) offer({start, 0, none, 0}, 0);
        while (!queue_.empty()) {
            const Visit visit = queue_.pop();
            if (queue_.lower_bound() >= bound_) break;
            if (!search_.budget.spend()) return Polyline{};
            work_left_ -= visit_work;
            if (work_left_ < 0) return std::nullopt;
            cross(visit);
        }
        return best_path();
    }

private:
    // The work of a visit, where reading a word or checking an earlier visit counts as 1.
    static constexpr std::int64_t visit_work = 16;

    void cross(const Visit& visit) {
        const Cell cell = usable_.cell(visit.at);
        const std::int32_t before = ones_before(usable_.bytes(), cell);
        const std::int32_t width = before + 1 + ones_after(usable_.bytes(), cell);
        // Only a start can be anywhere but in the first row.
        const std::int32_t heading = visit.heading | 1;
        const Cell step = usable_.offset({0, heading});
        const std::int32_t ahead = visit.at.y + heading * equal_rows(cell - before - 1, width + 2, step);
        const std::int32_t behind =
            visit.at.y - (visit.heading == 0 ? equal_rows(cell - before - 1, width + 2, 0 - step) : 0);
        const std::int32_t first = visit.at.x - before;
        const Box box{{first, std::min(ahead, behind)}, {first + width - 1, std::max(ahead, behind)}};
        work_left_ -= std::int64_t{width / window_size} * (box.height() + 2);

        if (!record(visit, box)) return;
        if (box.meets(goal_box_)) [[unlikely]]
            reach_goals(visit, box);
        leave(visit, box, behind - heading, -heading);
        leave(visit, box, ahead + heading, heading);
    }

    // How many further rows, each `step` apart, have the same `length` cells as the row at `first`.
    [[nodiscard]] std::int32_t equal_rows(Cell first, std::int32_t length, Cell step) const {
        const std::uint64_t head = usable_.window(first);
        Cell row = first + step;
        for (std::int32_t rows = 0;; ++rows, row += step) {
            if (((usable_.window(row) ^ head) & first_bits(length)) != 0) return rows;
            for (std::int32_t x = window_size; x < length; x += window_size) {
                if (((usable_.window(row + x) ^ usable_.window(first + x)) & first_bits(length - x)) != 0) return rows;
            }
        }
    }

    // False if an earlier visit was as good.
    bool record(const Visit& visit, const Box& box) {
        const std::size_t tile = static_cast<std::size_t>(box.low.y) / tile_side * owner_.tiles_across_ +
                                 static_cast<std::size_t>(box.low.x) / tile_side;
        std::uint32_t& latest = owner_.latest_[tile];
        for (std::uint32_t i = latest; i != none; i = visits_[i].next_in_tile, --work_left_) {
            const Expansion& other = visits_[i];
            if (box.meets({other.at, other.at}) && other.steps + distance(other.at, visit.at) <= visit.steps)
                return false;
        }
        owner_.used_tiles_.make_room(1);
        owner_.used_tiles_.push_if(latest == none, static_cast<std::uint32_t>(tile));
        visits_.push_back({visit.at, visit.steps, visit.from, latest});
        latest = last_expansion();
        return true;
    }

    // Offers each run of row `y` that touches the rectangle.
    void leave(const Visit& visit, const Box& box, std::int32_t y, std::int32_t heading) {
        const Cell row = usable_.cell({0, y});
        for (std::int32_t x = box.low.x; x <= box.high.x; x += window_size) {
            // Each run's first cell within the rectangle's columns.
            const std::uint64_t open = usable_.window(row + x);
            const std::uint64_t goes_on = x > box.low.x ? usable_.window(row + x - 1) & 1U : 0;
            std::uint64_t heads = open & ~(open << 1U | goes_on) & first_bits(box.high.x - x + 1);
            // The last of them up to the visit's column leads back to the previous rectangle, and is skipped.
            const std::int32_t column = visit.at.x - x;
            const std::uint64_t is_back = heading == -visit.heading && column >= 0 && column < window_size ? 1 : 0;
            heads ^= std::bit_floor(heads & ((is_back << (column & 63) << 1U) - is_back));
            for (; heads != 0; heads &= heads - 1) {
                const std::int32_t low = x + std::countr_zero(heads);
                const Point next{std::clamp(visit.at.x, low, low + ones_after(usable_.bytes(), row + low)), y};
                offer({next, 0, last_expansion(), heading}, visit.steps + distance(visit.at, next));
            }
        }
    }

    void offer(Visit visit, std::uint64_t steps) {
        const std::uint64_t estimate = steps + distance(goal_box_.gap(visit.at), {});
        visit.steps = static_cast<std::uint32_t>(steps);
        work_left_ -= visit_work / 4;
        if (estimate < bound_) queue_.push(visit, estimate);
    }

    MAZEPATH_NOINLINE void reach_goals(const Visit& visit, const Box& box) {
        const Point low{std::max(box.low.x, goal_box_.low.x), std::max(box.low.y, goal_box_.low.y)};
        const Point high{std::min(box.high.x, goal_box_.high.x), std::min(box.high.y, goal_box_.high.y)};
        for (Point p = low; p.y <= high.y; ++p.y) {
            for (p.x = low.x; p.x <= high.x; p.x += window_size) {
                std::uint64_t goals = search_.goals.window(usable_.cell(p)) & first_bits(high.x - p.x + 1);
                for (; goals != 0; goals &= goals - 1, --work_left_) {
                    const Point goal = p + Point{std::countr_zero(goals), 0};
                    if (visit.steps + distance(visit.at, goal) >= bound_) continue;
                    bound_ = visit.steps + distance(visit.at, goal);
                    best_goal_ = goal;
                    best_expansion_ = last_expansion();
                }
            }
        }
    }

    // Each leg goes along its row first, and then along its column.
    [[nodiscard]] Polyline best_path() const {
        if (best_expansion_ == none) return {};
        Polyline path{best_goal_};
        for (std::uint32_t i = best_expansion_; i != none; i = visits_[i].from) {
            path.push_back({path.back().x, visits_[i].at.y});
            path.push_back(visits_[i].at);
        }
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] std::uint32_t last_expansion() const { return static_cast<std::uint32_t>(visits_.size() - 1); }

    Rectangles& owner_;
    decltype(Rectangles::queue_)& queue_;
    std::vector<Expansion>& visits_;
    const Search& search_;
    const Bits& usable_;
    Box goal_box_;
    std::int64_t work_left_;
    std::uint64_t bound_;  // only shorter paths are of interest
    Point best_goal_;
    std::uint32_t best_expansion_ = none;
};

// Crossing a rectangle raises an estimate by at most twice the distance across the grid.
Rectangles::Rectangles(const Layout& layout)
    : queue_(2 * distance({layout.width(), layout.height()}, {})),
      tiles_across_(layout.width() / tile_side + 1),
      latest_(tiles_across_ * (layout.height() / tile_side + 1)) {}

std::optional<Polyline> Rectangles::run(const Search& search, std::int64_t work_limit) {
    for (const std::uint32_t tile : used_tiles_) latest_[tile] = none;
    used_tiles_.clear();
    visits_.assign(1, {});
    queue_.clear();
    return run_on(search.processor, [&] { return Run(*this, search, work_limit).find_path(); });
}

}  // namespace mazepath::detail::search::flood
