// Jump point search (Harabor and Grastien, 2011 and 2014).
//
// Of all equally short paths it follows only those that take their diagonal steps first. Such a path goes straight
// until a wall's corner opens a new direction, so A* needs nodes only at those jump points.
#include "search/jps/jps.hpp"

#include "map/polyline.hpp"
#include "search/costs/path_costs.hpp"
#include "search/state/fast_paths.hpp"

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
            reach(node, 0, JumpGraph::none, from_nowhere);
        }
        while (!jps_.queue_.empty()) {
            const std::uint32_t node = jps_.queue_.pop();
            if (jps_.queue_.lower_bound() >= bound_) break;
            if (!std::exchange(graph_[node].is_waiting, false)) continue;
            if (!search_.budget.spend()) return {};
            expand(node);
        }
        if (best_goal_ != JumpGraph::none)
            observer_.note(EventKind::settle, search_.usable().cell(graph_[best_goal_].point), to_cost(bound_));
        return path_to(best_goal_);
    }

private:
    using Arrival = JumpGraph::Arrival;

    struct Offer {
        Length length;
        Arrival arrival;
    };

    void expand(std::uint32_t index) {
        const Point point = graph_[index].point;
        const Length so_far = graph_[index].length;
        observer_.note(EventKind::settle, search_.usable().cell(point), to_cost(so_far));
        const std::span<const Arrival> fan = fan_from(index, point, graph_[index].arrival);
        // Whether a jump improves its target is hard to predict, so all are written, and only those that improve it are
        // counted.
        Offer* end = offers_.data();
        for (const Arrival next : fan) {
            const JumpGraph::Node& target = graph_[next / 8];
            *end = {so_far + octile_length(point, target.point), next};
            end += end->length < target.length ? 1 : 0;
        }
        for (const Offer& offer : std::span(offers_.data(), end)) {
            graph_.prefetch_fan(offer.arrival);
            reach(offer.arrival / 8, offer.length, index, offer.arrival % 8);
        }
    }

    std::span<const Arrival> fan_from(std::uint32_t index, Point point, Direction arrival) {
        const bool may_keep = jps_.keeps_fans_ && arrival != from_nowhere;
        const Arrival from = 8 * index + arrival;
        if (may_keep) {
            if (const std::optional<std::span<const Arrival>> kept = graph_.fan(from, box_)) return *kept;
        }
        Buffer<Arrival>& fan = jps_.fresh_fan_;
        fan.clear();
        for (const Landing& landing : jumper_.jump(point, arrival)) {
            fan.push_back(8 * graph_.node_at(landing.point) + landing.arrival);
        }
        if (may_keep && !jumper_.seen().meets(box_)) graph_.keep(from, jumper_.seen(), jumper_.spine(), fan);
        return fan;
    }

    void reach(std::uint32_t index, Length length, std::uint32_t parent, Direction arrival) {
        JumpGraph::Node& node = graph_[index];
        const Length remaining = octile_length(box_.gap(node.point), {});
        if (length + remaining >= bound_ || length >= node.length) return;
        jps_.reached_.push_back(index);
        node.length = length;
        node.parent = parent;
        node.arrival = static_cast<std::uint16_t>(arrival);
        const Cell cell = search_.usable().cell(node.point);
        observer_.note(EventKind::discover, cell, to_cost(length));
        if (remaining == 0 && search_.goals.contains(cell)) {
            best_goal_ = index;
            bound_ = length;
        } else {
            node.is_waiting = true;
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
    std::array<Offer, most_landings> offers_;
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

void Jps::patch(std::span<const Point> changed) {
    // So many changes would drop most fans anyway, and patching each would take longer than the search.
    if (changed.size() > 256) {
        jump_bits_.forget_around(changed);
        graph_.forget_fans();
        had_many_edits_ = true;
        return;
    }
    // Under a radius, one edit changes a cluster of cells.
    constexpr std::int32_t cluster_side = 16;
    for (std::size_t i = 0; i < changed.size();) {
        Box cluster{changed[i], changed[i]};
        for (Box grown = cluster; i < changed.size(); ++i, cluster = grown) {
            grown.include({changed[i], changed[i]});
            if (grown.extent() > cluster_side) break;
        }
        // A jump looks at the cells beside those that it crosses.
        const Box affected{cluster.low - Point{1, 1}, cluster.high + Point{1, 1}};
        jump_bits_.patch(affected);
        graph_.patch(affected);
    }
}

Polyline Jps::run(const Search& search) {
    jump_bits_.update_goals();
    queue_.clear();
    keeps_fans_ = !std::exchange(had_many_edits_, false) && (keeps_fans_ || !reached_.empty());
    note_fast_path(keeps_fans_ ? FastPath::kept_jumps : FastPath::jump_points);
    for (const std::uint32_t node : reached_) graph_[node].length = JumpGraph::unreached;
    reached_.clear();
    if (search.recorder != nullptr) return Run<Recorder>(*this, search, *search.recorder).find_path();
    return run_on(search.processor, [&] { return Run<Silent>(*this, search, {}).find_path(); });
}

}  // namespace mazepath::detail::search::jps
