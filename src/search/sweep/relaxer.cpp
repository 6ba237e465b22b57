#include "search/sweep/relaxer.hpp"

#include <algorithm>
#include <bit>
#include <numbers>
#include <utility>

namespace mazepath::detail::search::sweep {
namespace {

using Row = std::array<double, plane_side>;

// The lengths of the steps into a row, by column. Infinity bars a step.
struct Lengths {
    Row straight;
    Row from_left;
    Row from_right;
};

constexpr Lengths lengths_into(bool ring) {
    Lengths lengths{};
    lengths.straight.fill(1);
    lengths.from_left.fill(std::numbers::sqrt2);
    lengths.from_right.fill(std::numbers::sqrt2);
    lengths.from_left.front() = lengths.from_right.back() = infinity;
    if (ring) return lengths;
    lengths.straight.front() = lengths.straight.back() = infinity;
    lengths.from_left.back() = lengths.from_right.front() = infinity;
    return lengths;
}

constexpr Lengths into_tile = lengths_into(false);
constexpr Lengths into_ring = lengths_into(true);
constexpr std::array<double, plane_side + 2> no_shares{};
constexpr auto column_bits = [] {
    std::array<std::uint64_t, plane_side> bits{};
    for (std::size_t x = 0; x < bits.size(); ++x) bits[x] = std::uint64_t{1} << x;
    return bits;
}();

// Keeps `best` if the other is not a number, as a barred step on free ground is.
double lower(double offered, double best) { return offered < best ? offered : best; }

template <class Number>
void scale_row(const Number* MAZEPATH_RESTRICT costs, double share, double* MAZEPATH_RESTRICT row) {
    for (std::int32_t x = 0; x < plane_side; ++x) row[x] = costs[x] * share;
}

}  // namespace

template <Diagonals diagonals>
class Relaxer::Sweeper {
public:
    explicit Sweeper(Relaxer& relaxer)
        : relaxer_(relaxer), pays_both_(relaxer.terrain_.rules().step_cost == StepCost::average) {}

    std::int32_t relax(Plane& costs, Lines lowered, Offers& offers) {
        const std::array planes{&costs, &relaxer_.transposed_};
        // The rows of each plane that have changed since it was last swept.
        Lines unswept = lowered;
        std::uint32_t stale = ~0U;
        for (std::int32_t turn = 0;; turn = 1 - turn) {
            const Lines downward = sweep(*planes[turn], relaxer_.shares_[turn], unswept[turn], 1);
            const Lines upward = sweep(*planes[turn], relaxer_.shares_[turn], unswept[turn] | downward[0], -1);
            planes[turn]->transpose_into(*planes[1 - turn], std::exchange(stale, 0) | downward[0] | upward[0]);
            unswept[turn] = upward[0];
            unswept[1 - turn] |= downward[1] | upward[1];
            if (unswept == Lines{}) break;
        }
        for (const std::int32_t turn : {0, 1}) {
            offer(*planes[turn], relaxer_.shares_[turn], 0, 1, offers[up + turn]);
            offer(*planes[turn], relaxer_.shares_[turn], plane_side - 1, tile_side, offers[down + turn]);
        }
        return rows_swept_;
    }

private:
    // Steps on from the rows that are listed, and from those that it lowers. Returns what it lowered.
    Lines sweep(Plane& costs, const Plane& shares, std::uint32_t rows, std::int32_t step) {
        Lines lowered{};
        for (std::int32_t y = step > 0 ? 1 : tile_side, to_go = tile_side; to_go > 0; --to_go, y += step) {
            if (((rows | lowered[0]) >> (y - step) & 1U) == 0) continue;
            const std::uint32_t columns =
                lower_row(costs[y], costs[y - step], shares[y], shares[y - step], paid(shares[y - step]), into_tile);
            lowered[0] |= (columns != 0 ? 1U : 0U) << y;
            lowered[1] |= columns;
            ++rows_swept_;
        }
        return lowered;
    }

    void offer(const Plane& costs, const Plane& shares, std::int32_t to, std::int32_t from, Row& offered) const {
        std::copy_n(costs[to], plane_side, offered.begin());
        lower_row(offered.data(), costs[from], shares[to], shares[from], paid(shares[from]), into_ring);
    }

    // What the cells that steps leave add to their rates.
    const double* paid(const double* shares) const { return pays_both_ ? shares : &no_shares[1]; }

    // Returns the columns that it lowered. The loop is plain so that compilers turn it into vector code.
    static std::uint32_t lower_row(double* MAZEPATH_RESTRICT row, const double* MAZEPATH_RESTRICT before,
                                   const double* MAZEPATH_RESTRICT shares,
                                   const double* MAZEPATH_RESTRICT shares_before,
                                   const double* MAZEPATH_RESTRICT paid_before, const Lengths& lengths) {
        std::uint64_t changes = 0;
        for (std::int32_t x = 0; x < plane_side; ++x) {
            const auto step_from = [&](std::int32_t from, double length) {
                return before[from] + (shares[x] + paid_before[from]) * length;
            };
            double best = lower(step_from(x, lengths.straight[x]), row[x]);
            if constexpr (diagonals != Diagonals::none) {
                best = lower(step_from(x - 1, passing(lengths.from_left[x], shares[x - 1], shares_before[x])), best);
                best = lower(step_from(x + 1, passing(lengths.from_right[x], shares[x + 1], shares_before[x])), best);
            }
            changes |= best < row[x] ? column_bits[x] : 0;
            row[x] = best;
        }
        return static_cast<std::uint32_t>(changes);
    }

    // The length of a diagonal step between two cells, or not a number if their walls bar it.
    static double passing(double length, double one, double other) {
        if constexpr (diagonals == Diagonals::any) return length;
        return length + 0 * (diagonals == Diagonals::both_sides ? one + other : lower(one, other));
    }

    Relaxer& relaxer_;
    bool pays_both_;
    std::int32_t rows_swept_ = 0;
};

Relaxer::Relaxer(const Terrain& terrain, Processor processor) : terrain_(terrain), processor_(processor) {}

std::int32_t Relaxer::load(Point origin) {
    return run_on(processor_, [&] {
        const Bits& usable = terrain_.usable();
        const CostPlane& costs = terrain_.grid().costs();
        const double share = terrain_.rules().step_cost == StepCost::average ? 0.5 : 1;
        const std::uint64_t inside = (std::uint64_t{1} << std::min(plane_side, usable.width() - origin.x)) - 1;
        std::int32_t walls = 0;
        for (std::int32_t y = 0; y < plane_side; ++y) {
            const Cell first = usable.cell({origin.x, std::min(origin.y + y, usable.height())});
            double* const row = shares_[0][y];
            if (costs.floats() != nullptr) {
                scale_row(costs.floats() + first, share, row);
            } else {
                scale_row(costs.doubles() + first, share, row);
            }
            std::uint64_t shut = ~(usable.window(first) & inside) & ((std::uint64_t{1} << plane_side) - 1);
            for (walls += std::popcount(shut); shut != 0; shut &= shut - 1) row[std::countr_zero(shut)] = infinity;
        }
        shares_[0].transpose_into(shares_[1]);
        has_walls_ = walls > 0;
        return plane_side * plane_side - walls;
    });
}

std::int32_t Relaxer::relax(Plane& costs, Lines lowered, Offers& offers) {
    const Rules& rules = terrain_.rules();
    return run_on(processor_, [&] {
        if (rules.moves == Moves::four) return Sweeper<Diagonals::none>(*this).relax(costs, lowered, offers);
        if (!has_walls_ || rules.cut_corners == CutCorners::always)
            return Sweeper<Diagonals::any>(*this).relax(costs, lowered, offers);
        if (rules.cut_corners == CutCorners::never)
            return Sweeper<Diagonals::both_sides>(*this).relax(costs, lowered, offers);
        return Sweeper<Diagonals::one_side>(*this).relax(costs, lowered, offers);
    });
}

}  // namespace mazepath::detail::search::sweep
