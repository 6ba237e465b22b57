// A*'s heuristic on weighted terrain: a lower bound on the cost from a cell to the goals.
#pragma once

#include <algorithm>
#include <array>

#include "search/state/search.hpp"

namespace mazepath::detail::search::costs {

class Estimator {
public:
    explicit Estimator(const Search& search)
        : least_cost_(search.terrain.costs().range().low),
          lengths_(&search.terrain.lengths()),
          moves_(search.terrain.rules().moves),
          box_(search.goals.box()),
          landmarks_(search.landmarks) {
        if (landmarks_ == nullptr) return;
        quantum_ = landmarks_->quantum;
        lowest_.fill(Landmarks::far);
        // A mark that falls along a path gives a bound only where steps cost the same both ways.
        highest_.fill(search.terrain.shares().from == search.terrain.shares().to ? 0 : Landmarks::far);
        for (const Point goal : search.goals.points()) {
            for (std::size_t i = 0; i < landmarks_->lanes; ++i) {
                lowest_[i] = std::min(lowest_[i], landmarks_->of(goal)[i]);
                highest_[i] = std::max(highest_[i], landmarks_->of(goal)[i]);
            }
        }
    }

    /// `p` must be on the grid.
    [[nodiscard]] double operator()(Point p) const {
        const double over_cheapest_cells = least_cost_ * lengths_->least(box_.gap(p), moves_);
        return landmarks_ == nullptr ? over_cheapest_cells : std::max(over_cheapest_cells, by_landmarks(p));
    }

private:
    using Marks = std::array<Landmarks::Mark, Landmarks::most_lanes>;

    // The loop is plain so that compilers turn it into vector code.
    [[nodiscard]] double by_landmarks(Point p) const {
        const Landmarks::Mark* const marks = landmarks_->of(p);
        const auto excess = [](Landmarks::Mark a, Landmarks::Mark b) {
            return static_cast<Landmarks::Mark>(std::max(a, b) - b);
        };
        Landmarks::Mark most = 0;
        for (std::size_t i = 0; i < landmarks_->lanes; ++i) {
            most = std::max(most, std::max(excess(lowest_[i], marks[i]), excess(marks[i], highest_[i])));
        }
        // Both marks were rounded down, from sums that were rounded too.
        return (most - 1.01) * quantum_;
    }

    double least_cost_;
    const StepLengths* lengths_;
    Moves moves_;
    Box box_;
    const Landmarks* landmarks_;
    double quantum_ = 0;
    // The lowest and highest mark of any goal, in each lane.
    Marks lowest_{};
    Marks highest_{};
};

}  // namespace mazepath::detail::search::costs
