#include "mapf/mutexes.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {

std::optional<Barriers> Mutexes::find_barriers(const Path& one, const Path& other, Tick collision,
                                               std::size_t most_pairs, Effort& effort) {
    steps_left_ = most_pairs;
    Tick tick = collision;
    while (tick < std::min(arrival(one), arrival(other)) &&
           are_mutex(one_.find(one[tick + 1], tick + 1), other_.find(other[tick + 1], tick + 1)))
        ++tick;
    std::optional<Barriers> barriers;
    if (tick > collision && steps_left_ > 0) {
        const std::uint32_t others_own = other_.find(other[tick], tick);
        std::vector<std::uint32_t> ones = one_.states_at(tick);
        std::erase_if(ones, [&](std::uint32_t state) { return !are_mutex(state, others_own); });
        barriers = {tick, {}};
        for (const std::uint32_t state : ones) barriers->nodes[0].push_back(one_.node(state));
        for (const std::uint32_t state : other_.states_at(tick)) {
            if (std::ranges::all_of(ones, [&](std::uint32_t own) { return are_mutex(own, state); }))
                barriers->nodes[1].push_back(other_.node(state));
        }
    }
    effort.spend(most_pairs - steps_left_);
    return barriers;
}

// Depth-first search for a way back to both starts. Once the steps are used up, an unknown pair counts as not mutex.
bool Mutexes::are_mutex(std::uint32_t one, std::uint32_t other) {
    struct Visit {
        std::uint32_t one;
        std::uint32_t other;
        std::size_t tried = 0;

        [[nodiscard]] std::uint64_t key() const { return std::uint64_t{one} << 32U | other; }
    };
    if (one_.node(one) == other_.node(other)) return true;
    if (const auto found = known_.find(Visit{one, other}.key()); found != known_.end()) return found->second;
    std::vector<Visit> stack{{one, other}};
    while (!stack.empty() && stack.back().one != 0) {
        if (steps_left_ == 0) return false;
        --steps_left_;
        Visit& visit = stack.back();
        const std::span ones = one_.steps_to(visit.one);
        const std::span others = other_.steps_to(visit.other);
        if (visit.tried == ones.size() * others.size()) {
            known_[visit.key()] = true;
            stack.pop_back();
            continue;
        }
        const Visit before{ones[visit.tried / others.size()].from, others[visit.tried % others.size()].from};
        ++visit.tried;
        const bool is_swap =
            one_.node(before.one) == other_.node(visit.other) && other_.node(before.other) == one_.node(visit.one);
        if (is_swap || one_.node(before.one) == other_.node(before.other)) continue;
        const auto found = known_.find(before.key());
        if (found != known_.end() && !found->second) break;
        if (found == known_.end()) stack.push_back(before);
    }
    for (const Visit& visit : stack) known_[visit.key()] = false;
    return stack.empty();
}

}  // namespace mazepath::detail::mapf
