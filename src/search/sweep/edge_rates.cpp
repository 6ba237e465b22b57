// The loops over a row are plain, so that compilers turn them into vector code.
#include "search/sweep/edge_rates.hpp"

#include <algorithm>

namespace mazepath::detail::search::sweep {
namespace {

void bar_row(double* MAZEPATH_RESTRICT rates, const double* before, const double* after, graph::Slopes slopes) {
    for (std::int32_t x = 0; x < square.side; ++x) rates[x] = slopes.allow(before[x], after[x]) ? rates[x] : NAN;
}

using Numbers = std::array<double, square.side>;

graph::Paces<square.side> paces_between(const double* before, const double* after, double length) {
    // A price that overflowed would pass for a forbidden step. A sum with such a pace is so high that the sweep is
    // rejected.
    constexpr double highest_power = 100;
    Numbers rises;
    for (std::size_t x = 0; x < rises.size(); ++x) rises[x] = after[x] - before[x];
    return {rises, length, highest_power};
}

// `pace_at(x)` gives the pace of a step.
template <class PaceAt>
void set_paced_row(const Numbers& unpaced, double* MAZEPATH_RESTRICT rates, PaceAt pace_at) {
    for (std::size_t x = 0; x < unpaced.size(); ++x) rates[x] = unpaced[x] * pace_at(x);
}

}  // namespace

std::vector<Edges> list_edges(const graph::Stencil& stencil) {
    const std::span tables = stencil.tables();
    std::vector<Edges> list;
    for (std::size_t number = 0; number < tables.size(); ++number) {
        for (const graph::Step& step : tables[number].steps) {
            auto edges = std::ranges::find(list, step.offset, &Edges::offset);
            if (edges == list.end()) {
                edges = list.insert(edges, {step.offset, std::vector<const graph::Step*>(tables.size()), &step,
                                            stencil.flow_code(Place{} - step.offset)});
            }
            edges->by_table[number] = &step;
        }
    }
    std::ranges::sort(list, std::greater(), &Edges::flow);
    for (Edges& edges : list) {
        const graph::Step& step = *edges.step;
        for (graph::StepSet needed = step.needs_all | step.needs_one; needed != 0; needed &= needed - 1) {
            const Place cell = tables[0].steps[std::countr_zero(needed)].offset - step.offset;
            (step.crosses != 0 ? edges.crossed : edges.beside).push_back(cell);
        }
    }
    return list;
}

EdgeRates::EdgeRates(const graph::GridGraph& graph)
    : graph_(graph), slopes_(graph), edges_(list_edges(graph.stencil())) {
    if (graph.stencil().tables().size() == 1 && !slopes_.matter() && graph.map().rest.arrows.empty()) return;
    for (Edges& edges : edges_) edges.rates.emplace(square, NAN);
}

bool EdgeRates::update(Place origin, Processor processor) {
    // A tile's side is even, so hexagons lie alike in every block.
    const bool are_alike =
        !slopes_.matter() && graph_.map().rest.arrows.empty() && graph_.rules().grid.cell_size.rows.empty();
    if (std::exchange(is_set_, true) && are_alike) return false;
    if (!edges_[0].rates) return false;
    origin_ = origin;
    run_widest_on(processor, [&] {
        if (slopes_.matter()) load_heights();
        for (auto edges = edges_.begin(); edges != edges_.end(); ++edges) {
            const auto reverse = std::ranges::find(edges_, Place{} - edges->offset, &Edges::offset);
            if (!graph_.rules().given.hiking) {
                set_unpaced(*edges);
            } else if (reverse > edges) {
                set_paced(*edges, reverse != edges_.end() ? *reverse->rates : unused_);
            }
            if (slopes_.has_limits()) bar_steep_steps(*edges);
        }
    });
    if (!graph_.map().rest.arrows.empty()) bar_arrows();
    return true;
}

// Calls `visit(first cell, the rates before any pace, the length of the steps)` for each row of the block.
template <class Visit>
void EdgeRates::each_row(const Edges& edges, Visit visit) const {
    Numbers rates{};
    double length = edges.step->length;
    const auto rate_into = [&](Place cell) {
        const graph::Step* const step = edges.by_table[graph_.stencil().table_number(origin_ + cell - edges.offset)];
        if (step != nullptr) length = step->length;
        return step != nullptr ? step->rate : NAN;
    };
    for (Place row; row.y < square.side; ++row.y) {
        if (row.y == 0 || edges.by_table.size() > 1) {
            // The steps of hexagons may differ between odd and even columns.
            const double even = rate_into(row);
            const double odd = rate_into(row + Place{1});
            for (std::size_t x = 0; x < rates.size(); x += 4) store_four(Four<double>{even, odd, even, odd}, &rates[x]);
        }
        visit(row, rates, length);
    }
}

void EdgeRates::set_unpaced(Edges& edges) const {
    each_row(edges, [&](Place row, const Numbers& rates, double /*length*/) {
        Row<square>(rates.data()).store(&(*edges.rates)[row]);
    });
}

// A step and its reverse share most of the work.
void EdgeRates::set_paced(Edges& edges, Block& reverse) const {
    each_row(edges, [&](Place row, const Numbers& rates, double length) {
        const double* const first = &heights_[row - edges.offset];
        const double* const last = &heights_[row];
        const auto set = [&](auto there, auto back) {
            set_paced_row(rates, &(*edges.rates)[row], there);
            set_paced_row(rates, &reverse[row - edges.offset], back);
        };
        if (edges.crossed.empty()) {
            const graph::Paces paces = paces_between(first, last, length);
            return set([&](std::size_t x) { return paces.there(x); }, [&](std::size_t x) { return paces.back(x); });
        }
        const double* const one = &heights_[row + edges.crossed[0]];
        const double* const other = &heights_[row + edges.crossed[1]];
        Numbers middle;
        for (std::size_t x = 0; x < middle.size(); ++x) middle[x] = one[x] / 2 + other[x] / 2;
        const graph::Paces before = paces_between(first, middle.data(), length / 2);
        const graph::Paces after = paces_between(middle.data(), last, length / 2);
        set([&](std::size_t x) { return (before.there(x) + after.there(x)) / 2; },
            [&](std::size_t x) { return (before.back(x) + after.back(x)) / 2; });
    });
}

void EdgeRates::bar_arrows() {
    const std::string& arrows = graph_.map().rest.arrows;
    each_place(square.size(), [&](Place cell) {
        const char arrow =
            is_inside(origin_ + cell, graph_.size()) ? arrows[index_of(origin_ + cell, graph_.size())] : ' ';
        if (arrow == ' ') return;
        for (Edges& edges : edges_) {
            if (!graph::follows_arrow(graph_, arrow, edges.offset))
                (*edges.rates)[graph_.is_backward() ? cell : cell + edges.offset] = NAN;
        }
    });
}

// Cells off the map keep old heights, which do no harm, since no step leads there.
void EdgeRates::load_heights() {
    const Place first{std::max(-origin_.x, 0), std::max(-origin_.y, 0)};
    const Place end{std::min(graph_.size().x - origin_.x, square.side),
                    std::min(graph_.size().y - origin_.y, square.side)};
    for (Place row = first; row.y < end.y; ++row.y) slopes_.prefetch_row(origin_ + row, end.x - first.x);
    for (Place row = first; row.y < end.y; ++row.y) slopes_.copy_row(origin_ + row, end.x - first.x, &heights_[row]);
}

void EdgeRates::bar_steep_steps(Edges& edges) const {
    const auto bar_between = [&](Place from, Place to) {
        for (Place row; row.y < square.side; ++row.y)
            bar_row(&(*edges.rates)[row], &heights_[row + from], &heights_[row + to], slopes_);
    };
    bar_between(Place{} - edges.offset, {});
    for (const Place crossed : edges.crossed) {
        bar_between(Place{} - edges.offset, crossed);
        bar_between(crossed, {});
    }
}

}  // namespace mazepath::detail::search::sweep
