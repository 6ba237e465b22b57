#include "mapf/sipp.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mazepath::detail::mapf {

Path Sipp::find_path(Node start, const DistanceTable& distances, Tick latest, Effort& effort) {
    const std::span on_goal = timetable_.stays_from(distances.goal(), distances[start]);
    earliest_ = on_goal.size() > 1 ? on_goal[on_goal.size() - 2].last + 1 : distances[start];
    if (earliest_ > latest) return {};
    begin(latest);
    reach({timetable_.stays_from(start, 0).data(), start, 0, distances[start]});
    while (bucket_ <= latest) {
        const std::uint32_t number = buckets_[bucket_];
        if (number == 0) {
            ++bucket_;
            continue;
        }
        const Visit& visit = visits_[number];
        buckets_[bucket_] = visit.below;
        if (visit.gap == &on_goal.back()) return path_to(number);
        if (visit.gap->label == top_label_ - visit.tick) expand(number, distances);
        effort.spend(1);
    }
    return {};
}

void Sipp::begin(Tick latest) {
    const auto ticks = static_cast<std::uint32_t>(latest) + 1;
    if (top_label_ > std::numeric_limits<std::uint32_t>::max() - ticks) {
        timetable_.clear_labels();
        top_label_ = 0;
    }
    top_label_ += ticks;
    bucket_ = latest_ = latest;
    visits_.resize(1);
    buckets_.assign(ticks, 0);
}

// Most searches never need a step that leads no nearer to the goal, so a visit comes back later for those.
void Sipp::expand(std::uint32_t number, const DistanceTable& distances) {
    Visit& visit = visits_[number];
    const Tick here = visit.distance;
    const bool goes_nearer = !std::exchange(visit.has_gone_nearer, true);
    if (goes_nearer && visit.tick + here < latest_) enqueue(number, visit.tick + 1);
    const std::span steps = roadmap_.next(visit.node);
    const bool is_reversed = random_.bits() % 2 == 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Node to = steps[is_reversed ? steps.size() - 1 - i : i];
        if (const Tick there = distances[to]; (there < here) == goes_nearer) step(number, to, there);
    }
}

void Sipp::step(std::uint32_t parent, Node to, Tick distance) {
    const Timetable::Stay& behind = *visits_[parent].gap;
    const Tick last = std::min(behind.first, latest_ - distance);
    Tick tick = visits_[parent].tick + 1;
    if (tick > last) return;
    Agent leaver = nobody;
    for (Timetable::Stay* stay = timetable_.stays_from(to, tick - 1).data(); tick <= last; ++stay) {
        // It would be a swap if the agent that has just left the node ahead enters the node behind.
        const bool is_swap = tick == behind.first && leaver == behind.agent;
        if (tick < stay->first && stay->label < top_label_ - tick && !is_swap)
            reach({stay, to, tick, distance, parent});
        leaver = stay->agent;
        tick = stay->last + 1;
    }
}

void Sipp::reach(const Visit& visit) {
    visit.gap->label = top_label_ - visit.tick;
    visits_.push_back(visit);
    enqueue(static_cast<std::uint32_t>(visits_.size() - 1), visit.tick);
}

// The visits that could arrive as soon as the goal is free are all equally good, and the nearest of them comes first.
void Sipp::enqueue(std::uint32_t number, Tick tick) {
    Visit& visit = visits_[number];
    const Tick bucket = tick + visit.distance <= earliest_ ? visit.distance : tick + visit.distance;
    visit.below = std::exchange(buckets_[bucket], number);
    bucket_ = std::min(bucket_, bucket);
}

Path Sipp::path_to(std::uint32_t last) const {
    Path path(visits_[last].tick + 1);
    for (Tick tick = arrival(path); tick >= 0; --tick) {
        if (tick < visits_[last].tick) last = visits_[last].parent;
        path[tick] = visits_[last].node;
    }
    return path;
}

}  // namespace mazepath::detail::mapf
