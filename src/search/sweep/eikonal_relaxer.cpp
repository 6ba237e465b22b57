// Relaxes a block for lines at any angle.
#include "search/sweep/edge_rates.hpp"
#include "search/sweep/eikonal_update.hpp"
#include "search/sweep/pass_relaxer.hpp"

namespace mazepath::detail::search::sweep {
namespace {

template <const Shape& shape>
class EikonalRelaxer final : public PassRelaxer {
public:
    EikonalRelaxer(const graph::GridGraph& graph, Processor processor)
        : PassRelaxer(graph, shape, processor),
          lengths_(graph.rules().grid.cell_size),
          edges_(list_edges(graph.stencil())) {
        measure_rows(0);
    }

    void load(Place origin) override {
        Relaxer::load(origin);
        first_row_ = origin.y;
        if (lengths_.vary_by_row()) measure_rows(origin.y);
    }

    // Of the steps to a lower cell that cut no corner, the flow is the one that loses least.
    void find_flow(Lines wanted, Block& flow) const override {
        run_on(processor_, [&] {
            each_place({1, shape.side, shape.floors}, [&](Place first) {
                if (wanted.has_row(first)) flow_of_row(first).store(&flow[first]);
            });
        });
    }

protected:
    Outcome sweep(Pass pass, Lines unswept) override {
        return run_widest_on(processor_, [&] {
            if constexpr (shape.axes == 3) {
                return sweep_volume(pass, unswept);
            } else {
                return pass.is_transposed() ? sweep_flat<true>(pass, unswept) : sweep_flat<false>(pass, unswept);
            }
        });
    }

private:
    using Numbers = std::array<double, shape.side>;

    // A neighbour's offset in its layer, and the least length of a line that depends on it.
    struct Reach {
        std::ptrdiff_t offset;
        double length;
    };

    void measure_rows(std::int32_t first) {
        const auto length = [&](std::int32_t row, Direction step) {
            return lengths_.row(first + row)[step] * lengths_.scale();
        };
        for (std::int32_t row = 0; row < shape.side; ++row) {
            for (const std::int32_t side : {0, 1}) {
                const std::int32_t upper = row + side - 1;
                along_rows_.at(side).set(row, {length(row, right), length(upper, down)});
                between_rows_.at(side).set(
                    row, {length(upper, down), (length(upper, right) + length(upper + 1, right)) / 2});
            }
        }
    }

    template <bool is_transposed>
    Outcome sweep_flat(Pass pass, Lines unswept) {
        const std::ptrdiff_t back = -pass.sign * shape.a_row;
        const Triangles& to_left = is_transposed ? along_rows_[0] : between_rows_.at(pass.sign > 0 ? 0 : 1);
        const Triangles& to_right = is_transposed ? along_rows_[1] : to_left;
        return lower_rows<shape>(pass, unswept, 1, [&](double* own, const double* cells, Place first) {
            const auto at = [&](std::ptrdiff_t x) { return Neighbour{own[back + x], cells[back + x]}; };
            return take_offers(own, [&](std::ptrdiff_t x) {
                const std::size_t row = is_transposed ? x : first.y;
                return lower(to_left.offer(row, cells[x], at(x), at(x - 1)),
                             to_right.offer(row, cells[x], at(x), at(x + 1)));
            });
        });
    }

    Outcome sweep_volume(Pass pass, Lines unswept) {
        const CellSize& size = graph_.rules().grid.cell_size;
        const std::array sides{size.x, size.y, size.z};
        const double column = sides.at(pass.is_transposed() ? 1 : 0);
        const double row = sides.at(pass.axis == 2 ? 1 : 2);
        const Tetrahedra by_columns(sides.at(pass.axis), column, row);
        const Tetrahedra by_rows(sides.at(pass.axis), row, column);
        const std::ptrdiff_t back = -pass.sign * (pass.axis == 2 ? shape.a_floor : shape.a_row);
        const std::ptrdiff_t a_row = pass.axis == 2 ? shape.a_row : shape.a_floor;
        const auto [face, by_column, corner] = by_columns.least_lengths();
        const double by_row = by_rows.least_lengths()[1];
        const std::array<Reach, 9> reaches{{{0, face},
                                            {-1, by_column},
                                            {1, by_column},
                                            {-a_row, by_row},
                                            {a_row, by_row},
                                            {-a_row - 1, corner},
                                            {1 - a_row, corner},
                                            {a_row - 1, corner},
                                            {a_row + 1, corner}}};
        return lower_rows<shape>(pass, unswept, 1, [&](double* own, const double* cells, Place /*first*/) {
            if (!may_fall(own, cells, back, reaches)) return 0U;
            const auto at = [&](std::ptrdiff_t x) { return Neighbour{own[back + x], cells[back + x]}; };
            Numbers best;
            std::copy_n(own, best.size(), best.begin());
            for (const std::ptrdiff_t sign : {-1, 1}) {
                by_columns.offer(cells, at, sign, a_row, best);
                by_rows.offer(cells, at, sign * a_row, 1, best);
            }
            return take_offers(own, [&](std::ptrdiff_t x) { return best[x]; });
        });
    }

    // A quick test of a row, since in most passes the wave comes from another side.
    static bool may_fall(const double* own, const double* cells, std::ptrdiff_t back,
                         const std::array<Reach, 9>& reaches) {
        std::int64_t falls = 0;
        for (std::ptrdiff_t x = 0; x < shape.side; ++x) {
            double cost = HUGE_VAL;
            double least = HUGE_VAL;
            for (const Reach& reach : reaches) cost = lower(cost, cells[back + reach.offset + x]);
            for (const Reach& reach : reaches)
                least = lower(least, own[back + reach.offset + x] + (cells[x] + cost) / 2 * reach.length);
            falls |= least < own[x] ? 1 : 0;
        }
        return falls != 0;
    }

    // A gain within the errors of rounding is ignored, or else it could go back and forth for long.
    template <class OfferAt>
    static std::uint32_t take_offers(double* own, OfferAt offer_at) {
        Numbers best;
        for (std::ptrdiff_t x = 0; x < shape.side; ++x) {
            const double offer = offer_at(x);
            best[x] = offer < own[x] * (1 - 0x1p-44) ? offer : own[x];
        }
        return Row<shape>(best.data()).store_lowered(own);
    }

    [[nodiscard]] Row<shape> flow_of_row(Place first) const {
        const double* const own = &costs[first];
        const double* const cells = &cells_[first];
        Row<shape> codes(Field::no_flow);
        Row<shape> least(HUGE_VAL);
        for (const Edges& edges : edges_) {
            const std::ptrdiff_t from = -shape.at(edges.offset);
            const double rate = edges.by_table[graph_.stencil().table_number({0, first_row_ + first.y})]->rate;
            Row<shape> offers(cells);
            for (const Place beside : std::span(edges.beside).first(has_walls_ ? edges.beside.size() : 0)) {
                offers.each([&, other = cells + shape.at(beside)](auto& four, auto x) {
                    four = four + Fetched(other + x).four * 0.0;
                });
            }
            offers.each([&](auto& four, auto x) {
                const Fetched before(own + from + x);
                four = before.four + (four + Fetched(cells + from + x).four) * rate;
                mark_unless_above(four, NAN, Fetched(own + x).four, before.four);
            });
            least.each([&](auto& four, auto x) { keep_lower(four, offers[x]); });
            codes.each([&, code = 1.0 * edges.flow](auto& four, auto x) {
                mark_unless_above(four, code, offers[x], least[x]);
            });
        }
        return codes;
    }

    StepLengths lengths_;
    std::vector<Edges> edges_;
    std::int32_t first_row_ = 0;
    // The triangles toward the row above, and those toward the row below.
    std::array<Triangles, 2> along_rows_{};
    std::array<Triangles, 2> between_rows_{};
};

}  // namespace

std::unique_ptr<Relaxer> make_eikonal_relaxer(const graph::GridGraph& graph, Processor processor) {
    if (graph.rules().fills_volume()) return std::make_unique<EikonalRelaxer<cube>>(graph, processor);
    return std::make_unique<EikonalRelaxer<square>>(graph, processor);
}

}  // namespace mazepath::detail::search::sweep
