#include "search/eikonal/fine_line.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "map/cost_limit.hpp"

namespace mazepath::detail::search::eikonal {
namespace {

using Shift = std::array<std::int64_t, 3>;

Shift shift_between(FinePlace from, FinePlace to) {
    return {to.at[0] - from.at[0], to.at[1] - from.at[1], to.at[2] - from.at[2]};
}
std::int64_t extent_of(const Shift& shift) {
    return std::max({std::abs(shift[0]), std::abs(shift[1]), std::abs(shift[2])});
}

// The same direction, with this extent.
Shift scaled(Shift shift, std::int64_t extent) {
    const double factor =
        static_cast<double>(extent) / static_cast<double>(std::max<std::int64_t>(extent_of(shift), 1));
    for (std::int64_t& along : shift) along = std::llround(static_cast<double>(along) * factor);
    return shift;
}

class Tightener {
public:
    Tightener(const LineCosts& costs, const ExpansionBudget& budget) : costs_(costs), budget_(budget) {}

    FineLine run(std::span<const Place> cells) {
        constexpr int most_rounds = 8;
        points_.resize(cells.size());
        std::ranges::transform(cells, points_.begin(), FinePlace::centre_of);
        drop_bends();
        FineLine best{points_, total_cost()};
        const double first_cost = best.cost;
        for (int round = 0; round < most_rounds; ++round) {
            if (round > 0) add_bends();
            for (std::int64_t step = 2 * FinePlace::a_cell; step > 0; step /= 2) move_bends(step);
            drop_bends();
            const double before = best.cost;
            if (const double cost = total_cost(); cost < before) best = {points_, cost};
            if (round > 0 && best.cost >= before * (1 - 2e-4)) break;
        }
        points_ = best.points;
        merge_bends();
        return total_cost() <= first_cost ? FineLine{points_, total_cost()} : best;
    }

private:
    [[nodiscard]] double cost_through(FinePlace from, FinePlace bend, FinePlace to) const {
        const double first = costs_.cost(from, bend);
        return first < HUGE_VAL ? first + costs_.cost(bend, to) : first;
    }

    [[nodiscard]] double total_cost() const {
        double sum = 0;
        for (std::size_t i = 1; i < points_.size(); ++i) sum += costs_.cost(points_[i - 1], points_[i]);
        return sum;
    }

    // Each pass drops at most every second bend, so that a long straight run takes O(n log n).
    void drop_bends() {
        for (std::size_t before = 0; points_.size() > 2 && points_.size() != before;) {
            budget_.poll();
            before = points_.size();
            std::size_t kept = 1;
            for (std::size_t i = 1; i < before; ++i) {
                const FinePlace last = points_[kept - 1];
                if (i + 1 < before &&
                    costs_.cost(last, points_[i + 1]) <= with_tolerance(cost_through(last, points_[i], points_[i + 1])))
                    ++i;
                points_[kept++] = points_[i];
            }
            points_.resize(kept);
        }
    }

    // Makes one bend of two, where that costs less than going a two-hundredth of a cell more. The bend takes each of
    // its coordinates from one of the two.
    void merge_bends() {
        std::vector<FinePlace> kept;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (i % 64 == 63) budget_.poll();
            kept.push_back(points_[i]);
            if (kept.size() < 3 || i + 1 == points_.size()) continue;
            const std::array<FinePlace, 4> old{kept.end()[-3], kept.end()[-2], points_[i], points_[i + 1]};
            const double cost = cost_through(old[0], old[1], old[2]) + costs_.cost(old[2], old[3]);
            const std::int64_t extent =
                extent_of(shift_between(old[0], old[1])) + extent_of(shift_between(old[2], old[3]));
            double least = cost + cost / static_cast<double>(extent_of(shift_between(old[1], old[2])) + extent + 1) *
                                      FinePlace::a_cell / 200;
            std::optional<FinePlace> merged;
            each_place({2, 2, 2}, [&](Place from) {
                const FinePlace bend{{old[1 + from.x].at[0], old[1 + from.y].at[1], old[1 + from.z].at[2]}};
                const double through = costs_.may_bend_at(bend) ? cost_through(old[0], bend, old[3]) : HUGE_VAL;
                if (through >= least) return;
                least = through;
                merged = bend;
            });
            if (!merged) continue;
            kept.pop_back();
            kept.back() = *merged;
        }
        points_ = std::move(kept);
    }

    // Halves each segment that is a few cells long.
    void add_bends() {
        std::vector<FinePlace> more{points_.front()};
        for (const FinePlace next : std::span(points_).subspan(1)) {
            const Shift whole = shift_between(more.back(), next);
            const FinePlace middle = more.back().moved(scaled(whole, extent_of(whole) / 2));
            if (extent_of(whole) > 3 * FinePlace::a_cell && costs_.may_bend_at(middle) &&
                cost_through(more.back(), middle, next) < HUGE_VAL)
                more.push_back(middle);
            more.push_back(next);
        }
        points_ = std::move(more);
    }

    // A bend moves along the axes, and along its own two segments, which is the only way to slide along a wall.
    void move_bends(std::int64_t step) {
        constexpr int most_moves = 16;
        const std::size_t axes = costs_.graph().rules().fills_volume() ? 3 : 2;
        for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
            if (i % 64 == 1) budget_.poll();
            FinePlace& bend = points_[i];
            double cost = cost_through(points_[i - 1], bend, points_[i + 1]);
            const auto move = [&](const Shift& shift) {
                for (int moves = 0; moves < most_moves; ++moves) {
                    const FinePlace tried = bend.moved(shift);
                    const double new_cost =
                        costs_.may_bend_at(tried) ? cost_through(points_[i - 1], tried, points_[i + 1]) : HUGE_VAL;
                    if (with_tolerance(new_cost) >= cost) return moves > 0;
                    bend = tried;
                    cost = new_cost;
                }
                return true;
            };
            for (std::size_t axis = 0; axis < axes; ++axis) {
                Shift shift{};
                shift[axis] = step;
                if (!move(shift)) move(scaled(shift, -step));
            }
            for (const FinePlace end : {points_[i - 1], points_[i + 1]}) move(scaled(shift_between(bend, end), step));
        }
    }

    const LineCosts& costs_;
    const ExpansionBudget& budget_;
    std::vector<FinePlace> points_;
};

}  // namespace

// Each leap goes to the lower cell nearby through which the goal is cheapest. Single steps would drift to the axes.
std::vector<Place> descend(const LineCosts& costs, const sweep::TileStore& field, Place goal,
                           const ExpansionBudget& budget) {
    const graph::GridGraph& graph = costs.graph();
    const Place reach = graph.rules().fills_volume() ? Place{3, 3, 3} : Place{6, 6, 0};
    std::vector<Place> cells;
    for (Place next = goal; cells.empty() || next != cells.back();) {
        if (cells.size() % 256 == 255) budget.poll();
        const Place at = cells.emplace_back(next);
        const double own = field.cost(at);
        double best = HUGE_VAL;
        each_place(reach + reach + Place{1, 1, 1}, [&](Place offset) {
            const Place other = at + offset - reach;
            if (!is_inside(other, graph.size()) || field.cost(other) >= own) return;
            const double cost = field.cost(other) + costs.cost(FinePlace::centre_of(at), FinePlace::centre_of(other));
            if (cost >= best) return;
            best = cost;
            next = other;
        });
    }
    std::ranges::reverse(cells);
    return cells;
}

FineLine tighten(const LineCosts& costs, std::span<const Place> cells, const ExpansionBudget& budget) {
    return Tightener(costs, budget).run(cells);
}

}  // namespace mazepath::detail::search::eikonal
