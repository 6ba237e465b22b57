#include "mapf/neighbourhood.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {

std::span<const Agent> Neighbourhood::choose() {
    size_ = 2 + random_.below(5);
    agents_.assign(1, delayed_agent());
    add_those_on_goal(agents_[0]);
    for (int walk = 0; walk < 10 && agents_.size() < size_; ++walk)
        add_those_on_walk(agents_[walk == 0 ? 0 : random_.below(agents_.size())]);
    random_.shuffle(std::span(agents_).subspan(1));
    return agents_;
}

// The most delayed of a few that are drawn at random.
Agent Neighbourhood::delayed_agent() {
    Agent best = random_.below(instance_.size());
    for (Agent draws = 1; draws < 3 || (delay(best) == 0 && draws < instance_.size()); ++draws) {
        if (const Agent other = random_.below(instance_.size()); delay(other) > delay(best)) best = other;
    }
    return best;
}

void Neighbourhood::add(Agent agent) {
    if (agent != nobody && agents_.size() < size_ && std::ranges::count(agents_, agent) == 0) agents_.push_back(agent);
}

// An agent cannot arrive for good until the last of the others has crossed its goal.
void Neighbourhood::add_those_on_goal(Agent agent) {
    const std::span stays = timetable_.stays_from(instance_.goals[agent], instance_.alone(agent));
    std::for_each(stays.rbegin(), stays.rend(), [&](const Timetable::Stay& stay) { add(stay.agent); });
}

// A random walk that leaves the agent's path at some tick, and that would arrive earlier if nobody were in the way.
void Neighbourhood::add_those_on_walk(Agent agent) {
    const Path& path = paths_[agent];
    const DistanceTable& distances = instance_.tables[agent];
    const Tick latest = arrival(path) - static_cast<Tick>(delay(agent) > 0);
    auto tick = static_cast<Tick>(random_.below(path.size()));
    for (Node node = path[tick]; tick < latest && agents_.size() < size_; ++tick) {
        Node chosen = no_node;
        std::uint32_t choices = 0;
        const auto offer = [&](Node to) {
            if (tick + 1 + distances[to] <= latest && random_.below(++choices) == 0) chosen = to;
        };
        offer(node);
        std::ranges::for_each(instance_.roadmap.next(node), offer);
        if (chosen == no_node) return;
        add(timetable_.agent_at(chosen, tick + 1));
        if (const Agent ahead = timetable_.agent_at(chosen, tick); ahead == timetable_.agent_at(node, tick + 1))
            add(ahead);
        node = chosen;
    }
}

}  // namespace mazepath::detail::mapf
