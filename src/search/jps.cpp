// Jump point search (Harabor and Grastien, 2011 and 2014).
//
// Of all equally short paths it follows only those that take their diagonal steps first. Such a path goes
// straight until a wall's corner opens a new way, so A* needs nodes only at those jump points. A diagonal jump
// makes no nodes of its own: it sends straight jumps out from each of its cells.
//
// The queue is not quite in order, so the search ends when no bucket can beat the best goal met.
#include "search/jps.hpp"

#include <functional>

#include "grid/polyline.hpp"
#include "search/costs.hpp"

namespace mazepath::detail {
namespace {

constexpr DirectionSet all_directions = 0xff;

constexpr DirectionSet only(Point step) { return 1U << direction_of(step); }

}  // namespace

template <class Observer>
class Jps::Run {
public:
    Run(Jps& jps, const Search& search, const Observer& observer)
        : runways_(jps.runways_),
          queue_(jps.queue_),
          nodes_(jps.nodes_),
          node_of_(jps.node_of_.data()),
          search_(search),
          usable_(search.usable()),
          box_(search.goals.box()),
          observer_(observer),
          bound_(length_limit(search.max_cost) + 1) {}

    Polyline find_path() {
        // Starts join as their turn comes, since the queue spans only so much.
        std::vector<Point> starts(search_.starts.begin(), search_.starts.end());
        std::ranges::stable_sort(starts, std::greater{}, [&](Point start) { return remaining(start); });
        while (!queue_.empty() || !starts.empty()) {
            if (queue_.empty()) queue_.skip_to(remaining(starts.back()));
            for (; !starts.empty() && queue_.spans(remaining(starts.back())); starts.pop_back()) {
                reach(starts.back(), 0, JumpQueue::none, all_directions);
            }
            const std::uint32_t node = queue_.pop();
            if (node == JumpQueue::none) continue;
            if (queue_.floor() >= bound_) break;
            if (!expand(node)) return {};
        }
        return path_to(best_goal_);
    }

private:
    [[nodiscard]] Length remaining(Point p) const { return octile_length(box_.gap(p), {}); }

    bool expand(std::uint32_t index) {
        const Node node = nodes_[index];
        if (node.untried == 0 || node.length + remaining(node.point) >= bound_) return true;
        nodes_[index].untried = 0;
        if (!search_.meter.spend()) return false;
        observer_.note(EventKind::settle, usable_.cell(node.point), to_cost(node.length));
        for (DirectionSet ways = node.untried; ways != 0;) {
            switch (take_first(ways)) {  // clang-format off
                case up:    jump_straight<up>(node.point, node.length, index); break;
                case left:  jump_straight<left>(node.point, node.length, index); break;
                case down:  jump_straight<down>(node.point, node.length, index); break;
                case right: jump_straight<right>(node.point, node.length, index); break;
                case direction_of({-1, -1}): jump_diagonally<left, up>(node.point, node.length, index); break;
                case direction_of({-1, 1}):  jump_diagonally<left, down>(node.point, node.length, index); break;
                case direction_of({1, 1}):   jump_diagonally<right, down>(node.point, node.length, index); break;
                default:                     jump_diagonally<right, up>(node.point, node.length, index); break;
            }  // clang-format on
        }
        return true;
    }

    // Tells whether the first step was free.
    template <Direction direction>
    bool jump_straight(Point from, Length length, std::uint32_t parent) {
        constexpr Point step = directions[direction];
        const auto [steps, is_jump_point] = runways_.jump<direction>(from);
        if (!is_jump_point) return steps > 1;
        const Point to{from.x + step.x * steps, from.y + step.y * steps};
        const auto if_opens = [&](Point side) {
            return usable_.test(to + side - step) ? 0 : only(side) | only(side + step);
        };
        const DirectionSet onward = only(step) | if_opens({step.y, step.x}) | if_opens({-step.y, -step.x});
        reach(to, length + static_cast<Length>(steps) * straight_length, parent, onward);
        return true;
    }

    template <Direction horizontal, Direction vertical>
    void jump_diagonally(Point at, Length length, std::uint32_t parent) {
        constexpr Point step = directions[horizontal] + directions[vertical];
        for (bool both_free = true; both_free;) {
            at = at + step;
            length += diagonal_length;
            const Cell cell = usable_.cell(at);
            if (!usable_.test(cell)) return;
            if (search_.goals.contains(cell)) return reach(at, length, parent, 0);
            both_free = jump_straight<horizontal>(at, length, parent);
            both_free &= jump_straight<vertical>(at, length, parent);
        }
    }

    void reach(Point p, Length length, std::uint32_t parent, DirectionSet onward) {
        const Length estimate = length + remaining(p);
        if (estimate >= bound_) return;
        const Cell cell = usable_.cell(p);
        std::uint32_t& index = node_of_[cell];
        if (index >= nodes_.size() || nodes_[index].point != p) {
            index = static_cast<std::uint32_t>(nodes_.size());
            nodes_.emplace_back();
        } else if (nodes_[index].length <= length) {
            return;
        }
        nodes_[index] = {length, p, parent, onward & search_.terrain.neighbours().steps_from(cell)};
        observer_.note(EventKind::discover, cell, to_cost(length));
        if (search_.goals.contains(cell)) {
            best_goal_ = index;
            bound_ = length;
        } else {
            queue_.push(index, estimate);
        }
    }

    [[nodiscard]] Polyline path_to(std::uint32_t index) const {
        Polyline path;
        for (; index != JumpQueue::none; index = nodes_[index].parent) {
            const Point from = nodes_[index].point;
            if (!path.empty()) {
                // A node's children are some diagonal steps away, then some straight ones.
                const Point run = path.back() - from;
                const Point step = step_toward(from, path.back());
                const std::int32_t diagonal = std::min(std::abs(run.x), std::abs(run.y));
                path.push_back(from + Point{step.x * diagonal, step.y * diagonal});
            }
            path.push_back(from);
        }
        std::ranges::reverse(path);
        return path;
    }

    Runways& runways_;
    JumpQueue& queue_;
    std::vector<Node>& nodes_;
    std::uint32_t* node_of_;
    const Search& search_;
    const Bits& usable_;
    Box box_;
    Observer observer_;
    Length bound_;  // only shorter paths are of interest
    std::uint32_t best_goal_ = JumpQueue::none;
};

// A jump is no longer than the grid's diagonal, and raises an estimate by at most twice its length.
Jps::Jps(const Bits& usable, const Goals& goals)
    : runways_(usable, goals),
      queue_(2 * octile_length({usable.width(), usable.height()}, {})),
      node_of_(usable.size()) {}

Polyline Jps::run(const Search& search, Processor processor) {
    runways_.aim();
    queue_.clear();
    nodes_.assign(1, {.length = 0, .point = {-1, -1}, .parent = JumpQueue::none, .untried = 0});
    if (search.recorder != nullptr) return Run<Recorder>(*this, search, *search.recorder).find_path();
    return run_on(processor, [&] { return Run<Silent>(*this, search, {}).find_path(); });
}

}  // namespace mazepath::detail
