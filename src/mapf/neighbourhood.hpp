// Chooses a few agents that may do better if they are planned again together: a delayed agent, and those in its way.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "mapf/instance.hpp"
#include "mapf/timetable.hpp"

namespace mazepath::detail::mapf {

class Neighbourhood {
public:
    /// The timetable holds the paths. All the arguments must outlive it.
    Neighbourhood(const Instance& instance, const std::vector<Path>& paths, Timetable& timetable, Random& random)
        : instance_(instance), paths_(paths), timetable_(timetable), random_(random) {}

    /// The agents, in the order in which to plan them. The result is valid until the next call.
    [[nodiscard]] std::span<const Agent> choose();

    [[nodiscard]] Tick delay(Agent agent) const { return arrival(paths_[agent]) - instance_.alone(agent); }

private:
    [[nodiscard]] Agent delayed_agent();
    void add(Agent agent);
    void add_those_on_goal(Agent agent);
    void add_those_on_walk(Agent agent);

    const Instance& instance_;
    const std::vector<Path>& paths_;
    Timetable& timetable_;
    Random& random_;
    std::vector<Agent> agents_;
    std::size_t size_ = 0;
};

}  // namespace mazepath::detail::mapf
