// Where an agent may turn or stop, if it slides or if its straight runs have limits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::search::graph {

/// The agent has four moves, and the reverse of step i is step 3 - i. A run's length counts the steps on the grid since
/// the last turn. It is 0 at a start and after a link.
class StraightRuns {
public:
    explicit StraightRuns(const GridGraph& graph)
        : graph_(graph), slides_(graph.rules().given.slide), has_limits_(graph.rules().given.run.has_value()) {
        const auto [least, most] = graph.rules().given.run.value_or(RunLimits{});
        const auto on_grid = [&](double steps) {
            return static_cast<std::uint32_t>(std::min<double>(steps * steps_a_cell(graph.map().frame), unlimited));
        };
        least_ = on_grid(least);
        most_ = on_grid(most);
        if (!graph.rules().wraps() && std::cmp_greater_equal(most_, std::max(graph.size().x, graph.size().y)))
            most_ = unlimited;
    }

    [[nodiscard]] bool matter() const { return slides_ || has_limits_; }

    [[nodiscard]] bool may_end(Place place, std::uint32_t heading, std::uint32_t length) const {
        return length == 0 || (length >= least_ && (graph_.is_backward() || may_rest(place, heading)));
    }

    [[nodiscard]] StepSet steps_from(Place place, std::uint32_t heading, std::uint32_t length) const {
        StepSet steps = length > 0 && length < most_ ? StepSet{1} << heading : 0;
        if (!may_end(place, heading, length)) return steps;
        for (std::uint32_t step = 0; step < 4; ++step) {
            const bool is_turn = length == 0 || (step != heading && (step != 3 - heading || !has_limits_));
            // Travelling backward, a run begins where the agent comes to rest.
            if (is_turn && (!graph_.is_backward() || may_rest(place, 3 - step))) steps |= StepSet{1} << step;
        }
        return steps;
    }

    /// Whether a run of `length` may be followed by `rest` steps in the direction `next`, which end a run.
    [[nodiscard]] bool may_join(Place place, std::uint32_t heading, std::uint32_t length, std::uint32_t next,
                                std::uint32_t rest) const {
        if (rest == 0) return may_end(place, heading, length);
        const std::uint32_t whole = rest + (next == heading ? length : 0);
        return (steps_from(place, heading, length) >> next & 1U) != 0 && whole >= least_ && whole <= most_;
    }

    /// With no upper limit, all the runs that are long enough count as equally long.
    [[nodiscard]] std::uint32_t length_after(std::uint32_t length, bool goes_straight_on) const {
        return goes_straight_on ? std::min(length + 1, most_ == unlimited ? least_ : most_) : 1;
    }

private:
    static constexpr std::uint32_t unlimited = 1U << 31U;

    // Between thin walls, the next cell lies behind a doorway.
    [[nodiscard]] bool may_rest(Place place, std::uint32_t heading) const {
        if (!slides_) return true;
        const Place step = graph_.stencil().at(place).steps[heading].offset;
        const Place next = graph_.moved(place, step);
        const bool is_blocked =
            !graph_.is_usable(next) || (graph_.map().frame.thin_walls && !graph_.is_usable(next + step));
        return is_blocked && !graph_.is_doorway(place);
    }

    const GridGraph& graph_;
    bool slides_;
    bool has_limits_;
    std::uint32_t least_;
    std::uint32_t most_;
};

}  // namespace mazepath::detail::search::graph
