#include "mapf/lazy_cbs.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {
namespace {

bool needs(const Path& path, const Permit& permit) {
    if (permit.is_lasting)
        return std::find(path.begin() + std::min(permit.tick, arrival(path)), path.end(), permit.node) != path.end();
    return node_at(path, permit.tick) == permit.node &&
           (permit.from == no_node || node_at(path, permit.tick - 1) == permit.from);
}

}  // namespace

LazyCbs::LazyCbs(const Instance& instance, std::uint64_t bytes)
    : instance_(instance),
      bytes_(bytes),
      delays_(solver_, instance.size()),
      paths_(instance.size()),
      permits_(instance.size()),
      needed_(instance.size()) {
    for (Agent agent = 0; agent < instance.size(); ++agent) mdds_.emplace_back(instance, agent);
}

void LazyCbs::run(std::vector<Path>& best, std::int64_t& lower_bound, Effort& effort) {
    const std::int64_t alone = instance_.cost_alone();
    const std::int64_t upper_bound = cost_of(best);
    while (lower_bound < upper_bound && !effort.is_spent()) {
        effort.spend(1 + instance_.size() / 8);
        if (solver_.conflicts() >= next_restart_) {
            next_restart_ = solver_.conflicts() + 100;
            solver_.restart();
        }
        solver_.propagate(effort);
        if (delays_.assume_next()) {
            lower_bound = std::max(lower_bound, alone + delays_.lower_bound());
            continue;
        }
        Agent agent = 0;
        while (agent < instance_.size() && !effort.is_spent() && repair_path(agent, effort)) ++agent;
        if (agent < instance_.size()) continue;
        if (collisions_.empty()) {
            best = std::vector(paths_);
            return;
        }
        branch(effort);
    }
}

// Gives the agent a path that has its permits and no more than its assigned delay. If there is none, it tells the
// solver why, and returns false.
bool LazyCbs::repair_path(Agent agent, Effort& effort) {
    const Tick delay = delays_.least(agent);
    const Tick latest = instance_.alone(agent) + delay;
    const auto is_denied = [&](Literal literal) { return solver_.is_false(literal); };
    if (!paths_[agent].empty() && arrival(paths_[agent]) <= latest && std::ranges::none_of(needed_[agent], is_denied))
        return true;

    std::vector<Permit> denied;
    std::ranges::copy_if(permits_[agent], std::back_inserter(denied), is_denied, &Permit::literal);
    std::stable_partition(denied.begin(), denied.end(), [](const Permit& permit) { return permit.is_lasting; });
    // An agent that may not be on its goal at some tick arrives after that.
    const auto tick_on_goal = [&](const Permit& permit) {
        return permit.node == instance_.goals[agent] && permit.from == no_node ? permit.tick : -1;
    };
    if (const auto last = std::ranges::max_element(denied, {}, tick_on_goal);
        last != denied.end() && tick_on_goal(*last) >= latest) {
        solver_.add_clause({last->literal, delays_.at_least(agent, last->tick + 1 - instance_.alone(agent))});
        return false;
    }
    std::vector<Literal> clause;
    mdds_[agent].allow(bytes_left());
    if (Path path = mdds_[agent].find_path(delay, denied, paths_, clause, effort); !path.empty()) {
        set_path(agent, std::move(path), effort);
        return true;
    }
    clause.push_back(delays_.at_least(agent, delay + 1));
    solver_.add_clause(std::move(clause), true);
    return false;
}

void LazyCbs::set_path(Agent agent, Path path, Effort& effort) {
    needed_[agent].clear();
    for (const Permit& permit : permits_[agent]) {
        if (needs(path, permit)) needed_[agent].push_back(permit.literal);
    }
    std::erase_if(collisions_, [&](const PairCollision& old) { return old.one == agent || old.other == agent; });
    for (Agent other = 0; other < instance_.size(); ++other) {
        if (other == agent || paths_[other].empty()) continue;
        if (const Collision collision = first_collision(path, paths_[other]); collision.tick != never)
            collisions_.push_back({std::min(agent, other), std::max(agent, other), collision});
    }
    effort.spend(permits_[agent].size() / 8 + instance_.size() * path.size() / 32);
    paths_[agent] = std::move(path);
}

// A new permit may have consequences, so the decision waits until every collision has its permits.
void LazyCbs::branch(Effort& effort) {
    bool is_ready = true;
    for (PairCollision& collision : collisions_) {
        if (!collision.permits.empty()) continue;
        if (!effort.is_spent()) make_permits(collision, effort);
        is_ready = false;
    }
    if (!is_ready) return;
    std::vector<Literal> choices(collisions_.size());
    std::ranges::transform(collisions_, choices.begin(), [&](const PairCollision& collision) {
        return *std::ranges::find_if_not(collision.permits, [&](Literal literal) { return solver_.is_true(literal); });
    });
    const Literal chosen = std::ranges::max(choices, {}, [&](Literal literal) { return solver_.activity(literal); });
    solver_.decide(solver_.was_true(chosen) ? chosen : ~chosen);
    effort.spend(choices.size() / 4);
}

void LazyCbs::make_permits(PairCollision& found, Effort& effort) {
    const auto [tick, is_swap] = found.collision;
    // An agent that has arrived bars its goal for good, which settles all later collisions there at once.
    for (const auto& [parked, passing] : {std::pair{found.one, found.other}, {found.other, found.one}}) {
        if (!is_swap && arrival(paths_[parked]) <= tick)
            found.permits.push_back(permit(passing, {{}, instance_.goals[parked], tick, no_node, true}));
    }
    add_barriers(found, effort);
    for (const Agent agent : {found.one, found.other}) {
        const Path& path = paths_[agent];
        found.permits.push_back(
            permit(agent, {{}, node_at(path, tick), tick, is_swap ? node_at(path, tick - 1) : no_node}));
    }
    effort.spend(8);
}

// The search for barriers gets more time the more often the two agents have collided.
void LazyCbs::add_barriers(PairCollision& found, Effort& effort) {
    const std::array agents{found.one, found.other};
    Rivals& rivals =
        rivals_.try_emplace({found.one, found.other}, Rivals{{mdds_[found.one], mdds_[found.other]}}).first->second;
    const auto is_crossed = [&](const std::array<Literal, 2>& permits) {
        return std::ranges::count(needed_[found.one], permits[0]) > 0 &&
               std::ranges::count(needed_[found.other], permits[1]) > 0;
    };
    if (const auto old = std::ranges::find_if(rivals.barriers, is_crossed); old != rivals.barriers.end())
        return found.permits.push_back(old->front());
    const std::optional<Barriers> barriers = rivals.mutexes.find_barriers(
        paths_[found.one], paths_[found.other], found.collision.tick, 2000 * ++rivals.collisions, effort);
    if (!barriers) return;
    const std::array literals{solver_.add_variable(), solver_.add_variable()};
    for (const std::size_t side : {0, 1}) {
        for (const Node node : barriers->nodes[side])
            permits_[agents[side]].push_back({literals[side], node, barriers->tick});
        needed_[agents[side]].push_back(literals[side]);
    }
    solver_.add_clause({~literals[0], ~literals[1]});
    rivals.barriers.push_back(literals);
    found.permits.push_back(literals[0]);
}

// The literal of a permit, which is made with its clauses when it is first asked for.
Literal LazyCbs::permit(Agent agent, const Permit& wanted) {
    std::vector<Holder>& holders = holders_[{std::min(wanted.node, wanted.from), wanted.tick,
                                             std::max(wanted.node, wanted.from), wanted.is_lasting}];
    const auto is_own = [&](const Holder& holder) { return holder.agent == agent && holder.node == wanted.node; };
    if (const auto own = std::ranges::find_if(holders, is_own); own != holders.end()) return own->literal;
    const Literal literal = solver_.add_variable();
    if (wanted.is_lasting) {
        const auto owner =
            static_cast<Agent>(std::ranges::find(instance_.goals, wanted.node) - instance_.goals.begin());
        solver_.add_clause({~literal, delays_.at_least(owner, wanted.tick + 1 - instance_.alone(owner))});
    } else {
        for (const Holder& holder : holders) solver_.add_clause({~literal, ~holder.literal});
    }
    holders.push_back({agent, wanted.node, literal});
    permits_[agent].push_back(wanted);
    permits_[agent].back().literal = literal;
    needed_[agent].push_back(literal);
    return literal;
}

std::uint64_t LazyCbs::bytes_left() const {
    std::uint64_t used = solver_.bytes() + 200 * holders_.size();
    for (const Mdd& mdd : mdds_) used += mdd.bytes();
    for (const auto& [pair, rivals] : rivals_) used += rivals.mutexes.bytes();
    if (used > bytes_) throw OverBudget();
    return bytes_ - used;
}

}  // namespace mazepath::detail::mapf
