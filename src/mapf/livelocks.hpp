// Gets the agents of a crowd past each other where PIBT alone would push them back and forth for ever, as in a maze.
#pragma once

#include "mapf/goal_tables.hpp"

namespace mazepath::detail::mapf {

class LivelockBreaker {
public:
    /// The arguments must outlive it.
    LivelockBreaker(const Roadmap& roadmap, const GoalTables& tables) : roadmap_(roadmap), tables_(tables) {}

    /// Call it in each tick, once the tables are updated for this version of the map. If an agent has long come no
    /// nearer to its goal, this plans for that agent and its nearest neighbours with LaCAM, and sets their moves.
    void watch(std::span<Traveller> travellers, std::uint64_t version);

private:
    void plan_for(std::span<Traveller* const> group) const;

    const Roadmap& roadmap_;
    const GoalTables& tables_;
    Tick ticks_to_wait_ = 0;
};

}  // namespace mazepath::detail::mapf
