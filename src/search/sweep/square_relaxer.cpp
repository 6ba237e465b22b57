// Relaxes a square block under any stencil whose steps stay on their floor.
#include "search/sweep/entrance.hpp"
#include "search/sweep/pass_relaxer.hpp"

namespace mazepath::detail::search::sweep {
namespace {

class SquareRelaxer final : public PassRelaxer {
public:
    SquareRelaxer(const graph::GridGraph& graph, Processor processor)
        : PassRelaxer(graph, square, processor), rates_(graph) {
        transposed_rates_.reserve(rates_.edges().size());
        for (const Edges& edges : rates_.edges()) {
            all_.emplace_back(edges, [](Place offset) { return square.at(offset); });
            // A step is taken by the pass along which it goes farthest, and a diagonal one by two.
            const auto [x, y, z] = edges.offset;
            if (std::abs(x) >= std::abs(y)) add_to({0, x > 0 ? 1 : -1}, edges);
            if (std::abs(y) >= std::abs(x)) add_to({1, y > 0 ? 1 : -1}, edges);
        }
    }

    void load(Place origin) override {
        if (rates_.update(origin, processor_)) {
            for (auto& [rates, transpose] : transposed_rates_) rates->transpose_into(transpose, processor_);
        }
        Relaxer::load(origin);
    }

    // Three rows take as long as one cell does in Dijkstra's algorithm, or four rows with four moves. Loading and
    // saving take as long as 150 rows.
    Outcome relax(Lines lowered) override {
        const Outcome outcome = PassRelaxer::relax(lowered);
        return {outcome.lowered,
                (outcome.work + (graph_.rules().uses_heights() ? 450 : 150)) / (all_.size() > 4 ? 3 : 4)};
    }

    void find_flow(Lines wanted, Block& flow) const override {
        with_fastest(all_, [&](auto offers) {
            run_on(processor_, [&] { offers.find_flow(costs.data(), cells_.data(), wanted, flow.data()); });
            return Outcome{};
        });
    }

protected:
    Outcome sweep(Pass pass, Lines unswept) override {
        const std::int32_t reach = pass.turned(graph_.stencil().reach()).y;
        return with_fastest(by_pass_.at(pass.number()), [&](auto offers) {
            const auto lower_row = [=](double* own, const double* cells, Place first) {
                Row<square> row(own);
                offers.lower(own, cells, square.at(first), row);
                return row.store_lowered(own);
            };
            return run_on(processor_, [=, this] { return lower_rows<square>(pass, unswept, reach, lower_row); });
        });
    }

private:
    void add_to(Pass pass, const Edges& edges) {
        Entrance& entrance = by_pass_.at(pass.number()).emplace_back(edges, [&](Place offset) {
            return square.at(pass.turned(offset));
        });
        if (edges.rates && pass.is_transposed())
            entrance.rates = transposed_rates_.emplace_back(&*edges.rates, Block(square, NAN)).second.data();
    }

    template <class Work>
    Outcome with_fastest(std::span<const Entrance> entrances, Work work) const {
        return all_[0].rates != nullptr ? with_offers<square, true>(entrances, has_walls_, work)
                                        : with_offers<square, false>(entrances, has_walls_, work);
    }

    EdgeRates rates_;
    std::vector<std::pair<const Block*, Block>> transposed_rates_;
    std::array<std::vector<Entrance>, 4> by_pass_;
    std::vector<Entrance> all_;
};

}  // namespace

std::unique_ptr<Relaxer> make_square_relaxer(const graph::GridGraph& graph, Processor processor) {
    return std::make_unique<SquareRelaxer>(graph, processor);
}

}  // namespace mazepath::detail::search::sweep
