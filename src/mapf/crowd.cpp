// A crowd's agents and their priorities. Each tick is one step of PIBT.
#include <algorithm>
#include <utility>

#include "mapf/livelocks.hpp"
#include "mapf/pibt.hpp"
#include "mazepath/mapf.hpp"

namespace mazepath {

using namespace detail::mapf;

class Crowd::State {
public:
    State(const Map& map, const Rules& rules) : roadmap_(map, rules) { catch_up(); }

    std::size_t add(Place start, Place goal) {
        catch_up();
        const std::size_t agent = places.size();
        if (agent == max_agents) {
            throw InputError(Message{"a crowd has at most " + std::to_string(max_agents) + " agents"},
                             ErrorCode::too_large);
        }
        const Traveller added{roadmap_.usable_node_of("start", start, agent), roadmap_.node_of("goal", goal, agent)};
        if (const auto other = std::ranges::find(places, start); other != places.end()) {
            throw BlockedError(roadmap_.about("start", start, agent) +=
                               {" is the cell of ", Message::Agent{static_cast<std::size_t>(other - places.begin())}});
        }
        travellers_.push_back(added);
        places.push_back(start);
        goals.push_back(goal);
        order_.push_back(static_cast<Agent>(agent));
        return agent;
    }

    void remove(std::size_t agent) {
        require_agent(agent);
        const auto erase_from = [&](auto&... lists) { (lists.erase(lists.begin() + agent), ...); };
        erase_from(travellers_, places, goals);
        std::erase(order_, agent);
        for (Agent& other : order_) other -= static_cast<Agent>(other > agent);
    }

    void set_goal(std::size_t agent, Place goal) {
        require_agent(agent);
        if (goal == goals[agent]) return;
        travellers_[agent] = {travellers_[agent].node, roadmap_.node_of("goal", goal, agent)};
        goals[agent] = goal;
    }

    void step() {
        catch_up();
        tables_.update(travellers_, version_);
        breaker_.watch(travellers_, version_);
        std::vector<Node> nodes(travellers_.size());
        std::ranges::transform(travellers_, nodes.begin(), &Traveller::node);
        const std::vector<const DistanceTable*> tables = tables_to_follow(nodes);
        std::stable_partition(order_.begin(), order_.end(), [&](Agent agent) { return tables[agent] != nullptr; });
        pibt_.begin(nodes, tables);
        if (!fix_planned_moves() || !pibt_.finish(order_)) {
            for (Traveller& traveller : travellers_) traveller.planned.clear();
            pibt_.begin(nodes, tables);
            std::ignore = pibt_.finish(order_);
        }
        for (Agent agent = 0; agent < nodes.size(); ++agent) {
            travellers_[agent].node = pibt_.to()[agent];
            places[agent] = roadmap_.place(pibt_.to()[agent]);
        }
        std::stable_partition(order_.begin(), order_.end(), [&](Agent agent) { return places[agent] != goals[agent]; });
    }

    std::vector<Place> places;
    std::vector<Place> goals;

private:
    void require_agent(std::size_t agent) const {
        if (agent < places.size()) return;
        throw InputError(
            Message{"there is no ", Message::Agent{agent}, " in a crowd of " + std::to_string(places.size())});
    }

    void catch_up() { version_ += static_cast<std::uint64_t>(roadmap_.catch_up()); }

    // Returns false if a new wall or another plan is in the way.
    bool fix_planned_moves() {
        for (Agent agent = 0; agent < travellers_.size(); ++agent) {
            Traveller& one = travellers_[agent];
            if (one.planned.empty()) continue;
            const Node to = one.planned.back();
            one.planned.pop_back();
            const bool is_open =
                to == one.node ? roadmap_.is_usable(to) : std::ranges::count(roadmap_.next(one.node), to) > 0;
            if (!is_open || !pibt_.fix(agent, to)) return false;
        }
        return true;
    }

    // An agent gets no table, and so rests, if it has no way to its goal. It also rests if it has joined a gathering
    // around its goal and has no free step toward that.
    [[nodiscard]] std::vector<const DistanceTable*> tables_to_follow(std::vector<Node> taken) const {
        std::vector<const DistanceTable*> tables(taken.size());
        std::ranges::sort(taken);
        for (const auto& [goal, target] : tables_.by_goal()) {
            const DistanceTable& table = target.table;
            const Tick gathering = room_around_goal(table, target.agents.size() * 5 / 4);
            for (const Agent agent : target.agents) {
                const Node node = travellers_[agent].node;
                const auto is_progress = [&](Node to) {
                    return table[to] < table[node] &&
                           (table[node] > gathering || !std::ranges::binary_search(taken, to));
                };
                if (table[node] == 0 || std::ranges::any_of(roadmap_.next(node), is_progress)) tables[agent] = &table;
            }
        }
        return tables;
    }

    // The distance from the goal within which there are so many nodes.
    [[nodiscard]] Tick room_around_goal(const DistanceTable& table, std::size_t nodes) const {
        std::vector<Node> ring{table.goal()};
        Tick distance = 0;
        for (std::size_t room = 1; room < nodes && !ring.empty(); room += ring.size()) {
            ++distance;
            for (const Node inner : std::exchange(ring, {})) {
                roadmap_.previous().each(inner, [&](Node node) {
                    if (table[node] == distance && std::ranges::count(ring, node) == 0) ring.push_back(node);
                });
            }
        }
        return distance;
    }

    Roadmap roadmap_;
    std::uint64_t version_ = 0;
    GoalTables tables_{roadmap_};
    LivelockBreaker breaker_{roadmap_, tables_};
    Pibt pibt_{roadmap_};
    std::vector<Traveller> travellers_;
    // The agents by priority: those that have travelled longest come first.
    std::vector<Agent> order_;
};

Crowd::Crowd(const Map& map, const Rules& rules) : state_(std::make_unique<State>(map, rules)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

std::size_t Crowd::add(Place start, Place goal) { return state_->add(start, goal); }

void Crowd::remove(std::size_t agent) { state_->remove(agent); }

void Crowd::set_goal(std::size_t agent, Place goal) { state_->set_goal(agent, goal); }

const std::vector<Place>& Crowd::step() {
    state_->step();
    return places();
}

const std::vector<Place>& Crowd::places() const { return state_->places; }

const std::vector<Place>& Crowd::goals() const { return state_->goals; }

}  // namespace mazepath
