// The distance tables of a crowd, which follow its goals and the edits of its map. Agents with one goal share a table.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "mapf/distance_table.hpp"

namespace mazepath::detail::mapf {

struct Traveller {
    Node node;
    Node goal;
    /// The version of the map on which it was last found to have no way to its goal, or 0.
    std::uint64_t stranded_at = 0;
    /// The nearest that it has been to its goal, and the ticks that it has since spent off its goal.
    Tick nearest = never;
    Tick stalled = 0;
    /// The moves that are planned for it, with the next one last.
    Path planned{};
};

class GoalTables {
public:
    struct Target {
        DistanceTable table;
        /// The version of the map that the table is for, or 0.
        std::uint64_t version = 0;
        std::vector<Agent> agents;
    };

    explicit GoalTables(const Roadmap& roadmap) : roadmap_(roadmap), maker_(roadmap) {}

    /// Makes a table at once for each new goal, and for each agent that has left its band. Of the tables that an edit
    /// has outdated it renews only a few, so that no tick takes long. The other agents keep their old routes meanwhile.
    void update(std::span<Traveller> travellers, std::uint64_t version);
    [[nodiscard]] const std::map<Node, Target>& by_goal() const { return targets_; }

private:
    std::size_t renew(Target& target, std::span<Traveller> travellers, std::uint64_t version);

    const Roadmap& roadmap_;
    TableMaker maker_;
    std::map<Node, Target> targets_;
};

}  // namespace mazepath::detail::mapf
