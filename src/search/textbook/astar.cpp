// A* (Hart, Nilsson and Raphael, 1968), for any rules and costs.
//
// A cell's estimate is its cost so far plus the cheapest that the rest could be: the distance to the goals' box across
// an empty grid of the cheapest cells, or what an index's landmarks show. Cells are settled cheapest estimate first, so
// the first goal settled is the best. O(cells log cells).
#include <queue>

#include "search/costs/estimator.hpp"
#include "search/costs/path_costs.hpp"
#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search::textbook {
namespace {

class Candidate {
public:
    // `remaining` breaks ties toward the goal, which skips most cells of an open area. The cell breaks the rest, so
    // that the order does not depend on the standard library. Floats that are not negative order as their bits do.
    Candidate(Key estimate, float remaining, Cell cell)
        : estimate_(estimate), tie_break_(std::uint64_t{std::bit_cast<std::uint32_t>(remaining)} << 32U | cell) {}

    [[nodiscard]] Key estimate() const { return estimate_; }
    [[nodiscard]] Cell cell() const { return static_cast<Cell>(tie_break_); }

    // It has no branch, which the heap would mispredict.
    friend bool operator>(const Candidate& a, const Candidate& b) {
        return a.estimate_ + (a.tie_break_ > b.tie_break_ ? 1 : 0) > b.estimate_;
    }

private:
    Key estimate_;
    std::uint64_t tie_break_;
};

// Each returns a function that makes the candidate for a cell and its key.
auto candidate_maker(const Search& search, costs::UniformCosts /*costs*/) {
    return [&search](Cell cell, Key key) -> Candidate {
        const Point gap = search.goals.box().gap(search.usable().point(cell));
        const Length rest = search.terrain.rules().moves == Moves::eight
                                ? octile_length(gap, {})
                                : static_cast<Length>(gap.x + gap.y) * straight_length;
        return {key + rest, static_cast<float>(rest), cell};
    };
}

auto candidate_maker(const Search& search, const costs::CellCosts& /*costs*/) {
    return [&search, estimator = costs::Estimator(search)](Cell cell, Key key) -> Candidate {
        const double rest = estimator(search.usable().point(cell));
        return {std::bit_cast<Key>(costs::CellCosts::cost(key) + rest), static_cast<float>(std::min(rest, 1e38)), cell};
    };
}

template <class Costs, class Observer>
Polyline search_best_first(const Search& search, CellLabels& labels, const Costs& costs, const Observer& observer) {
    const Bits& cells = search.usable();
    const Neighbours& neighbours = search.terrain.neighbours();
    const auto candidate_for = candidate_maker(search, costs);
    const Key limit = Costs::limit(with_tolerance(search.max_cost));
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;

    const auto relax = [&](Cell cell, Key key, Direction parent_direction) {
        if (key >= labels.key(cell)) return;
        const Candidate candidate = candidate_for(cell, key);
        if (candidate.estimate() > limit) return;
        labels.set(cell, key, parent_direction);
        frontier.push(candidate);
        observer.note(EventKind::discover, cell, Costs::cost(key));
    };

    for (const Point start : search.starts) relax(cells.cell(start), 0, at_start);
    while (!frontier.empty()) {
        const Cell cell = frontier.top().cell();
        frontier.pop();
        if (!labels.settle(cell)) continue;
        if (!search.budget.spend()) break;
        const Key key = labels.key(cell);
        observer.note(EventKind::settle, cell, Costs::cost(key));
        if (search.goals.contains(cell)) return labels.path_to(cell);
        for (DirectionSet open = neighbours.steps_from(cell); open != 0;) {
            const Direction direction = take_first(open);
            const Cell next = neighbours.step(cell, direction);
            relax(next, costs.after_step(key, cell, next, direction), opposite(direction));
        }
    }
    return {};
}

}  // namespace

Polyline astar(const Search& search, CellLabels& labels) {
    labels.clear();
    return costs::with_costs(search.terrain, [&](const auto& costs) {
        return search.observed(
            [&](const auto& observer) { return search_best_first(search, labels, costs, observer); });
    });
}

}  // namespace mazepath::detail::search::textbook
