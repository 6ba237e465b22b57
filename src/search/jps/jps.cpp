// Jump point search (Harabor and Grastien, 2011 and 2014).
//
// Of all equally short paths it follows only those that take their diagonal steps first. Such a path goes
// straight until a wall's corner opens a new way, so A* needs nodes only at those jump points. A diagonal jump
// makes no nodes of its own: it sends straight jumps out from each of its cells.
//
// The queue is not quite in order, so the search ends when no bucket can beat the best goal met.
#include "search/jps/jps.hpp"

#include <functional>

#include "grid/polyline.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath::detail::search::jps {
namespace {

constexpr DirectionSet straight_directions = 0x0f;

// In place of the direction of arrival, at a start.
constexpr Direction from_nowhere = 4;

// The ways on from a jump point, by the direction of arrival and the cells around it: straight on, and to each
// side that was shut one step before.
constexpr auto onward = [] {
    std::array<Neighbours::Table, 5> tables{};
    for (unsigned around = 0; around < 512; ++around) {
        tables[from_nowhere][around] = 0xff;
        for (Direction arrival = 0; arrival < 4; ++arrival) {
            const Point step = directions[arrival];
            DirectionSet ways = 1U << arrival;
            for (const Point side : {Point{step.y, step.x}, Point{-step.y, -step.x}}) {
                if (!is_set_around(around, side - step))
                    ways |= 1U << direction_of(side) | 1U << direction_of(side + step);
            }
            tables[arrival][around] = static_cast<std::uint8_t>(ways);
        }
    }
    return tables;
}();

}  // namespace

template <class Observer>
class Jps::Run {
public:
    Run(Jps& jps, const Search& search, const Observer& observer)
        : jump_bits_(jps.jump_bits_),
          queue_(jps.queue_),
          nodes_(jps.nodes_),
          landings_(jps.landings_.data()),
          node_of_(jps.node_of_.data()),
          search_(search),
          usable_(search.usable()),
          neighbours_(search.terrain.neighbours()),
          box_(search.goals.box()),
          observer_(observer),
          bound_(costs::length_limit(search.max_cost) + 1) {}

    Polyline find_path() {
        // Starts join as their turn comes, since the queue spans only so much.
        std::vector<Point> starts(search_.starts.begin(), search_.starts.end());
        std::ranges::stable_sort(starts, std::greater{}, [&](Point start) { return remaining(start); });
        while (!queue_.empty() || !starts.empty()) {
            if (queue_.empty()) queue_.skip_to(remaining(starts.back()));
            for (; !starts.empty() && queue_.spans(remaining(starts.back())); starts.pop_back()) {
                reach(starts.back(), 0, JumpQueue::none, from_nowhere);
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
        if (node.untried == 0) return true;
        nodes_[index].untried = 0;
        if (!search_.meter.spend()) return false;
        observer_.note(EventKind::settle, usable_.cell(node.point), to_cost(node.length));
        // Whether a jump ends on a wall is hard to predict, so all are made first, and those that do not are kept.
        const Cell cell = usable_.cell(node.point);
        Landing* end = landings_;
        for (DirectionSet ways = node.untried & straight_directions; ways != 0;) {
            const Direction way = take_first(ways);
            const std::int32_t steps = jump_bits_.lane(way).jump(jump_bits_.lane(way).place(node.point));
            *end = {way, steps};
            end += usable_.window(cell + steps * neighbours_.step(0, way)) & 1U;
        }
        for (DirectionSet ways = node.untried & ~straight_directions; ways != 0;) {
            end = jump_diagonally(node, index, take_first(ways), end);
        }
        for (const Landing& landing : std::span(landings_, end)) land(node, index, landing);
        return true;
    }

    // Appends its landings at `end`, and returns the new end.
    Landing* jump_diagonally(const Node& node, std::uint32_t index, Direction diagonal, Landing* end) {
        const Point step = directions[diagonal];
        const Direction horizontal = step.x < 0 ? left : right;
        const Direction vertical = step.y < 0 ? up : down;
        const JumpBits::Lane across = jump_bits_.lane(horizontal);
        const JumpBits::Lane along = jump_bits_.lane(vertical);
        const Cell column = usable_.offset({step.x, 0});
        const Cell row = usable_.offset({0, step.y});
        const std::uint8_t* const usable = usable_.bytes();
        const auto is_usable = [usable](Cell cell) {
            return (load_word(usable + std::size_t{cell} / 64 * 8) >> (cell % 64)) & 1U;
        };
        Cell cell = usable_.cell(node.point) + column + row;
        Cell place_across = across.place(node.point);
        Cell place_along = along.place(node.point);
        for (std::uint32_t route = 32 + 4 * diagonal;; route += 32) {
            if (search_.goals.contains(cell)) [[unlikely]] {
                const auto taken = static_cast<std::int32_t>(route / 32);
                reach(node.point + step * taken, node.length + taken * diagonal_length, index, from_nowhere);
                return end;
            }
            const std::int32_t steps_across = across.jump(place_across += across.shift(step));
            const std::uint64_t lands_across = is_usable(cell + steps_across * column);
            *end = {route + horizontal, steps_across};
            end += lands_across;
            const std::int32_t steps_along = along.jump(place_along += along.shift(step));
            const std::uint64_t lands_along = is_usable(cell + steps_along * row);
            *end = {route + vertical, steps_along};
            end += lands_along;
            cell += column + row;
            // A jump that ended on a wall after one step means that the diagonal would cut its corner.
            if (((steps_across - 1 + lands_across) * (steps_along - 1 + lands_along) * is_usable(cell)) == 0)
                return end;
        }
    }

    void land(const Node& from, std::uint32_t parent, const Landing& landing) {
        const Direction way = landing.route % 4;
        const auto diagonal_steps = static_cast<std::int32_t>(landing.route / 32);
        const Point turn = from.point + directions[landing.route / 4 % 8] * diagonal_steps;
        std::int32_t steps = landing.straight_steps;
        while (!jump_bits_.confirm(turn + directions[way] * steps, way)) {
            steps += jump_bits_.lane(way).jump(jump_bits_.lane(way).place(turn + directions[way] * steps));
            if (!usable_.test(turn + directions[way] * steps)) return;
        }
        reach(turn + directions[way] * steps, from.length + diagonal_steps * diagonal_length + steps * straight_length,
              parent, way);
    }

    void reach(Point p, Length length, std::uint32_t parent, Direction arrival) {
        const Cell cell = usable_.cell(p);
        std::uint32_t& index = node_of_[cell];
        if (index >= nodes_.size() || nodes_[index].point != p) {
            index = static_cast<std::uint32_t>(nodes_.size());
            nodes_.emplace_back().point = p;
        } else if (nodes_[index].length <= length) {
            return;
        }
        const Length estimate = length + remaining(p);
        if (estimate >= bound_) return;
        nodes_[index] = {length, p, parent, onward[arrival][neighbours_.around(cell)] & neighbours_.steps_from(cell)};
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
                path.push_back(from + step * diagonal);
            }
            path.push_back(from);
        }
        std::ranges::reverse(path);
        return path;
    }

    JumpBits& jump_bits_;
    JumpQueue& queue_;
    std::vector<Node>& nodes_;
    Landing* landings_;
    std::uint32_t* node_of_;
    const Search& search_;
    const Bits& usable_;
    Neighbours neighbours_;
    Box box_;
    Observer observer_;
    Length bound_;  // only shorter paths are of interest
    std::uint32_t best_goal_ = JumpQueue::none;
};

// A jump is no longer than the grid's diagonal, and raises an estimate by at most twice its length.
Jps::Jps(const Bits& usable, const Goals& goals)
    : jump_bits_(usable, goals),
      queue_(2 * octile_length({usable.width(), usable.height()}, {})),
      landings_(std::size_t{4} * std::min(usable.width(), usable.height()) + 8),
      node_of_(usable.size()) {}

Polyline Jps::run(const Search& search) {
    jump_bits_.aim();
    queue_.clear();
    nodes_.assign(1, {});
    if (search.recorder != nullptr) return Run<Recorder>(*this, search, *search.recorder).find_path();
    return run_on(search.processor, [&] { return Run<Silent>(*this, search, {}).find_path(); });
}

}  // namespace mazepath::detail::search::jps
