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

private:
    using Numbers = std::array<double, shape.side>;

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

    Outcome sweep(Pass pass, Lines unswept) override {
        return run_widest_on(processor_, [&] {
            if constexpr (shape.axes == 3) {
                return sweep_volume(pass, unswept);
            } else {
                return pass.is_transposed() ? sweep_flat<true>(pass, unswept) : sweep_flat<false>(pass, unswept);
            }
        });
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
        const std::array lengths = by_columns.least_lengths();
        return lower_rows<shape>(pass, unswept, 1, [&](double* own, const double* cells, Place /*first*/) {
            const auto at = [&](std::ptrdiff_t x) { return Neighbour{own[back + x], cells[back + x]}; };
            // In most passes the wave comes from another side.
            std::int64_t may_gain = 0;
            for (std::ptrdiff_t x = 0; x < shape.side; ++x) {
                const auto least_of = [&](std::ptrdiff_t one, std::ptrdiff_t other, double Neighbour::*number) {
                    return lower(lower(HUGE_VAL, at(x + one).*number), at(x + other).*number);
                };
                const auto value_of = [&](std::ptrdiff_t one, std::ptrdiff_t other) {
                    return std::min(at(x + one).value, at(x + other).value);
                };
                const double corner = std::min(value_of(a_row - 1, a_row + 1), value_of(-a_row - 1, 1 - a_row));
                const double rate = (cells[x] + lower(at(x).cost, lower(least_of(-1, 1, &Neighbour::cost),
                                                                        least_of(-a_row, a_row, &Neighbour::cost)))) /
                                    2;
                const double corner_rate =
                    lower(rate, (cells[x] + lower(least_of(a_row - 1, a_row + 1, &Neighbour::cost),
                                                  least_of(-a_row - 1, 1 - a_row, &Neighbour::cost))) /
                                    2);
                const double least = lower(lower(at(x).value + rate * lengths[0], corner + corner_rate * lengths[2]),
                                           lower(value_of(-1, 1) + rate * lengths[1],
                                                 value_of(-a_row, a_row) + rate * by_rows.least_lengths()[1]));
                may_gain |= least < own[x] ? 1 : 0;
            }
            if (may_gain == 0) return 0U;
            Numbers best;
            std::copy_n(own, best.size(), best.begin());
            for (const std::ptrdiff_t sign : {-1, 1}) {
                by_columns.offer(cells, at, sign, a_row, best);
                by_rows.offer(cells, at, sign * a_row, 1, best);
            }
            return take_offers(own, [&](std::ptrdiff_t x) { return best[x]; });
        });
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
        Numbers least;
        Row<shape> codes(Field::no_flow);
        least.fill(HUGE_VAL);
        for (const Edges& edges : edges_) {
            const std::ptrdiff_t from = -shape.at(edges.offset);
            const double rate = edges.by_table[graph_.stencil().table_number({0, first_row_ + first.y})]->rate;
            const double code = edges.flow;
            Numbers offers;
            for (std::ptrdiff_t x = 0; x < shape.side; ++x)
                offers[x] = own[from + x] + (cells[from + x] + cells[x]) * rate;
            for (const Place beside : std::span(edges.beside).first(has_walls_ ? edges.beside.size() : 0)) {
                for (std::ptrdiff_t x = 0; x < shape.side; ++x) offers[x] += 0 * cells[shape.at(beside) + x];
            }
            for (std::ptrdiff_t x = 0; x < shape.side; ++x) offers[x] += own[from + x] < own[x] ? 0 : NAN;
            for (std::ptrdiff_t x = 0; x < shape.side; ++x) least[x] = lower(least[x], offers[x]);
            codes.each([&](auto& four, auto x) {
                mark_unless_above(four, code, Fetched(&offers[x]).four, Fetched(&least[x]).four);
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
