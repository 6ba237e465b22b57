// Relaxes a cube of a volume under six, 18 or 26 moves. Passes along each axis would take twice as long here.
//
// A row is lowered from the eight rows around it, all its cells at once, and then along itself. Only rows beside one
// that has changed are relaxed, in four orders in turn, until none is left.
#include <utility>

#include "search/sweep/entrance.hpp"
#include "search/sweep/relaxer.hpp"

namespace mazepath::detail::search::sweep {
namespace {

class CubeRelaxer final : public Relaxer {
public:
    CubeRelaxer(const graph::GridGraph& graph, Processor processor) : Relaxer(graph, cube, processor) {
        for (const Edges& edges : list_edges(graph.stencil())) {
            const auto source = static_cast<std::uint32_t>(own_row - 3 * edges.offset.z - edges.offset.y);
            by_source_.at(source).push_back(all_.emplace_back(edges, [](Place offset) { return cube.at(offset); }));
            other_rows_ |= source != own_row ? 1U << source : 0;
        }
    }

    Outcome relax(Lines lowered) override {
        each_place({1, cube.side, cube.side}, [&](Place row) {
            if (lowered.has_row(row)) waiting_[row.z + 1][row.y + 1] |= 1U << own_row;
        });
        return with_offers<cube, false>(all_, has_walls_, [&]<class Kind>(const Kind& /*all*/) {
            std::array<Kind, 9> offers;
            std::ranges::transform(by_source_, offers.begin(), [](const auto& entrances) { return Kind(entrances); });
            return run_on(processor_, [&] { return relax_waiting_rows(offers); });
        });
    }

    void find_flow(Lines wanted, Block& flow) const override {
        with_offers<cube, false>(all_, has_walls_, [&](auto offers) {
            run_on(processor_, [&] { offers.find_flow(costs.data(), cells_.data(), wanted, flow.data()); });
        });
    }

private:
    // The rows around a row are numbered in a square of three by three.
    static constexpr std::int32_t own_row = 4;

    template <class Offers>
    Outcome relax_waiting_rows(const Offers& offers) {
        Outcome outcome;
        for (std::uint32_t order = 0, quiet = 0; quiet == 0; ++order) {
            quiet = 1;
            each_place({1, cube.side, cube.side}, [&](Place turn) {
                const Place row{0, (order + 1) / 2 % 2 == 0 ? turn.y : cube.side - 1 - turn.y,
                                order % 2 == 0 ? turn.z : cube.side - 1 - turn.z};
                const std::uint32_t sources = std::exchange(waiting_[row.z + 1][row.y + 1], 0);
                if (sources == 0) return;
                ++outcome.work;
                if (!relax_row(offers, cube.at(row), sources)) return;
                each_place({1, 3, 3}, [&](Place near) {
                    waiting_[row.z + near.z][row.y + near.y] |=
                        static_cast<std::uint16_t>(other_rows_ & 256U >> (3 * near.z + near.y));
                });
                outcome.lowered |= {{~0U, 1U << row.y, 1U << row.z}};
                quiet = 0;
            });
        }
        // Eight rows take as long as one cell does in Dijkstra's algorithm, and loading and saving as long as 200 rows.
        return {outcome.lowered, (outcome.work + 200) / 8};
    }

    // Returns false if the row is as it was when steps were last taken from it.
    template <class Offers>
    bool relax_row(const Offers& offers, std::ptrdiff_t at, std::uint32_t sources) {
        double* const own = costs.data() + at;
        Row<cube> row(own);
        for (std::uint32_t left = sources & other_rows_; left != 0; left &= left - 1)
            offers[std::countr_zero(left)].lower(own, cells_.data() + at, at, row);
        if (row.store_lowered(own) == 0 && (sources >> own_row & 1U) == 0) return false;
        lower_along(own, cells_.data() + at);
        return true;
    }

    // A shortest path within a row never reverses, so neither direction waits for the other.
    void lower_along(double* own, const double* cells) const {
        const double rate = along_.rate;
        const auto run_both_ways = [&](const auto& price) {
            double rightward = own[0];
            double leftward = own[cube.side - 1];
            MAZEPATH_UNROLL
            for (std::int32_t x = 1, back = cube.side - 2; x < cube.side; ++x, --back) {
                own[x] = rightward = std::min(own[x], rightward + price(x - 1, x));
                own[back] = leftward = std::min(own[back], leftward + price(back + 1, back));
            }
        };
        if (along_.for_leaving == 0) return run_both_ways([&](int /*from*/, int to) { return cells[to] * rate; });
        run_both_ways([&, entering = along_.for_entering > 0 ? 1.0 : 0](int from, int to) {
            return (cells[from] + cells[to] * entering) * rate;
        });
    }

    graph::Step along_ = *std::ranges::find(graph_.stencil().at({}).steps, Place{1}, &graph::Step::offset);
    std::vector<Entrance> all_;
    std::array<std::vector<Entrance>, 9> by_source_;
    std::uint32_t other_rows_ = 0;
    // For each row and a ring around them, which rows of its square have been lowered since it was last relaxed.
    std::array<std::array<std::uint16_t, cube.side + 2>, cube.side + 2> waiting_{};
};

}  // namespace

std::unique_ptr<Relaxer> make_cube_relaxer(const graph::GridGraph& graph, Processor processor) {
    return std::make_unique<CubeRelaxer>(graph, processor);
}

}  // namespace mazepath::detail::search::sweep
