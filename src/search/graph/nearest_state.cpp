#include "search/graph/nearest_state.hpp"

#include <algorithm>
#include <bit>

#include "map/cost_limit.hpp"

namespace mazepath::detail::search::graph {

NearestState::NearestState(const DistanceBound& distance_bound, std::span<const Place> goals)
    : distance_bound_(distance_bound), boxes_(goals.empty() ? 0 : 2 * std::bit_ceil(goals.size())) {
    std::vector<Place> sorted(goals.begin(), goals.end());
    if (!goals.empty()) build(1, sorted);
}

void NearestState::show(Slot slot, Place place, double cost) {
    const double distance = boxes_.empty() ? HUGE_VAL : distance_below(1, place, with_tolerance(least_));
    if (distance > with_tolerance(least_)) return;
    if (with_tolerance(distance) < least_ || cost < best_cost_) {
        best_ = slot;
        best_cost_ = cost;
    }
    least_ = std::min(least_, distance);
}

// NOLINTNEXTLINE(misc-no-recursion): the tree is balanced
void NearestState::build(std::size_t node, std::span<Place> goals) {
    boxes_[node] = distance_bound_.extent(goals);
    const Place size = boxes_[node].high - boxes_[node].low;
    if (size == Place{}) return;
    const auto axis = std::ranges::max({&Place::x, &Place::y, &Place::z}, {}, [&](auto one) { return size.*one; });
    const std::size_t half = goals.size() / 2;
    std::ranges::nth_element(goals, goals.begin() + static_cast<std::ptrdiff_t>(half), {}, axis);
    build(2 * node, goals.first(half));
    build(2 * node + 1, goals.subspan(half));
}

// The distance to the nearest goal under a node, or any number above `bound` if it is above that.
// NOLINTNEXTLINE(misc-no-recursion)
double NearestState::distance_below(std::size_t node, Place place, double bound) const {
    const double to_box = distance_bound_.distance(boxes_[node], place);
    if (to_box > bound || boxes_[node].low == boxes_[node].high) return to_box;
    const bool is_second_nearer =
        distance_bound_.distance(boxes_[2 * node + 1], place) < distance_bound_.distance(boxes_[2 * node], place);
    const std::size_t nearer = 2 * node + (is_second_nearer ? 1 : 0);
    const double first = distance_below(nearer, place, bound);
    return std::min(first, distance_below(nearer ^ 1U, place, std::min(bound, first)));
}

}  // namespace mazepath::detail::search::graph
