// Jump point search (Harabor and Grastien, 2011 and 2014).
//
// Of all equally short paths it follows only those that take their diagonal steps first. Such a path goes
// straight until a wall's corner opens a new way, so A* needs nodes only at those jump points.
#include "search/jps/jps.hpp"

#include "grid/polyline.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath::detail::search::jps {

template <class Observer>
class Jps::Run {
public:
    Run(Jps& jps, const Search& search, const Observer& observer)
        : jps_(jps),
          graph_(jps.graph_),
          jumper_(jps.jump_bits_, search),
          search_(search),
          box_(search.goals.box()),
          observer_(observer),
          bound_(costs::length_limit(search.max_cost) + 1) {}

    Polyline find_path() {
        for (const Point start : search_.starts) {
            const std::uint32_t node = graph_.node_at(start);
            if (graph_[node].length > 0) reach(node, 0, JumpGraph::none, from_nowhere);
        }
        while (!jps_.queue_.empty()) {
            const std::uint32_t node = jps_.queue_.pop();
            if (jps_.queue_.floor() >= bound_) break;
            if (!std::exchange(graph_[node].is_waiting, false)) continue;
            if (!search_.meter.spend()) return {};
            expand(node);
        }
        return path_to(best_goal_);
    }

private:
    using Arrival = JumpGraph::Arrival;

    void expand(std::uint32_t index) {
        const JumpGraph::Node node = graph_[index];
        observer_.note(EventKind::settle, search_.usable().cell(node.point), to_cost(node.length));
        for (const Arrival next : fan_from(index, node)) {
            const JumpGraph::Node& target = graph_[next / 8];
            const Length length = node.length + octile_length(node.point, target.point);
            if (length < target.length) reach(next / 8, length, index, next % 8);
        }
    }

    std::span<const Arrival> fan_from(std::uint32_t index, const JumpGraph::Node& node) {
        const bool may_keep = jps_.keeps_fans_ && node.arrival != from_nowhere;
        const Arrival from = 8 * index + node.arrival;
        if (may_keep) {
            if (const std::optional<std::span<const Arrival>> kept = graph_.fan(from, box_)) return *kept;
        }
        Buffer<Arrival>& fan = jps_.fresh_fan_;
        fan.clear();
        for (const Landing& landing : jumper_.jump(node.point, node.arrival)) {
            fan.push_back(8 * graph_.node_at(landing.point) + landing.arrival);
        }
        if (may_keep && !jumper_.seen().meets(box_)) graph_.keep(from, jumper_.seen(), fan);
        return fan;
    }

    void reach(std::uint32_t index, Length length, std::uint32_t parent, Direction arrival) {
        JumpGraph::Node& node = graph_[index];
        const Length remaining = octile_length(box_.gap(node.point), {});
        if (length + remaining >= bound_) return;
        jps_.reached_.push_back(index);
        node = {length, node.point, parent, static_cast<std::uint16_t>(arrival), true};
        const Cell cell = search_.usable().cell(node.point);
        observer_.note(EventKind::discover, cell, to_cost(length));
        if (remaining == 0 && search_.goals.contains(cell)) {
            best_goal_ = index;
            bound_ = length;
            node.is_waiting = false;
        } else {
            jps_.queue_.push(index, length + remaining);
        }
    }

    [[nodiscard]] Polyline path_to(std::uint32_t index) const {
        Polyline path;
        for (; index != JumpGraph::none; index = graph_[index].parent) {
            const Point from = graph_[index].point;
            if (!path.empty()) {
                // A node's children are some diagonal steps away, then some straight ones.
                const Point run = path.back() - from;
                const Point step = step_toward(from, path.back());
                const std::int32_t diagonal = std::min(std::abs(run.x), std::abs(run.y));
                path.push_back(from + step * diagonal);
            }
            path.push_back(from);
        }
        std::ranges::reverse(path);
        return path;
    }

    Jps& jps_;
    JumpGraph& graph_;
    Jumper jumper_;
    const Search& search_;
    Box box_;
    Observer observer_;
    Length bound_;  // only shorter paths are of interest
    std::uint32_t best_goal_ = JumpGraph::none;
};

// A jump is no longer than the grid's diagonal, and raises an estimate by at most twice its length.
Jps::Jps(const Terrain& terrain, const Goals& goals)
    : jump_bits_(terrain.usable(), goals, terrain.cuts_corners()),
      graph_(terrain.usable()),
      queue_(2 * octile_length(terrain.size(), {})) {}

Polyline Jps::run(const Search& search) {
    jump_bits_.aim();
    queue_.clear();
    keeps_fans_ = keeps_fans_ || !reached_.empty();
    for (const std::uint32_t node : reached_) graph_[node].length = JumpGraph::unreached;
    reached_.clear();
    if (search.recorder != nullptr) return Run<Recorder>(*this, search, *search.recorder).find_path();
    return run_on(search.processor, [&] { return Run<Silent>(*this, search, {}).find_path(); });
}

}  // namespace mazepath::detail::search::jps
