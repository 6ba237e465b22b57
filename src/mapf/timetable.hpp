// Says which agent is on each node at each tick.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "mapf/path.hpp"

namespace mazepath::detail::mapf {

class Timetable {
public:
    /// The ticks for which one agent stays on a node.
    struct Stay {
        Tick first;
        Tick last;
        Agent agent;
        /// A search's scratch for the gap before this stay.
        std::uint32_t label = 0;
    };

    explicit Timetable(std::size_t nodes) : stays_(nodes) {}

    /// The path must collide with none that is here.
    void add(Agent agent, const Path& path) {
        each_stay(path, [&](Node node, Tick first, Tick last) {
            const std::size_t later = stays_from(node, first).size();
            stays_[node].insert(stays_[node].end() - static_cast<std::ptrdiff_t>(later), {first, last, agent});
        });
    }
    void remove(const Path& path) {
        each_stay(path, [&](Node node, Tick first, Tick /*last*/) {
            stays_[node].erase(stays_[node].end() - std::ssize(stays_from(node, first)));
        });
    }

    /// The stays on a node that last until this tick or later, in order. The last is `nobody`'s, and begins `never`.
    [[nodiscard]] std::span<Stay> stays_from(Node node, Tick tick) {
        std::vector<Stay>& stays = stays_[node];
        if (stays.empty()) stays.push_back({never, never, nobody});
        // This halving has no branch that depends on the stays.
        Stay* first = stays.data();
        for (std::size_t count = stays.size(); count > 1; count -= count / 2)
            first += count / 2 * static_cast<std::size_t>(first[count / 2 - 1].last < tick);
        return {first, stays.data() + stays.size()};
    }
    [[nodiscard]] Agent agent_at(Node node, Tick tick) {
        const Stay& stay = stays_from(node, tick).front();
        return stay.first <= tick ? stay.agent : nobody;
    }

    void clear_labels() {
        for (std::vector<Stay>& stays : stays_) {
            for (Stay& stay : stays) stay.label = 0;
        }
    }

private:
    template <class Visit>
    static void each_stay(const Path& path, const Visit& visit) {
        Tick first = 0;
        for (Tick tick = 0; tick < arrival(path); ++tick) {
            if (path[tick + 1] != path[tick]) visit(path[tick], std::exchange(first, tick + 1), tick);
        }
        visit(path.back(), first, never - 1);
    }

    std::vector<std::vector<Stay>> stays_;
};

}  // namespace mazepath::detail::mapf
