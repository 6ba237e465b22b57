// Which start each cell of a field at any angle belongs to. Following the flow would bend the borders toward the axes.
//
// The wave reaches a cell from its lower neighbour along each axis, in proportion to the slope along that axis. Those
// neighbours vote with these weights. Each cell also passes on how clear its own vote was, so that a border keeps its
// place within a cell.
#include <algorithm>

#include "search/eikonal/eikonal_field.hpp"

namespace mazepath::detail::search::eikonal {
namespace {

class Voting {
public:
    Voting(const sweep::Wave& wave, const Field& field)
        : wave_(wave), field_(field), sources_(field.costs.size(), Field::no_source), margins_(field.costs.size(), 1) {}

    std::vector<std::int32_t> run() {
        for (auto source = static_cast<std::int32_t>(wave_.starts.size()); source-- > 0;) {
            const std::size_t at = index(wave_.starts[source]);
            if (wave_.start_cost(source) == field_.costs[at]) sources_[at] = source;
        }
        std::vector<Place> waiting;
        each_place(size_, [&](Place cell) {
            if (cell.x == 0) wave_.budget.poll();
            if (field_.flow[index(cell)] != Field::no_flow) waiting.push_back(cell);
            while (!waiting.empty()) {
                const std::optional<Place> undecided = decide(waiting.back());
                undecided ? waiting.push_back(*undecided) : waiting.pop_back();
            }
        });
        return std::move(sources_);
    }

private:
    struct Vote {
        Place cell;
        double weight;
    };

    [[nodiscard]] std::size_t index(Place cell) const { return index_of(cell, size_); }
    [[nodiscard]] double cost_at(Place cell) const {
        return is_inside(cell, size_) ? field_.costs[index(cell)] : HUGE_VAL;
    }

    // Returns a voter whose own source must be decided first, if there is one.
    std::optional<Place> decide(Place cell) {
        const std::size_t at = index(cell);
        if (sources_[at] != Field::no_source) return std::nullopt;
        const std::array sides{rows_.row(cell.y)[right] * rows_.scale(), rows_.row(cell.y)[down] * rows_.scale(),
                               wave_.graph.rules().grid.cell_size.z};
        std::array<Vote, 3> all{};
        std::size_t count = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Place step = unit_steps[axis];
            const Place lower = cost_at(cell - step) <= cost_at(cell + step) ? cell - step : cell + step;
            const double fall = field_.costs[at] - cost_at(lower);
            if (fall > 0) all[count++] = {lower, fall / (sides[axis] * sides[axis])};
        }
        if (count == 0) all[count++] = {cell + field_.step(field_.flow[at], at), 1};
        const std::span votes = std::span(all).first(count);
        double total = 0;
        for (const Vote& vote : votes) {
            if (sources_[index(vote.cell)] == Field::no_source) return vote.cell;
            total += vote.weight;
        }
        std::pair<double, std::int32_t> best{HUGE_VAL, 0};
        for (const Vote& candidate : votes) {
            const std::int32_t source = sources_[index(candidate.cell)];
            double against = 0;
            for (const Vote& vote : votes)
                against += vote.weight * margins_[index(vote.cell)] * (sources_[index(vote.cell)] == source ? -1 : 1);
            best = std::min(best, {against, source});
        }
        sources_[at] = best.second;
        margins_[at] = static_cast<float>(std::max(-best.first / total, 1e-6));
        return std::nullopt;
    }

    const sweep::Wave& wave_;
    const Field& field_;
    Place size_ = field_.size();
    StepLengths rows_{wave_.graph.rules().grid.cell_size};
    std::vector<std::int32_t> sources_;
    std::vector<float> margins_;
};

}  // namespace

std::vector<std::int32_t> upwind_sources(const sweep::Wave& wave, const Field& field) {
    return Voting(wave, field).run();
}

}  // namespace mazepath::detail::search::eikonal
