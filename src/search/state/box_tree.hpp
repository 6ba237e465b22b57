// A k-d tree of boxes, which finds the distance to the nearest of many places without measuring most of them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "mazepath/place.hpp"

namespace mazepath::detail::search::inline state {

/// A box of places. Both corners are included.
struct Extent {
    Place low;
    Place high;

    void include(const Extent& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)};
    }
};

class BoxTree {
public:
    /// Holds `position(item)` for each item. There must be at least one.
    template <class Item, class Position>
    BoxTree(std::span<const Item> items, Position position) : boxes_(2 * std::bit_ceil(items.size())) {
        std::vector<Place> places(items.size());
        std::ranges::transform(items, places.begin(), position);
        build(1, places);
    }

    /// The distance to the nearest place, or any number above `bound` if every place is further than that.
    /// `measure(box)` gives the distance to a box.
    template <class Measure>
    [[nodiscard]] double least_distance(double bound, const Measure& measure) const {
        return least_under(1, measure(boxes_[1]), bound, measure);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): the tree is balanced
    void build(std::size_t node, std::span<Place> places) {
        Extent& box = boxes_[node] = {places.front(), places.front()};
        for (const Place place : places) box.include({place, place});
        const Place size = box.high - box.low;
        if (size == Place{}) return;
        constexpr std::array axes{&Place::x, &Place::y, &Place::z};
        const auto axis = std::ranges::max(axes, {}, [&](auto one) { return size.*one; });
        std::ranges::nth_element(places, places.begin() + std::ssize(places) / 2, {}, axis);
        build(2 * node, places.first(places.size() / 2));
        build(2 * node + 1, places.subspan(places.size() / 2));
    }

    template <class Measure>
    // NOLINTNEXTLINE(misc-no-recursion)
    [[nodiscard]] double least_under(std::size_t node, double to_box, double bound, const Measure& measure) const {
        if (to_box > bound || boxes_[node].low == boxes_[node].high) return to_box;
        const std::array to_child{measure(boxes_[2 * node]), measure(boxes_[2 * node + 1])};
        const std::size_t nearer = to_child[1] < to_child[0] ? 1 : 0;
        const std::size_t other = 1 - nearer;
        const double first = least_under(2 * node + nearer, to_child[nearer], bound, measure);
        return std::min(first, least_under(2 * node + other, to_child[other], std::min(bound, first), measure));
    }

    // The children of node i are 2i and 2i + 1. A leaf's box holds one place.
    std::vector<Extent> boxes_;
};

}  // namespace mazepath::detail::search::inline state
