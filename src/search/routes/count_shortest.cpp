// Counts the shortest routes without listing them.
//
// The routes to a cell are the sum of those to the cells before it. Every shortest route reaches a given
// cell after the same number of steps, so the counts advance a step at a time, and only two layers of them
// are ever held. O(cells × digits).
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/pages.hpp"
#include "search/routes/goal_distances.hpp"

namespace mazepath::detail::search::routes {

namespace {

// A whole number of any size that can only be added to and printed.
class BigCount {
public:
    explicit BigCount(std::uint32_t value) : limbs_{value} {}

    BigCount& operator+=(const BigCount& other) {
        if (limbs_.size() < other.limbs_.size()) limbs_.resize(other.limbs_.size());
        std::uint64_t carry = 0;
        for (std::size_t i = 0; i < limbs_.size(); ++i) {
            const std::uint64_t sum = limbs_[i] + (i < other.limbs_.size() ? other.limbs_[i] : 0) + carry;
            carry = sum >= base ? 1 : 0;
            limbs_[i] = sum - carry * base;
        }
        if (carry != 0) limbs_.push_back(carry);
        return *this;
    }

    [[nodiscard]] std::string decimal() const {
        std::string text = std::to_string(limbs_.back());
        // Adding the base keeps a limb's leading zeros.
        for (std::size_t i = limbs_.size() - 1; i-- > 0;) text += std::to_string(base + limbs_[i]).substr(1);
        return text;
    }

private:
    // A power of ten, so that printing needs no division.
    static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

    // The least significant first.
    std::vector<std::uint64_t> limbs_;
};

}  // namespace

std::string count_shortest(const GoalDistances& distances, const Control& control) {
    struct Arrival {
        Point cell;
        Steps taken;
        BigCount routes;
    };
    BigCount total(0);
    std::vector<Arrival> layer;
    for (const Point start : distances.starts()) {
        if (distances.is_on_shortest(start, {})) layer.push_back({start, {}, BigCount(1)});
    }
    if (layer.empty()) return "0";

    // A cell's position in its layer, from 1.
    const ZeroPages<std::uint32_t> places(distances.size());
    std::uint64_t cells = 0;
    for (std::vector<Arrival> next; !layer.empty(); layer = std::exchange(next, {})) {
        for (const auto& [cell, taken, routes] : layer) {
            if (++cells % 16384 == 0) control.poll(cells, distances.size());
            if (distances.is_goal(cell)) total += routes;
            for (DirectionSet steps = distances.steps_from(cell); steps != 0;) {
                const Direction direction = take_first(steps);
                const Point neighbour = cell + directions[direction];
                if (!distances.is_on_shortest(neighbour, taken.plus(direction))) continue;
                std::uint32_t& place = places[distances.index(neighbour)];
                if (place == 0) {
                    next.push_back({neighbour, taken.plus(direction), routes});
                    place = static_cast<std::uint32_t>(next.size());
                } else {
                    next[place - 1].routes += routes;
                }
            }
        }
    }
    return total.decimal();
}

}  // namespace mazepath::detail::search::routes
