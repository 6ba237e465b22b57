#include "search/sweep/relaxer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace mazepath::detail::search::sweep {
namespace {

constexpr std::array<double, plane_side + 2> no_shares{};
constexpr auto column_bits = [] {
    std::array<std::uint64_t, plane_side> bits{};
    for (std::size_t x = 0; x < bits.size(); ++x) bits[x] = std::uint64_t{1} << x;
    return bits;
}();

// Keeps `best` if `offered` is NaN, as a forbidden step between cells of cost 0 is.
double lower(double offered, double best) { return offered < best ? offered : best; }

std::uint64_t all_ones_if(bool condition) { return 0 - static_cast<std::uint64_t>(condition); }

template <class Number>
void scale_row(const Number* MAZEPATH_RESTRICT costs, double share, double* MAZEPATH_RESTRICT row) {
    for (std::int32_t x = 0; x < plane_side; ++x) row[x] = costs[x] * share;
}

}  // namespace

template <Diagonals diagonals>
class Relaxer::Sweeper {
public:
    explicit Sweeper(Relaxer& relaxer)
        : relaxer_(relaxer),
          pays_for_leaving_(relaxer.terrain_.shares().from > 0),
          pays_for_entering_(relaxer.terrain_.shares().to > 0 ? 1 : 0) {}

    std::int32_t relax(Plane& costs, Lines lowered, Offers& offers) {
        const std::array planes{&costs, &relaxer_.transposed_};
        // The rows of each plane that have changed since it was last swept.
        Lines unswept = lowered;
        std::uint32_t stale = ~0U;
        for (std::int32_t turn = 0;; turn = 1 - turn) {
            const Lines downward = sweep(*planes[turn], turn, unswept[turn], 1);
            const Lines upward = sweep(*planes[turn], turn, unswept[turn] | downward[0], -1);
            planes[turn]->transpose_into(*planes[1 - turn], std::exchange(stale, 0) | downward[0] | upward[0]);
            unswept[turn] = upward[0];
            unswept[1 - turn] |= downward[1] | upward[1];
            if (unswept == Lines{}) break;
        }
        for (Direction side = 0; side < 4; ++side) offer(*planes[side % 2], side, offers[side]);
        return rows_swept_;
    }

    // For each of the row's cells, the `DirectionSet` from which a step gives its cost.
    void find_parent_directions(const Plane& costs, std::int32_t y, const StepLengths::Row above,
                                const StepLengths::Row below, std::uint64_t* MAZEPATH_RESTRICT parents) const {
        const Plane& shares = relaxer_.shares_[0];
        const std::array paid_in{paid(shares[y - 1]), paid(shares[y]), paid(shares[y + 1])};
        const double pays_for_entering = pays_for_entering_;
        for (std::int32_t x = 0; x < plane_side; ++x) {
            const double cost = costs[y][x] + 0 * costs[y][x];  // infinity becomes NaN, which nothing equals
            std::uint64_t found = 0;
            MAZEPATH_UNROLL
            for (Direction direction = 0; direction < (diagonals == Diagonals::none ? 4 : 8); ++direction) {
                const Point step = directions[direction];
                double length = (step.y < 0 ? above : below)[direction];
                if (is_diagonal(direction)) length = passing(length, shares[y][x + step.x], shares[y + step.y][x]);
                const double rate = shares[y][x] * pays_for_entering + paid_in[step.y + 1][x + step.x];
                found |= column_bits[direction] & all_ones_if(costs[y + step.y][x + step.x] + rate * length == cost);
            }
            parents[x] = found;
        }
    }

private:
    // Relaxes the steps from the listed rows, and from the rows that it lowers. Returns the lines that it lowered.
    Lines sweep(Plane& costs, std::int32_t turn, std::uint32_t rows, std::int32_t step) {
        const Plane& shares = relaxer_.shares_[turn];
        const Lengths* const lengths = turn == 0 ? relaxer_.between_rows_.data() : &relaxer_.between_columns_;
        const std::ptrdiff_t by_row = turn == 0 && relaxer_.between_rows_.size() > 1 ? 1 : 0;
        Lines lowered{};
        for (std::int32_t y = step > 0 ? 1 : tile_side, to_go = tile_side; to_go > 0; --to_go, y += step) {
            if (((rows | lowered[0]) >> (y - step) & 1U) == 0) continue;
            const std::uint32_t columns = lower_row(costs[y], costs[y - step], shares[y], shares[y - step],
                                                    paid(shares[y - step]), lengths[by_row * std::min(y, y - step)]);
            lowered[0] |= (columns != 0 ? 1U : 0U) << y;
            lowered[1] |= columns;
            ++rows_swept_;
        }
        return lowered;
    }

    void offer(const Plane& costs, Direction side, Row& offered) const {
        const Plane& shares = relaxer_.shares_[side % 2];
        const std::int32_t to = side < down ? 0 : plane_side - 1;
        const std::int32_t from = side < down ? 1 : tile_side;
        std::copy_n(costs[to], plane_side, offered.begin());
        lower_row(offered.data(), costs[from], shares[to], shares[from], paid(shares[from]), relaxer_.into_ring_[side]);
    }

    // What the cells that steps leave add to their rates.
    const double* paid(const double* shares) const { return pays_for_leaving_ ? shares : &no_shares[1]; }

    // Returns the columns that it lowered. The loop is plain so that compilers turn it into vector code.
    std::uint32_t lower_row(double* MAZEPATH_RESTRICT row, const double* MAZEPATH_RESTRICT before,
                            const double* MAZEPATH_RESTRICT shares, const double* MAZEPATH_RESTRICT shares_before,
                            const double* MAZEPATH_RESTRICT paid_before, const Lengths& lengths) const {
        const double pays_for_entering = pays_for_entering_;
        std::uint64_t changes = 0;
        MAZEPATH_UNROLL
        for (std::int32_t x = 0; x < plane_side; ++x) {
            const auto step_from = [&](std::int32_t from, double length) {
                return before[from] + (shares[x] * pays_for_entering + paid_before[from]) * length;
            };
            // NOLINTNEXTLINE(misc-const-correctness): diagonal steps change it
            double best = lower(step_from(x, lengths.straight[x]), row[x]);
            if constexpr (diagonals != Diagonals::none) {
                best = lower(step_from(x - 1, passing(lengths.from_left[x], shares[x - 1], shares_before[x])), best);
                best = lower(step_from(x + 1, passing(lengths.from_right[x], shares[x + 1], shares_before[x])), best);
            }
            // With four moves GCC would turn a second comparison of the two into a branch. Costs order as their bits
            // do.
            const std::uint64_t fall = std::bit_cast<std::uint64_t>(best) - std::bit_cast<std::uint64_t>(row[x]);
            changes |= column_bits[x] & (diagonals == Diagonals::none ? 0 - (fall >> 63U) : all_ones_if(best < row[x]));
            row[x] = best;
        }
        return static_cast<std::uint32_t>(changes);
    }

    // The length of a diagonal step between two cells, or NaN if their walls block it.
    static double passing(double length, double one, double other) {
        if constexpr (diagonals == Diagonals::any) return length;
        return length + 0 * (diagonals == Diagonals::both_sides ? one + other : lower(one, other));
    }

    Relaxer& relaxer_;
    bool pays_for_leaving_;
    double pays_for_entering_;  // a factor, so that a wall stays blocked
    std::int32_t rows_swept_ = 0;
};

Relaxer::Relaxer(const Terrain& terrain, Processor processor)
    : between_rows_(terrain.lengths().vary_by_row() ? plane_side - 1 : 1), terrain_(terrain), processor_(processor) {
    measure_steps(0);
}

void Relaxer::measure_steps(std::int32_t top) {
    const auto row = [&](std::int32_t y) { return terrain_.lengths().row(top + y); };
    const auto bar_ring = [](Lengths lengths) {
        lengths.straight.front() = lengths.straight.back() = infinity;
        lengths.from_left.back() = lengths.from_right.front() = infinity;
        return lengths;
    };
    Lengths lengths{};
    for (std::int32_t y = 0; y < std::ssize(between_rows_); ++y) {
        lengths.straight.fill(row(y)[down]);
        lengths.from_left.fill(row(y)[StepLengths::any_diagonal]);
        lengths.from_right = lengths.from_left;
        lengths.from_left.front() = lengths.from_right.back() = infinity;
        between_rows_[y] = bar_ring(lengths);
        if (y == 0) into_ring_[up] = lengths;
    }
    into_ring_[down] = lengths;
    for (std::int32_t y = 0; y < plane_side; ++y) {
        lengths.straight[y] = row(y)[right];
        lengths.from_left[y] = y > 0 ? row(y - 1)[StepLengths::any_diagonal] : infinity;
        lengths.from_right[y] = y < plane_side - 1 ? row(y)[StepLengths::any_diagonal] : infinity;
    }
    between_columns_ = bar_ring(lengths);
    into_ring_[left] = into_ring_[right] = lengths;
}

std::int32_t Relaxer::load_shares(Point origin) {
    const Bits& usable = terrain_.usable();
    const CostPlane& costs = terrain_.costs();
    const double share = std::max(terrain_.shares().from, terrain_.shares().to);
    const std::uint64_t inside = (std::uint64_t{1} << std::min(plane_side, usable.width() - origin.x)) - 1;
    const auto first_in = [&](std::int32_t y) {
        return usable.cell({origin.x, std::min(origin.y + y, usable.height())});
    };
    const auto scale_rows = [&](const auto* numbers) {
        for (std::int32_t y = 0; y < plane_side; ++y) {
            for (const Cell x : {0, 16, 31}) prefetch(numbers + first_in(y) + x);
        }
        for (std::int32_t y = 0; y < plane_side; ++y) scale_row(numbers + first_in(y), share, shares_[0][y]);
    };
    costs.floats() != nullptr ? scale_rows(costs.floats()) : scale_rows(costs.doubles());
    std::int32_t walls = 0;
    for (std::int32_t y = 0; y < plane_side; ++y) {
        const Cell first = first_in(y);
        double* const row = shares_[0][y];
        std::uint64_t blocked = ~(usable.window(first) & inside) & ((std::uint64_t{1} << plane_side) - 1);
        for (walls += std::popcount(blocked); blocked != 0; blocked &= blocked - 1)
            row[std::countr_zero(blocked)] = infinity;
    }
    has_walls_ = walls > 0;
    return plane_side * plane_side - walls;
}

std::int32_t Relaxer::load(Point origin) {
    return run_on(processor_, [&] {
        if (terrain_.lengths().vary_by_row()) measure_steps(origin.y);
        const std::int32_t cells = load_shares(origin);
        shares_[0].transpose_into(shares_[1]);
        return cells;
    });
}

template <class Work>
auto Relaxer::with_sweeper(Work work) {
    const GridRules& rules = terrain_.rules();
    if (rules.moves == Moves::four) return work(Sweeper<Diagonals::none>(*this));
    if (!has_walls_ || rules.cut_corners == CutCorners::always) return work(Sweeper<Diagonals::any>(*this));
    if (rules.cut_corners == CutCorners::never) return work(Sweeper<Diagonals::both_sides>(*this));
    return work(Sweeper<Diagonals::one_side>(*this));
}

std::int32_t Relaxer::relax(Plane& costs, Lines lowered, Offers& offers) {
    return run_on(processor_,
                  [&] { return with_sweeper([&](auto sweeper) { return sweeper.relax(costs, lowered, offers); }); });
}

void Relaxer::find_flow(Point origin, const Plane& costs, std::span<std::uint8_t> flow) {
    const Point size = terrain_.size();
    const Point last{std::min(tile_side, size.x - 1 - origin.x), std::min(tile_side, size.y - 1 - origin.y)};
    const StepLengths& lengths = terrain_.lengths();
    run_on(processor_, [&] {
        load_shares(origin);
        for (std::int32_t y = 1; y <= last.y; ++y) {
            std::array<std::uint64_t, plane_side> parents;
            with_sweeper([&](auto sweeper) {
                sweeper.find_parent_directions(costs, y, lengths.row(origin.y + y - 1), lengths.row(origin.y + y),
                                               parents.data());
            });
            std::transform(&parents[1], &parents[last.x + 1],
                           &flow[static_cast<std::size_t>(origin.y + y) * size.x + origin.x + 1],
                           [](std::uint64_t set) { return std::countr_zero(set | 1U << Field::no_flow); });
        }
    });
}

}  // namespace mazepath::detail::search::sweep
