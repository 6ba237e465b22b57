// The steps with one offset, as the cells that they enter see them, and the costs that they offer to a row.
//
// A step costs its rate times the sum of some cells' costs. Rounding keeps the order of sums, so only one set of costs
// is left unchanged by every step. The outcome of relaxing is therefore that of Dijkstra's algorithm.
#pragma once

#include <span>
#include <vector>

#include "search/sweep/edge_rates.hpp"

namespace mazepath::detail::search::sweep {

/// Its places are offsets in a block.
struct Entrance {
    /// `offset_of` converts a place.
    template <class OffsetOf>
    Entrance(const Edges& edges, OffsetOf offset_of)
        : from(-offset_of(edges.offset)),
          rate(edges.step->rate),
          rates(edges.rates ? edges.rates->data() : nullptr),
          flow(edges.flow) {
        if (edges.step->for_leaving > 0) paid.push_back(from);
        (edges.step->for_entering > 0 ? paid : needs_all).push_back(0);
        for (const Place cell : edges.crossed) paid.push_back(offset_of(cell));
        for (const Place cell : edges.beside)
            (edges.step->needs_one != 0 ? needs_one : needs_all).push_back(offset_of(cell));
    }

    std::ptrdiff_t from;
    double rate;
    /// If it is set, this takes the place of `rate`.
    const double* rates;
    double flow;
    /// The cells whose costs are added up, and the others that must be open.
    std::vector<std::ptrdiff_t> paid;
    std::vector<std::ptrdiff_t> needs_all;
    std::vector<std::ptrdiff_t> needs_one;
};

/// The code for a row's offers is compiled for the usual cases, because branches in it would cost a third of its speed.
/// `paid_ends` says how many of its two ends a step pays for. With 0, the code serves any step beside any walls.
template <const Shape& shape, std::size_t paid_ends, bool has_rates>
class Offers {
public:
    Offers() = default;
    /// The entrances that cross cells must come first.
    explicit Offers(std::span<const Entrance> entrances) {
        const auto crosses = [](const Entrance& entrance) { return paid_ends > 0 && entrance.paid.size() > paid_ends; };
        crossing_ = entrances.first(std::ranges::count_if(entrances, crosses));
        others_ = entrances.subspan(crossing_.size());
    }

    /// `own` and `cells` point to the row's costs and its cells' costs, which lie `at` this offset in their blocks.
    void lower(const double* own, const double* cells, std::ptrdiff_t at, Row<shape>& row) const {
        each(own, cells, at, row,
             [](auto& best, const auto& offers, auto /*x*/, double /*flow*/) { keep_lower(best, offers); });
    }

    /// As `Relaxer::find_flow`. The last entrance that accounts for a cost wins.
    void find_flow(const double* costs, const double* cells, Lines wanted, double* flow) const {
        each_place({1, shape.side, shape.floors}, [&](Place first) {
            if (!wanted.has_row(first)) return;
            const std::ptrdiff_t at = shape.at(first);
            Row<shape> codes(Field::no_flow);
            each(costs + at, cells + at, at, codes,
                 [own = costs + at](auto& code, const auto& offers, auto x, double mark) {
                     mark_unless_above(code, mark, offers, Fetched(own + x).four);
                 });
            codes.store(flow + at);
        });
    }

private:
    // Calls `take(four of the row, their offers, x, flow code)` for each entrance and each four cells of a row. A
    // forbidden step offers NaN.
    template <class Take>
    void each(const double* own, const double* cells, std::ptrdiff_t at, Row<shape>& row, Take take) const {
        const auto offer = [&](const Entrance& entrance, auto sum_at) {
            const double* const before = own + entrance.from;
            [[maybe_unused]] const double* const rates = has_rates ? entrance.rates + at : nullptr;
            [[maybe_unused]] const double rate = entrance.rate;
            const double flow = entrance.flow;
            row.each([&](auto& four, auto x) {
                if constexpr (has_rates) {
                    take(four, Fetched(before + x).four + sum_at(x).four * Fetched(rates + x).four, x, flow);
                } else {
                    take(four, Fetched(before + x).four + sum_at(x).four * rate, x, flow);
                }
            });
        };
        if constexpr (paid_ends == 0) {
            for (const Entrance& entrance : others_) {
                const Row<shape> sum = any_sum(entrance, cells);
                offer(entrance, [&](auto x) { return Fetched(sum[x]); });
            }
        } else {
            if constexpr (shape.axes == 2) {
                for (const Entrance& entrance : crossing_) offer(entrance, sum_of<paid_ends + 2>(entrance, cells));
            }
            for (const Entrance& entrance : others_) offer(entrance, sum_of<paid_ends>(entrance, cells));
        }
    }

    template <std::size_t count>
    static auto sum_of(const Entrance& entrance, const double* cells) {
        std::array<const double*, count> paid{};
        for (std::size_t i = 0; i < count; ++i) paid[i] = cells + entrance.paid[i];
        return [paid](auto x) {
            Fetched sum(paid[0] + x);
            MAZEPATH_UNROLL
            for (std::size_t i = 1; i < count; ++i) sum.four = sum.four + Fetched(paid[i] + x).four;
            return sum;
        };
    }

    static Row<shape> any_sum(const Entrance& entrance, const double* cells) {
        Row<shape> sum(cells + entrance.paid[0]);
        for (const std::ptrdiff_t cell : std::span(entrance.paid).subspan(1))
            sum.each([&](auto& four, auto x) { four = four + Fetched(cells + cell + x).four; });
        bar_walls(entrance, cells, sum);
        return sum;
    }

    static void bar_walls(const Entrance& entrance, const double* cells, Row<shape>& sum) {
        for (const std::ptrdiff_t cell : entrance.needs_all)
            sum.each([&](auto& four, auto x) { four = four + Fetched(cells + cell + x).four * 0.0; });
        if (entrance.needs_one.empty()) return;
        sum.each([one = cells + entrance.needs_one[0], other = cells + entrance.needs_one[1]](auto& four, auto x) {
            Four<double> either = Four<double>{} + HUGE_VAL;
            keep_lower(either, Fetched(one + x).four);
            keep_lower(either, Fetched(other + x).four);
            four = four + either * 0.0;
        });
    }

    std::span<const Entrance> crossing_;
    std::span<const Entrance> others_;
};

/// Calls `work` with the fastest `Offers` that serve all these entrances.
template <const Shape& shape, bool has_rates, class Work>
auto with_offers(std::span<const Entrance> entrances, bool has_walls, Work work) {
    const auto needs_other_cells = [](const Entrance& entrance) {
        return !entrance.needs_all.empty() || !entrance.needs_one.empty();
    };
    if (entrances.empty() || (has_walls && std::ranges::any_of(entrances, needs_other_cells)))
        return work(Offers<shape, 0, has_rates>(entrances));
    if (entrances.back().paid.size() == 1) return work(Offers<shape, 1, has_rates>(entrances));
    return work(Offers<shape, 2, has_rates>(entrances));
}

}  // namespace mazepath::detail::search::sweep
