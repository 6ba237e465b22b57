// A game's pathfinding: 1,000 soldiers and boats run errands on a Tiled level whose doors open and shut. No two
// soldiers collide, and no two boats. The boats pass under the bridges.
#pragma once

#include <algorithm>
#include <array>
#include <mazepath/mazepath.hpp>
#include <random>
#include <vector>

namespace army {

enum Tile : std::uint8_t { grass = 1, road, forest, water, wall, bridge, open_door, shut_door };

class Army {
public:
    explicit Army(mazepath::Map& level)
        : level_(level), troops_{raise("1-2=1,6-7=1,else=wall", 850), raise("4=1,6=1,else=wall", 150)} {
        for (const mazepath::Place cell : troops_[0].ground) {
            if (level.tile(cell) == open_door) doors_.push_back(cell);
        }
    }

    void play_tick() {
        if (++tick_ % 60 == 0) swing_doors();
        for (auto& [crowd, ground] : troops_) {
            const std::vector<mazepath::Place>& places = crowd.step();
            for (std::size_t unit = 0; unit < places.size(); ++unit) {
                if (places[unit] != crowd.goals()[unit]) continue;
                ++arrivals_;
                crowd.set_goal(unit, ground[random_() % ground.size()]);
            }
        }
    }

    [[nodiscard]] const std::vector<mazepath::Place>& soldiers() const { return troops_[0].crowd.places(); }
    [[nodiscard]] const std::vector<mazepath::Place>& boats() const { return troops_[1].crowd.places(); }
    [[nodiscard]] int arrivals() const { return arrivals_; }

private:
    // The units of one kind, and the cells to which they can be sent.
    struct Troop {
        mazepath::Crowd crowd;
        std::vector<mazepath::Place> ground;
    };

    Troop raise(const char* tile_costs, std::size_t units) {
        const mazepath::Rules rules{.tile_costs = tile_costs};
        const mazepath::MapSolver solver(level_, rules);
        Troop troop{mazepath::Crowd(level_, rules), {}};
        // The northern bridge is on the ground of both kinds.
        for (const auto& reached : solver.reach({.starts = {{70, 27}}})) troop.ground.push_back(reached.place);
        const auto random_cell = [&] { return troop.ground[random_() % troop.ground.size()]; };
        while (troop.crowd.places().size() < units) {
            const mazepath::Place start = random_cell();
            if (std::ranges::count(troop.crowd.places(), start) == 0) troop.crowd.add(start, random_cell());
        }
        return troop;
    }

    // The doors of the left and the right half take turns. Both crowds see the edits at their next step.
    void swing_doors() {
        for (const mazepath::Place door : doors_)
            level_.set_tile(door, (2 * door.x < level_.size().x) == (tick_ % 120 == 0) ? shut_door : open_door);
    }

    mazepath::Map& level_;
    std::mt19937 random_{1};
    std::array<Troop, 2> troops_;
    std::vector<mazepath::Place> doors_;
    int tick_ = 0;
    int arrivals_ = 0;
};

}  // namespace army
