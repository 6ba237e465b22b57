// Multi-agent path finding (MAPF): paths for many agents at once, with no collisions.
//
// In each tick an agent makes one step or waits. No two agents share a cell or swap places. Every step must take the
// same time, so the default is four moves even on a map whose format implies eight. Rules under which steps differ, or
// under which an agent is larger than a cell, throw `UnsupportedError`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mazepath/control.hpp"
#include "mazepath/map.hpp"
#include "mazepath/result.hpp"

namespace mazepath {

inline constexpr std::size_t max_agents = 100'000;

/// With neither `seconds` nor `exact`, the work is bounded, and the plan is the same on every machine.
struct MapfOptions {
    /// Improves the plan until the call has taken this long. 0 gives the first plan that is found.
    std::optional<double> seconds{};
    /// Goes on until the plan is proved the cheapest, or until `seconds` or a bound on the work is reached.
    bool exact = false;
    /// About the most memory that the search may take.
    std::uint64_t max_bytes = 2'000'000'000;
    /// 0 means one for each core.
    unsigned threads = 0;
};

struct MapfPlan {
    /// `found`; `no_path` if it is proved that there is no plan; or `limit`. Under `MapfOptions::exact`, a plan that is
    /// not proved the cheapest has the status `limit`, and is still given.
    Status status = Status::no_path;
    /// For each agent, its cell at each tick until it arrives for good. It is empty if there is no plan.
    std::vector<std::vector<Place>> paths{};
    /// The sum of the arrival times, and the latest of them. Both are 0 if there is no plan.
    std::int64_t cost = 0;
    std::int64_t makespan = 0;
    /// No plan costs less than this.
    std::int64_t lower_bound = 0;
    /// Whether there is a plan whose cost equals the lower bound.
    bool exact = false;
    /// Unless the status is `found`, this says why.
    Message reason{};
};

/// Plans all the trips at once. An agent that has arrived for good stays on its goal.
///
/// Throws an `InputError` that names the agent if two agents have the same start or goal, if an end is off the map or
/// on a wall, or if an agent could not reach its goal even alone. Once there is a plan, `Control::stop`, or a `Stopped`
/// from `Control::progress`, ends the work with the best plan so far. Under `seconds`, progress is in milliseconds.
[[nodiscard]] MapfPlan mapf(const Map& map, std::span<const MapTrip> trips, const Rules& rules = {},
                            const MapfOptions& options = {}, const Control& control = {});

/// Moves the agents of a game one tick at a time, with no collisions. Between ticks, the map may be edited, and agents
/// and goals may change. The map must outlive the crowd, and only one thread may use a crowd at a time.
///
/// Agents are numbered from 0. An agent on its goal steps aside for others, and then returns. Agents with the same goal
/// gather around it. An agent waits while its goal cannot be reached, and steps out of a cell that became a wall.
class Crowd {
public:
    explicit Crowd(const Map& map, const Rules& rules = {});
    explicit Crowd(const Map&& map, const Rules& rules = {}) = delete;
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    /// Adds an agent, and returns its number. Throws `OutsideError`, `BlockedError` if the start is a wall or another
    /// agent's cell, or `InputError` past `max_agents`.
    std::size_t add(Place start, Place goal);
    /// The numbers of the later agents go down by one, as in a list. This and `set_goal` throw `InputError` if there is
    /// no such agent.
    void remove(std::size_t agent);
    /// The goal may be a wall for now, but not off the map.
    void set_goal(std::size_t agent, Place goal);

    /// Moves every agent by one step or not at all, and returns `places`. The result is the same on every machine.
    const std::vector<Place>& step();

    /// Each agent's cell, and each agent's goal.
    [[nodiscard]] const std::vector<Place>& places() const;
    [[nodiscard]] const std::vector<Place>& goals() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace mazepath
