#include "mapf/pibt.hpp"

#include <algorithm>
#include <utility>

namespace mazepath::detail::mapf {

void Pibt::begin(std::span<const Node> from, std::span<const DistanceTable* const> tables) {
    for (std::size_t agent = 0; agent < to_.size(); ++agent) {
        users_[from_[agent]] = {};
        if (to_[agent] != no_node) users_[to_[agent]] = {};
    }
    tables_ = tables;
    from_.assign(from.begin(), from.end());
    to_.assign(from.size(), no_node);
    for (Agent agent = 0; agent < from.size(); ++agent) users_[from[agent]].now = agent;
}

bool Pibt::fix(Agent agent, Node to) {
    if (!is_free(agent, to)) return false;
    claim(agent, to);
    return true;
}

bool Pibt::finish(std::span<const Agent> order) {
    return std::ranges::all_of(order, [&](Agent agent) { return to_[agent] != no_node || move(agent); });
}

Tick Pibt::distance(Agent agent, Node node) const {
    if (tables_[agent] == nullptr) return static_cast<Tick>(node != from_[agent]);
    return (*tables_[agent])[node];
}

bool Pibt::is_free(Agent agent, Node to) const {
    const auto [now, next] = users_[to];
    return next == nobody && (now == nobody || now == agent || to_[now] != from_[agent]);
}

void Pibt::claim(Agent agent, Node to) {
    to_[agent] = to;
    users_[to].next = agent;
}

// A chain of pushed agents can be as long as the crowd is large, so the turns are on a stack of their own.
bool Pibt::move(Agent agent) {
    const Node home = from_[agent];
    const bool is_taken = users_[home].next != nobody;
    if (!is_taken && distance(agent, home) == 0 && roadmap_.is_usable(home)) return fix(agent, home);
    begin_turn(agent);
    while (!turns_.empty()) {
        Turn& turn = turns_.back();
        if (moves_.size() == turn.first) {
            claim(turn.agent, from_[turn.agent]);
            turns_.pop_back();
            if (!turns_.empty()) turns_.back().follower = nobody;
            continue;
        }
        const Node to = moves_.back().to;
        moves_.pop_back();
        if (!fix(turn.agent, to)) {
            turn.follower = nobody;
        } else if (const Agent pushed = users_[to].now; pushed != nobody && to_[pushed] == no_node) {
            begin_turn(pushed);
        } else {
            pull_followers();
            return true;
        }
    }
    return !is_taken;
}

void Pibt::begin_turn(Agent agent) {
    const std::size_t first = moves_.size();
    list_moves(agent);
    const std::span moves = std::span(moves_).subspan(first);
    const bool has_neighbours = rank_by_hindrance(agent, moves);
    std::ranges::sort(moves, [](Move a, Move b) { return a.rank != b.rank ? a.rank > b.rank : a.to > b.to; });
    const Agent partner = has_neighbours && !moves.empty() ? partner_to_pass(agent, moves.back().to) : nobody;
    if (partner != nobody) std::ranges::reverse(moves);
    turns_.push_back({agent, first, partner});
}

void Pibt::list_moves(Agent agent) {
    const Node home = from_[agent];
    const DistanceTable* const table = tables_[agent];
    const auto add = [&](Node to) {
        const Tick left = distance(agent, to);
        // A one-way step may lead where the goal cannot be reached.
        if (left == never && table->is_whole() && distance(agent, home) != never) return;
        moves_.push_back({static_cast<std::uint64_t>(left) << 32U | random_.bits() >> 48U, to});
    };
    if (roadmap_.is_usable(home)) add(home);
    std::ranges::for_each(roadmap_.next(home), add);
}

// Of two moves that are equally near the goal, the better one is in the way of fewer neighbours (Okumura and Nagai,
// "Lightweight and effective preference construction in PIBT", 2025). Returns whether there are any neighbours.
bool Pibt::rank_by_hindrance(Agent agent, std::span<Move> moves) const {
    const Node home = from_[agent];
    bool has_neighbours = false;
    for (const Node beside : roadmap_.next(home)) {
        const Agent other = users_[beside].now;
        if (other == nobody) continue;
        has_neighbours = true;
        const Tick here = distance(other, home);
        for (Move& move : moves) move.rank += move.to != beside && distance(other, move.to) < here ? 1U << 16U : 0;
    }
    return has_neighbours;
}

void Pibt::pull_followers() {
    for (; !turns_.empty(); turns_.pop_back()) {
        const auto [agent, first, follower] = turns_.back();
        if (follower == nobody || to_[follower] != no_node) continue;
        if (std::ranges::count(roadmap_.next(from_[follower]), from_[agent]) > 0)
            std::ignore = fix(follower, from_[agent]);
    }
    moves_.clear();
}

// Pushing cannot take an agent past another in a corridor. The agent then backs out to a junction and pulls the other
// along (Okumura, "Improving LaCAM for scalable eventually optimal multi-agent pathfinding", 2023).
Agent Pibt::partner_to_pass(Agent agent, Node wanted) const {
    const Node home = from_[agent];
    if (wanted == home || exits(wanted, home).count > 1) return nobody;
    Agent partner = users_[wanted].now;
    if (partner != nobody && (to_[partner] != no_node || !must_pass(agent, partner, home, wanted))) partner = nobody;
    // An agent also stays out of a corridor in which it would block a neighbour that must go further.
    for (const Node beside : roadmap_.next(home)) {
        const Agent other = users_[beside].now;
        if (partner == nobody && other != nobody && beside != wanted && must_pass(other, agent, home, wanted))
            partner = other;
    }
    return partner != nobody && has_room_to_pass(home, wanted) ? partner : nobody;
}

// A dead end of one node is no exit if it is the goal of the agent in it.
Pibt::Exits Pibt::exits(Node node, Node behind) const {
    Exits found;
    for (const Node next : roadmap_.next(node)) {
        if (next == behind) continue;
        const Agent user = roadmap_.next(next).size() == 1 ? users_[next].now : nobody;
        if (user == nobody || distance(user, next) != 0) found = {found.count + 1, next};
    }
    return found;
}

// Whether pushing would end before the pushed agent can step aside, and with that agent wanting to come back.
bool Pibt::must_pass(Agent pusher, Agent pushed, Node behind, Node ahead) const {
    while (distance(pusher, ahead) < distance(pusher, behind)) {
        const Exits onward = exits(ahead, behind);
        if (onward.count > 1) return false;
        if (onward.count == 0) break;
        behind = std::exchange(ahead, onward.one);
    }
    return distance(pushed, behind) < distance(pushed, ahead) &&
           (distance(pusher, behind) == 0 || distance(pusher, ahead) < distance(pusher, behind));
}

// Whether the corridor leads to a junction. It may also be a ring, or lead into one by a one-way step.
bool Pibt::has_room_to_pass(Node node, Node behind) const {
    const Node entrance = behind;
    for (std::size_t steps = 0; node != entrance && steps < roadmap_.size(); ++steps) {
        const Exits onward = exits(node, behind);
        if (onward.count != 1) return onward.count > 1;
        behind = std::exchange(node, onward.one);
    }
    return false;
}

}  // namespace mazepath::detail::mapf
