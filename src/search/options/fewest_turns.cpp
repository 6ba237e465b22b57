// A step lies on a shortest path if it costs just the difference of its two cells' distances. Over such steps
// alone, a breadth-first search goes back from the best goals a whole straight segment at a time, so the first
// starts that it meets are the fewest segments away. O(cells), after the distances.
#include "search/costs/dijkstra.hpp"
#include "search/costs/path_costs.hpp"
#include "search/options/path_options.hpp"

namespace mazepath::detail::search::options {
namespace {

// A cell's key counts the segments from it to a goal, plus 1. A last segment in one of the `next_directions` is not
// counted.
template <class Costs>
class SegmentSearch {
public:
    SegmentSearch(const Search& search, const Costs& costs, const CellLabels& distances, CellLabels& segments)
        : search_(search),
          neighbours_(search.terrain.neighbours()),
          costs_(costs),
          distances_(distances),
          segments_(segments) {}

    std::vector<Polyline> run(DirectionSet next_directions) {
        reach_best_goals();
        for (const Cell goal : reached_) {
            if (is_start(goal)) return {{search_.usable().point(goal)}};
        }
        for (const Cell goal : std::vector(reached_)) extend_all(goal, next_directions, 1);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
        for (std::size_t i = 0; i < reached_.size(); ++i) {
            const Key count = std::max<Key>(segments_.key(reached_[i]), 1) + 1;
            if (count > best_count_) break;
            if (!search_.budget.spend()) return {};
            extend_all(reached_[i], ~0U, count);
        }
        return std::move(paths_);
    }

private:
    [[nodiscard]] bool is_start(Cell cell) const { return distances_.parent_direction(cell) == at_start; }

    void reach_best_goals() {
        Key best = unreached;
        for (const Point goal : search_.goals.points())
            best = std::min(best, distances_.key(search_.usable().cell(goal)));
        for (const Point goal : search_.goals.points()) {
            const Cell cell = search_.usable().cell(goal);
            if (distances_.key(cell) > Costs::tie_limit(best)) continue;
            segments_.set(cell, 0, at_start);
            reached_.push_back(cell);
        }
    }

    // Goes back along the segments that arrive at `end` in these directions.
    void extend_all(Cell end, DirectionSet directions, Key count) {
        for (DirectionSet untried = neighbours_.steps_from(end); untried != 0;) {
            const Direction back = take_first(untried);
            if ((directions >> opposite(back) & 1U) != 0) extend(end, back, count);
        }
    }

    // A segment may cross cells that others reached with the same count, but stops at those with less.
    void extend(Cell end, Direction back, Key count) {
        for (Cell cell = end; neighbours_.can_step(cell, back);) {
            const Cell before = neighbours_.step(cell, back);
            if (distances_.key(before) == unreached || segments_.key(before) < count) return;
            if (costs_.after_step(distances_.key(before), before, cell, back) > Costs::tie_limit(distances_.key(cell)))
                return;
            if (segments_.key(before) == unreached) {
                segments_.set(before, count, opposite(back));
                reached_.push_back(before);
            }
            if (is_start(before) && (found_ >> back & 1U) == 0) {
                found_ |= 1U << back;
                best_count_ = count;
                paths_.push_back(path_through(before, end));
            }
            cell = before;
        }
    }

    [[nodiscard]] Polyline path_through(Cell start, Cell cell) const {
        Polyline path{search_.usable().point(start), search_.usable().point(cell)};
        for (Key count = segments_.key(cell); count > 0; count = segments_.key(cell)) {
            const Direction direction = segments_.parent_direction(cell);
            while (segments_.key(cell) == count) cell = neighbours_.step(cell, direction);
            path.push_back(search_.usable().point(cell));
        }
        return path;
    }

    const Search& search_;
    const Neighbours& neighbours_;
    const Costs& costs_;
    const CellLabels& distances_;
    CellLabels& segments_;
    std::vector<Cell> reached_;
    std::vector<Polyline> paths_;
    DirectionSet found_ = 0;
    Key best_count_ = unreached;
};

}  // namespace

std::vector<Polyline> fewest_turns(const Search& search, double cost, DirectionSet next_directions,
                                   CellLabels& distances, CellLabels& segments) {
    costs::label_all_within({search.terrain, search.starts, search.goals,
                             with_tolerance(cost / search.terrain.cost_scale()), search.budget, search.processor},
                            distances);
    if (search.budget.hit_limit()) return {};
    segments.clear();
    return costs::with_costs(search.terrain, [&](const auto& costs) {
        return SegmentSearch(search, costs, distances, segments).run(next_directions);
    });
}

}  // namespace mazepath::detail::search::options
