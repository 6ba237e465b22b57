// Each tick of a crowd is one step of PIBT. The rest of this file keeps the distance tables up to date.
#include <algorithm>
#include <map>
#include <utility>

#include "mapf/pibt.hpp"
#include "mazepath/mapf.hpp"

namespace mazepath {

using namespace detail::mapf;

class Crowd::State {
public:
    State(const Map& map, const Rules& rules) : roadmap_(map, rules) { catch_up(); }

    std::size_t add(Place start, Place goal) {
        catch_up();
        const std::size_t agent = nodes_.size();
        if (agent == max_agents) {
            throw InputError(Message{"a crowd has at most " + std::to_string(max_agents) + " agents"},
                             ErrorCode::too_large);
        }
        const Node node = roadmap_.usable_node_of("start", start, agent);
        const Node goal_node = roadmap_.node_of("goal", goal, agent);
        if (const auto other = std::ranges::find(nodes_, node); other != nodes_.end()) {
            throw BlockedError(roadmap_.about("start", start, agent) +=
                               {" is the cell of ", Message::Agent{static_cast<std::size_t>(other - nodes_.begin())}});
        }
        travellers_.push_back({target_for(goal_node)});
        nodes_.push_back(node);
        places.push_back(start);
        goals.push_back(goal);
        order_.push_back(static_cast<Agent>(agent));
        return agent;
    }

    void remove(std::size_t agent) {
        require_agent(agent);
        const auto erase_from = [&](auto&... lists) { (lists.erase(lists.begin() + agent), ...); };
        erase_from(travellers_, nodes_, places, goals);
        std::erase(order_, agent);
        for (Agent& other : order_) other -= static_cast<Agent>(other > agent);
    }

    void set_goal(std::size_t agent, Place goal) {
        require_agent(agent);
        if (goal == goals[agent]) return;
        travellers_[agent] = {target_for(roadmap_.node_of("goal", goal, agent))};
        goals[agent] = goal;
    }

    void step() {
        catch_up();
        update_tables();
        const std::vector<bool> rests = find_resting();
        std::vector<const DistanceTable*> tables(nodes_.size());
        for (Agent agent = 0; agent < nodes_.size(); ++agent) {
            if (!rests[agent] || distance(agent) == 0) tables[agent] = &travellers_[agent].target->table;
        }
        std::ranges::stable_partition(order_, [&](Agent agent) { return !rests[agent]; });
        pibt_.begin(nodes_, tables);
        std::ignore = pibt_.finish(order_);
        nodes_ = pibt_.to();
        std::ranges::transform(nodes_, places.begin(), [&](Node node) { return roadmap_.place(node); });
        std::ranges::stable_partition(order_, [&](Agent agent) { return distance(agent) != 0; });
    }

    std::vector<Place> places;
    std::vector<Place> goals;

private:
    // After an edit, each tick renews tables of about so many bytes. The other agents keep their old routes meanwhile.
    static constexpr std::size_t bytes_a_tick = 1U << 20U;
    static constexpr std::uint64_t bytes_for_tables = 1'000'000'000;

    // What the agents with one goal share.
    struct Target {
        DistanceTable table;
        // The version of the map that the table is for, or 0.
        std::uint64_t version = 0;
        std::vector<Agent> agents;
    };
    using Targets = std::map<Node, Target>;
    struct Traveller {
        Target* target;
        // The version of the map on which it was last found to have no way to its goal.
        std::uint64_t stranded_at = 0;
    };

    Target* target_for(Node goal) { return &targets_[goal]; }
    [[nodiscard]] Tick distance(Agent agent) const { return travellers_[agent].target->table[nodes_[agent]]; }

    void require_agent(std::size_t agent) const {
        if (agent < nodes_.size()) return;
        throw InputError(
            Message{"there is no ", Message::Agent{agent}, " in a crowd of " + std::to_string(nodes_.size())});
    }

    void catch_up() { version_ += static_cast<std::uint64_t>(roadmap_.catch_up()); }

    // A table is made at once for a new goal, and for an agent that is outside its band. After an edit the oldest are
    // renewed first.
    void update_tables() {
        for (auto& [goal, target] : targets_) target.agents.clear();
        for (Agent agent = 0; agent < nodes_.size(); ++agent) travellers_[agent].target->agents.push_back(agent);
        std::erase_if(targets_, [](const auto& entry) { return entry.second.agents.empty(); });
        std::vector<Targets::value_type*> outdated;
        for (auto& entry : targets_) {
            const Target& target = entry.second;
            const auto has_strayed = [&](Agent agent) {
                return distance(agent) == never && travellers_[agent].stranded_at != target.version;
            };
            if (target.version == 0 || (!target.table.is_whole() && std::ranges::any_of(target.agents, has_strayed)))
                renew(entry);
            if (target.version != version_) outdated.push_back(&entry);
        }
        std::ranges::stable_sort(outdated, {}, [](const auto* entry) { return entry->second.version; });
        for (std::size_t i = 0, bytes = 0; i < outdated.size() && bytes < bytes_a_tick; ++i)
            bytes += renew(*outdated[i]);
    }

    std::size_t renew(Targets::value_type& entry) {
        auto& [goal, target] = entry;
        std::vector<Node> starts;
        for (const Agent agent : target.agents) starts.push_back(nodes_[agent]);
        const std::size_t most = blocks_within(roadmap_, bytes_for_tables, nodes_.size());
        target.table = maker_.make(goal, starts, {Coverage::narrow * starts.size(), most * starts.size()});
        target.version = version_;
        for (const Agent agent : target.agents) {
            const bool is_stranded = distance(agent) == never && roadmap_.is_usable(nodes_[agent]);
            travellers_[agent].stranded_at = is_stranded ? version_ : 0;
        }
        return target.table.bytes();
    }

    // An agent rests where it has no way to its goal, and where it is near enough and has no free step toward it.
    [[nodiscard]] std::vector<bool> find_resting() const {
        std::vector<bool> rests(nodes_.size());
        std::vector<Node> taken = nodes_;
        std::ranges::sort(taken);
        for (const auto& [goal, target] : targets_) {
            const Tick near_enough = reach_of_gathering(target);
            for (const Agent agent : target.agents) {
                const Tick left = distance(agent);
                const auto is_no_use = [&, &table = target.table](Node to) {
                    return table[to] >= left || (left <= near_enough && std::ranges::binary_search(taken, to));
                };
                rests[agent] =
                    roadmap_.is_usable(nodes_[agent]) && std::ranges::all_of(roadmap_.next(nodes_[agent]), is_no_use);
            }
        }
        return rests;
    }

    // The distance from the goal within which its agents have room, and a little to spare.
    [[nodiscard]] Tick reach_of_gathering(const Target& target) const {
        std::vector<Node> ring{target.table.goal()};
        Tick reach = 0;
        for (std::size_t room = 1; room < target.agents.size() * 5 / 4 && !ring.empty(); room += ring.size()) {
            ++reach;
            for (const Node inner : std::exchange(ring, {})) {
                roadmap_.previous().each(inner, [&](Node node) {
                    if (target.table[node] == reach && std::ranges::count(ring, node) == 0) ring.push_back(node);
                });
            }
        }
        return reach;
    }

    Roadmap roadmap_;
    std::uint64_t version_ = 0;
    TableMaker maker_{roadmap_};
    Pibt pibt_{roadmap_};
    Targets targets_;
    std::vector<Traveller> travellers_;
    std::vector<Node> nodes_;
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
