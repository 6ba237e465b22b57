#include "search/costs/estimator.hpp"

namespace mazepath::detail::search::costs {

Estimator::Estimator(const Search& search)
    : least_cost_(search.terrain.costs().range().low),
      lengths_(&search.terrain.lengths()),
      moves_(search.terrain.rules().moves),
      box_(search.goals.box()),
      landmarks_(search.landmarks) {
    if (landmarks_ == nullptr) return;
    quantum_ = landmarks_->quantum;
    lowest_.fill(Landmarks::far);
    // A mark that falls on the way says something only where steps cost the same both ways.
    highest_.fill(search.terrain.shares().from == search.terrain.shares().to ? 0 : Landmarks::far);
    for (const Point goal : search.goals.points()) {
        for (std::size_t i = 0; i < landmarks_->lanes; ++i) {
            lowest_[i] = std::min(lowest_[i], landmarks_->of(goal)[i]);
            highest_[i] = std::max(highest_[i], landmarks_->of(goal)[i]);
        }
    }
}

}  // namespace mazepath::detail::search::costs
