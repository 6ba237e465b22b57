#include "search/graph/cube.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace mazepath::detail::search::graph {
namespace {

constexpr std::uint32_t own_row = 4;

// Calls `work(quarter, its first x)`. Without a loop, the compiler keeps a whole row in registers.
template <class Work>
void each_quarter(Work work) {
    static_assert(Cube::side == 16);
    work(0, 0);
    work(1, 4);
    work(2, 8);
    work(3, 12);
}

template <class Number>
void copy_cells(const Number* MAZEPATH_RESTRICT from, std::int32_t count, double* MAZEPATH_RESTRICT to) {
    for (std::int32_t x = 0; x < count; ++x) to[x] = from[x];
}

using Quarters = std::array<Four<double>, 4>;

}  // namespace

Cube::Cube(const GridGraph& graph)
    : graph_(graph),
      pays_for_leaving_(graph.stencil().tables()[0].steps[0].for_leaving > 0),
      entering_share_(graph.stencil().tables()[0].steps[0].for_entering > 0 ? 1 : 0) {
    labels_.fill(HUGE_VAL);
    costs_.fill(HUGE_VAL);
    const std::vector<Step>& steps = graph.stencil().tables()[0].steps;
    const auto shift_by = [](Place offset) { return offset.z * a_floor + offset.y * a_row + offset.x; };
    for (std::size_t step_id = 0; step_id < steps.size(); ++step_id) {
        const Step& step = steps[step_id];
        const auto source = static_cast<std::uint32_t>(4 + 3 * step.back.z + step.back.y);
        Entrance entrance{
            shift_by(step.back), std::max(step.for_entering, step.for_leaving), static_cast<double>(step_id), {}};
        for (StepSet needed = step.needs_all; needed != 0; needed &= needed - 1)
            entrance.beside.push_back(shift_by(step.back + steps[std::countr_zero(needed)].offset));
        entrances_.at(source).push_back(std::move(entrance));
        other_rows_ |= source != own_row ? 1U << source : 0;
    }
}

void Cube::load(Place corner, const double* labels) {
    const std::int32_t first = std::max(-corner.x, 0);
    const std::int32_t end = std::min(graph_.size().x - corner.x, side);
    const CostPlane& costs = graph_.map().grid.costs();
    has_walls_ = false;
    each_place({1, side, side}, [&](Place row) {
        double* const own_labels = &labels_[at(row.y, row.z)];
        double* const own_costs = &costs_[at(row.y, row.z)];
        const Place start = corner + row + Place{first};
        const bool is_on_map = is_inside(start, graph_.size());
        if (!is_on_map || end - first < side) {
            std::fill_n(own_labels, side, HUGE_VAL);
            std::fill_n(own_costs, side, HUGE_VAL);
        }
        if (!is_on_map) return;
        const Cell cell = graph_.cell(start);
        const auto copy = [&](const auto* from, double* to) {
            // The usual count is named, for the compiler to turn into vector code.
            end - first == side ? copy_cells(from + cell, side, to) : copy_cells(from + cell, end - first, to + first);
        };
        copy(labels, own_labels);
        if (costs.floats() != nullptr) copy(costs.floats(), own_costs);
        if (costs.doubles() != nullptr) copy(costs.doubles(), own_costs);
        if (costs.empty()) std::fill(own_costs + first, own_costs + end, 1);
        std::uint64_t walls = ~graph_.usable().window(cell) & ((std::uint64_t{1} << (end - first)) - 1);
        has_walls_ = has_walls_ || walls != 0;
        for (; walls != 0; walls &= walls - 1) own_costs[first + std::countr_zero(walls)] = HUGE_VAL;
    });
}

// Calls `take(quarter, offers)` for each four cells of the row. An offer past a wall is NaN.
template <class Take>
void Cube::each_offer(std::ptrdiff_t row, const Entrance& entrance, Take take) const {
    const double* const before = &labels_[row + entrance.from];
    const double* const left = &costs_[row + entrance.from];
    const double* const entered = &costs_[row];
    const double rate = entrance.rate;
    const double share = entering_share_;
    if (has_walls_ && !entrance.beside.empty()) {
        Quarters paid{};
        for (const std::ptrdiff_t beside : entrance.beside)
            each_quarter([&](int i, int x) { paid[i] = paid[i] + Fetched(entered + x + beside).four; });
        each_quarter([&](int i, int /*x*/) { paid[i] = paid[i] * 0.0; });
        if (pays_for_leaving_) each_quarter([&](int i, int x) { paid[i] = paid[i] + Fetched(left + x).four; });
        each_quarter([&](int i, int x) {
            take(i, Fetched(before + x).four + (paid[i] + Fetched(entered + x).four * share) * rate);
        });
    } else if (pays_for_leaving_) {
        each_quarter([&](int i, int x) {
            take(i, Fetched(before + x).four + (Fetched(left + x).four + Fetched(entered + x).four * share) * rate);
        });
    } else {
        each_quarter([&](int i, int x) { take(i, Fetched(before + x).four + Fetched(entered + x).four * rate); });
    }
}

// A shortest path within a row never reverses, so neither direction waits for the other.
void Cube::lower_along(std::ptrdiff_t row) {
    double* const labels = &labels_[row];
    const double* const costs = &costs_[row];
    const double rate = entrances_[own_row].front().rate;
    const auto run_both_ways = [&](const auto& price) {
        double rightward = labels[0];
        double leftward = labels[side - 1];
        MAZEPATH_UNROLL
        for (std::int32_t x = 1, back = side - 2; x < side; ++x, --back) {
            labels[x] = rightward = std::min(labels[x], rightward + price(x - 1, x));
            labels[back] = leftward = std::min(labels[back], leftward + price(back + 1, back));
        }
    };
    if (pays_for_leaving_)
        return run_both_ways([&](int from, int to) { return (costs[from] + costs[to] * entering_share_) * rate; });
    run_both_ways([&](int /*from*/, int to) { return costs[to] * rate; });
}

bool Cube::relax_row(std::int32_t y, std::int32_t z, std::uint32_t sources) {
    const std::ptrdiff_t row = at(y, z);
    double* const labels = &labels_[row];
    Quarters best;
    each_quarter([&](int i, int x) { best[i] = Fetched(labels + x).four; });
    for (std::uint32_t left = sources & other_rows_; left != 0; left &= left - 1) {
        for (const Entrance& entrance : entrances_[std::countr_zero(left)])
            each_offer(row, entrance, [&](int i, const Four<double>& offers) { keep_lower(best[i], offers); });
    }
    // Infinity minus infinity is NaN, so only the cells that fell count.
    Four<double> fall{};
    each_quarter([&](int i, int x) { keep_lower(fall, best[i] - Fetched(labels + x).four); });
    if (fall[0] + fall[1] + fall[2] + fall[3] == 0 && (sources >> own_row & 1U) == 0) return false;
    each_quarter([&](int i, int x) { std::memcpy(labels + x, &best[i], sizeof best[i]); });
    lower_along(row);
    return true;
}

void Cube::note_lowered(std::int32_t y, std::int32_t z) {
    each_place({1, 3, 3}, [&](Place near) {
        waiting_[z + near.z][y + near.y] |= static_cast<std::uint16_t>(other_rows_ & 256U >> (3 * near.z + near.y));
    });
}

std::uint64_t Cube::relax(const Rows& lowered) {
    changed_ = {};
    each_place({1, side, side}, [&](Place row) {
        if ((lowered[row.z] >> row.y & 1U) != 0) waiting_[row.z + 1][row.y + 1] |= 1U << own_row;
    });
    std::uint64_t rows = 0;
    for (std::uint32_t order = 0, quiet = 0; quiet == 0; ++order) {
        quiet = 1;
        each_place({1, side, side}, [&](Place turn) {
            const std::int32_t y = (order + 1) / 2 % 2 == 0 ? turn.y : side - 1 - turn.y;
            const std::int32_t z = order % 2 == 0 ? turn.z : side - 1 - turn.z;
            const std::uint32_t sources = std::exchange(waiting_[z + 1][y + 1], 0);
            if (sources == 0) return;
            ++rows;
            if (!relax_row(y, z, sources)) return;
            note_lowered(y, z);
            changed_[z] |= 1U << y;
            quiet = 0;
        });
    }
    return rows;
}

std::array<double, Cube::side> Cube::step_ids(std::int32_t y, std::int32_t z, double no_step) const {
    const double* const own = labels(y, z);
    Quarters step_ids;
    each_quarter([&](int i, int /*x*/) { step_ids[i] = Four<double>{no_step, no_step, no_step, no_step}; });
    for (const std::vector<Entrance>& entrances : entrances_) {
        for (const Entrance& entrance : entrances) {
            each_offer(at(y, z), entrance, [&](std::ptrdiff_t i, const Four<double>& offers) {
                mark_where_equal(step_ids[i], entrance.step_id, offers, Fetched(own + 4 * i).four);
            });
        }
    }
    return std::bit_cast<std::array<double, side>>(step_ids);
}

}  // namespace mazepath::detail::search::graph
